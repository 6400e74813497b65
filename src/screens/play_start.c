#include "screens/play_start.h"

#include "wend/engine/retrace.h"
#include "wend/store/daily.h"
#include "wend/store/seen.h"
#include "wend/views/view.h"

static bool with_new_save(App *app, Match *match, Beginning beginning, LiveGame *start,
                          Error *error) {
    *start = (LiveGame){match, match != NULL ? save_new(app->store, error) : NULL, beginning};
    if (start->save == NULL) {
        match_free(match);
    }
    return start->save != NULL;
}

static Match *begin(App *app, const Setup *setup, bool is_known, Error *error) {
    Match *match = match_begin(setup, &app->store->catalogue.library, error);
    if (match != NULL && is_known) {
        match_mark(match, MARK_SEEN);
    }
    return match;
}

bool start_setup(App *app, const Request *request, Setup *setup, Error *error) {
    const View *view = registry_entry(app->store->games, request->game)->view;
    if (!request_resolve(request, app->store, setup, error) ||
        !view->prepare(app, &setup->options, error)) {
        return false;
    }
    app_name(app, setup->player);
    return true;
}

Match *start_sample(App *app, const Request *request, Error *error) {
    Setup setup;
    if (!start_setup(app, request, &setup, error)) {
        return NULL;
    }
    bool is_round = game_has_rounds(setup.game);
    if (is_round) {
        setup = setup_for_round(&setup, 1);
        setup.rivals = max_int(1, setup.rivals);
    }
    Match *match = begin(app, &setup, true, error);
    for (Seat seat = 0; match != NULL && is_round && seat < match_seats(match); seat++) {
        Occupant rival = computer_occupant(seat, request->skill);
        match_seat(match, seat, &rival);
    }
    if (match == NULL) {
        request_mention_settings(request, error);
    }
    return match;
}

bool start_requested(App *app, const Request *request, const Setup *setup, LiveGame *start,
                     Error *error) {
    Match *match = begin(app, setup, request->has_seed || setup_is_given(setup), error);
    if (match == NULL) {
        request_mention_settings(request, error);
    }
    return with_new_save(app, match, request->is_show ? BEGAN_AS_SHOW : BEGAN_AFRESH, start, error);
}

bool start_saved(App *app, const char *file, const Game *game, LiveGame *start, Error *error) {
    start->beginning = BEGAN_EARLIER;
    start->save = file != NULL ? save_resume(app->store, file, &start->match, error)
                               : save_resume_newest(app->store, game, &start->match, error);
    return start->save != NULL;
}

bool start_haunted(App *app, const Ghost *ghost, LiveGame *start, Error *error) {
    char player[PLAYER_NAME_SIZE];
    app_name(app, player);
    return with_new_save(app, ghost_begin_match(ghost, player, error), BEGAN_AFRESH, start, error);
}

bool start_another(App *app, const Match *last, LiveGame *start, Error *error) {
    Setup setup = *match_setup(last);
    setup.seed = random_seed();
    setup.daily[0] = '\0';
    return with_new_save(app, begin(app, &setup, setup_is_given(&setup), error), BEGAN_AFRESH,
                         start, error);
}

bool start_over(App *app, const Match *last, LiveGame *start, Error *error) {
    return with_new_save(app, match_restart(last), BEGAN_AFRESH, start, error);
}

bool start_before_loss(App *app, const Match *lost, Millis span, LiveGame *start, Error *error) {
    Match *match = match_go_back(lost, span);
    if (match == NULL) {
        error_set(error, "there is no earlier moment to go back to");
    }
    return with_new_save(app, match, BEGAN_EARLIER, start, error);
}

unsigned start_showing(App *app, const Match *match, Beginning beginning) {
    const Setup *setup = match_setup(match);
    bool is_new = beginning != BEGAN_EARLIER;
    bool is_second_try = daily_note_shown(app->store, setup, 1) && is_new;
    if (match_status(match)->marks == 0 && !is_second_try) {
        daily_hold_try(app->store, setup, LOCK_TRY);
    } else if (is_new) {
        seen_note(app->store, setup, 1);
    }
    return (is_second_try ? MARK_RESTART : 0) |
           (daily_is_revealed(app->store, setup) ? MARK_SEEN : 0);
}

void describe_setup(Card *card, const Setup *setup) {
    span_copy(span_of(setup->game->name), card->game, sizeof card->game);
    text_copy_clean(card->mode, sizeof card->mode,
                    span_of(path_name(setup->options.values[OPTION_MODE].text)));
    span_copy(span_of(setup->daily), card->daily, sizeof card->daily);
}

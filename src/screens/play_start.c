#include "screens/play_start.h"

#include "wend/engine/retrace.h"
#include "wend/store/daily.h"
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

Match *start_match(App *app, const Request *request, Error *error) {
    Setup setup;
    const View *view = registry_entry(app->store->games, request->game)->view;
    if (!request_resolve(request, app->store, &setup, error) ||
        !view->prepare(app, &setup.options, error)) {
        return NULL;
    }
    const char *name =
        app->hosting != NULL ? app->hosted_name : preferences_player(app->preferences);
    text_copy_clean(setup.player, sizeof setup.player, unpad(span_of(name)));
    if (setup.rivals > 0) {
        setup = setup_for_round(&setup, 1);
    }
    Match *match = begin(app, &setup, request->has_seed || setup_is_given(&setup), error);
    for (Seat seat = 1; match != NULL && seat <= setup.rivals; seat++) {
        Occupant rival = computer_occupant(seat, request->skill);
        match_seat(match, seat, &rival);
    }
    if (match == NULL) {
        request_mention_settings(request, error);
    }
    return match;
}

bool start_requested(App *app, const Request *request, LiveGame *start, Error *error) {
    return with_new_save(app, start_match(app, request, error),
                         request->is_show ? BEGAN_AS_SHOW : BEGAN_AFRESH, start, error);
}

bool start_saved(App *app, const char *file, const Game *game, LiveGame *start, Error *error) {
    start->beginning = BEGAN_EARLIER;
    start->save = file != NULL ? save_resume(app->store, file, &start->match, error)
                               : save_resume_newest(app->store, game, &start->match, error);
    return start->save != NULL;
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
    bool is_second_try = daily_note_shown(app->store, setup) && beginning != BEGAN_EARLIER;
    if (match_status(match)->marks == 0 && !is_second_try) {
        daily_hold_try(app->store, setup, LOCK_TRY);
    } else if (beginning != BEGAN_EARLIER) {
        saves_mark_seen(app->store, setup);
    }
    return is_second_try ? MARK_RESTART : 0;
}

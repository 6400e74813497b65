#include "screens/play.h"

#include <assert.h>

#include "screens/daily_news.h"
#include "screens/play_dialogs.h"
#include "wend/screens/screens.h"
#include "wend/store/newcomer.h"
#include "wend/store/seen.h"

enum { DESERTED_AFTER = 10 * 60 * 1000, DIALOG_WAIT_MIN = 350, DIALOG_WAIT_MAX = 2000 };

void play_enter(Play *play, Phase phase) {
    Stage *stage = &play->stage;
    play->phase = phase;
    play->phase_began = stage->app->now;
    play->dialog_waits = has_ended(play);
    stage->use = phase == PAUSED || phase == ASKING ? STAGE_HIDDEN : STAGE_WATCHED;
    stage->focus = has_ended(play) ? stage->focus : (Point){-1, -1};
    stage->pacer = phase == RUNNING ? &play->keeper.pacer : NULL;
    if (is_in_play(play)) {
        stage->use = STAGE_STEERED;
        timekeeper_start(&play->keeper, stage->app->now);
    }
}

void play_pause(Play *play, const char *reason) {
    if (is_in_play(play)) {
        play_enter(play, PAUSED);
        pause_dialog(&play->dialog, play->stage.app, reason);
        autosave_put_down(&play->autosave);
    }
}

void play_go_on(Play *play) {
    bool needs_reflexes = play->stage.view->counts_down &&
                          match_status(play->stage.match)->clock_runs &&
                          !driver_is_unattended(play->driver);
    play_enter(play, needs_reflexes ? COUNTING_DOWN : RUNNING);
}

void play_next_level(Play *play) {
    Store *store = play->stage.app->store;
    Error error = store_error(store);
    if ((play->stage.ghost != NULL && ghost_open_level(play->stage.ghost, play->driver)) ||
        driver_open_level(play->driver, &store->catalogue.library, &error)) {
        play_enter(play, RUNNING);
        play_introduce_level(play);
    } else {
        store_notice(store, &error);
    }
}

/* The mouse is the game's, so the line to paste is printed on leaving too. */
static void show_result(Play *play, App *app) {
    const Match *match = play->stage.match;
    Award award = play_award_stars(play);
    Standing standing = autosave_score(&play->autosave);
    result_dialog(&play->dialog, app, match, standing, &award);
    add_ghost_verdict(&play->dialog, &play->stage);
    if (match_setup(match)->daily[0] != '\0') {
        Label boast = daily_boast(app, match, standing);
        stage_say(&play->stage, ROLE_STRONG, boast);
        Label *parting =
            &app->parting_words[registry_index(app->store->games, match_setup(match)->game)];
        *parting = parting->text[0] == '\0' || match_status(match)->marks == 0 ? boast : *parting;
    }
}

/* Moves on from a level or a game that has just ended. */
static void follow_status(Play *play, App *app) {
    const Status *status = match_status(play->stage.match);
    if (status->needs_level && driver_is_unattended(play->driver)) {
        play_next_level(play);
    }
    if (status->needs_level) {
        play_enter(play, BETWEEN_LEVELS);
        Award award = play_award_stars(play);
        level_dialog(&play->dialog, app, play->stage.match, &award);
        autosave_put_down(&play->autosave);
    } else if (status->outcome != UNFINISHED) {
        play_enter(play, OVER);
        show_result(play, app);
    }
}

/* A player who gets the seat back needs a moment, and the usual pace. */
static void follow_seat(Play *play, const App *app) {
    bool unattended = driver_is_unattended(play->driver);
    bool is_back = play->was_unattended && !unattended;
    play->was_unattended = unattended;
    if (is_back) {
        play->keeper.pacer.gear = 0;
    }
    if (driver_take_surrender(play->driver)) {
        play_pause(play, _("The pilot cannot go on, so it is your turn"));
    } else if (is_back) {
        play_go_on(play);
    } else if (!unattended && app->top != &play->screen) {
        play_pause(play, NULL);
        play->goes_on = true;
    } else if (unattended && play->phase == COUNTING_DOWN) {
        play_enter(play, RUNNING);
    }
}

/* An untimed game that nobody is at would otherwise count, and save, for ever. */
static bool is_deserted(const Play *play, const App *app) {
    const Status *status = match_status(play->stage.match);
    return status->clock_runs && status->next_tick == NEVER &&
           app->now - latest(app->input_at, play->phase_began) > DESERTED_AFTER;
}

static Millis run(Play *play, App *app) {
    if (timekeeper_check_stall(&play->keeper, app->now)) {
        play_pause(play, _("The connection stalled"));
        return NEVER;
    }
    if (is_deserted(play, app)) {
        play_pause(play, NULL);
        return NEVER;
    }
    Millis next = timekeeper_run(&play->keeper, app->now);
    const Status *status = match_status(play->stage.match);
    bool has_news =
        status->needs_level || play->was_unattended != driver_is_unattended(play->driver);
    follow_status(play, app);
    return has_news ? app->now : next;
}

static Millis count_down(Play *play, const App *app) {
    Millis beats = (app->now - play->phase_began) / COUNTDOWN_BEAT;
    if (beats >= COUNTDOWN_BEATS) {
        play_enter(play, RUNNING);
    }
    return play->phase_began + (beats + 1) * COUNTDOWN_BEAT;
}

/* The dialog lets the last move be seen. Where the view has something in focus, it also waits for
 * the crash or the celebration around that. */
static Millis hold_dialog_back(Play *play, Millis now, bool is_view_moving) {
    bool has_finale = is_view_moving && play->stage.focus.x >= 0;
    Millis due = play->phase_began + (has_finale ? DIALOG_WAIT_MAX : DIALOG_WAIT_MIN);
    play->dialog_waits &= now < due;
    return play->dialog_waits ? due : NEVER;
}

static Millis update(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    Millis next = NEVER;
    if (!play->shown) {
        play->shown = true;
        play->is_teaching |=
            play->may_teach &&
            newcomer_take_lesson(app->store, match_setup(play->stage.match)->player);
        driver_mark(play->driver, start_showing(app, play->stage.match, play->autosave.beginning));
        timekeeper_start(&play->keeper, app->now);
    }
    const Status *status = match_status(play->stage.match);
    if (status->marks == 0 && status->outcome == UNFINISHED &&
        seen_elsewhere(app->store, match_setup(play->stage.match))) {
        driver_mark(play->driver, MARK_SEEN);
    }
    if (is_in_play(play)) {
        follow_seat(play, app);
    }
    if (play->phase == COUNTING_DOWN) {
        next = count_down(play, app);
    }
    if (play->phase == RUNNING) {
        next = run(play, app);
    }
    Millis frame = stage_update(&play->stage);
    next = earliest(next, earliest(frame, hold_dialog_back(play, app->now, frame != NEVER)));
    lesson_follow(play);
    play->autosave.is_watched = app->company.watcher_count > 0;
    next = earliest(next, autosave_update(&play->autosave, app->now));
    if (play->autosave.is_watched && !is_in_play(play)) {
        autosave_put_down(&play->autosave);
    }
    company_ring(&app->company, play->autosave.save != NULL ? save_length(play->autosave.save) : 0);
    return next;
}

static void take_match(Play *play, App *app, const LiveGame *start) {
    const GameEntry *entry = registry_entry(app->store->games, match_setup(start->match)->game);
    play->driver = driver_new(entry, start->match, app->hosting != NULL);
    play->autosave = (Autosave){app->store, play->driver, start->save, &app->recording,
                                .beginning = start->beginning};
    play->keeper = app_timekeeper(app, play->driver);
    play->was_unattended = driver_is_unattended(play->driver);
    play->shown = false;
    stage_open(&play->stage, app, play->driver, STAGE_STEERED);
    play->stage.to_beat = scores_to_beat(app->store, match_setup(start->match));
    play_read_map(play);
    play_introduce_level(play);
    play_enter(play, RUNNING);
}

/* It has not been shown if there turned out to be no terminal. */
static void leave_match(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    (void)app;
    autosave_close(&play->autosave, play->shown);
    stage_close(&play->stage);
    ghost_free(play->stage.ghost);
    driver_free(play->driver);
}

void play_replace(Play *play, const LiveGame *start) {
    App *app = play->stage.app;
    unsigned restyled = play->stage.restyled;
    Ghost *ghost = play->stage.ghost;
    bool keeps_ghost = ghost != NULL && ghost_haunts(ghost, start->match);
    play->stage.ghost = keeps_ghost ? NULL : ghost;
    leave_match(&play->screen, app);
    take_match(play, app, start);
    play->stage.ghost = keeps_ghost ? ghost : NULL;
    play->lesson.mark = 0;
    if (restyled != 0) {
        play->stage.restyled = restyled;
        stage_refresh_looks(&play->stage);
    }
}

static void reveal(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    if (play->is_in_settings) {
        stage_refresh_looks(&play->stage);
    }
    if (play->wants_lesson) {
        lesson_begin(play);
    }
    if (play->phase == PAUSED && play->is_in_settings) {
        pause_dialog(&play->dialog, app, NULL); /* its keys and its language may have changed */
    }
    if ((play->goes_on || play->wants_lesson) && play->phase == PAUSED) {
        play_go_on(play);
    }
    play->goes_on = play->is_in_settings = play->wants_lesson = false;
}

static void interrupt(Screen *screen, App *app) {
    (void)app;
    play_pause((Play *)screen, NULL);
}

static Size size_needed(const Screen *screen) {
    const Stage *stage = &((const Play *)screen)->stage;
    return stage->view->size_needed(stage);
}

static void describe(Screen *screen, App *app, Card *card) {
    const Play *play = (Play *)screen;
    (void)app;
    describe_setup(card, match_setup(play->stage.match));
    card->doing = DOING_SOLO;
    card->log = play->autosave.save != NULL ? save_path(play->autosave.save) : path_of("");
}

static const ScreenType PLAY = {play_draw, play_input, reveal,      size_needed,
                                update,    interrupt,  leave_match, .describe = describe};

/* Someone who asks for a particular game has come to play that. */
static bool suits_lesson(const Play *play, const Request *request) {
    const Intro *intro = play->stage.view->intro;
    return intro != NULL && intro->teach != NULL && !request->has_seed && !request->daily &&
           !setup_is_given(match_setup(play->stage.match));
}

bool play_new(App *app, const Request *request, Error *error) {
    Setup setup;
    LiveGame start;
    if (!start_setup(app, request, &setup, error)) {
        return false;
    }
    if (game_has_rounds(setup.game)) {
        return room_start(app, request, &setup, error);
    }
    if (!start_requested(app, request, &setup, &start, error)) {
        return false;
    }
    Play *play = app_push(app, &PLAY, sizeof(Play));
    take_match(play, app, &start);
    play->may_teach = suits_lesson(play, request);
    return true;
}

bool play_lesson(App *app, const Request *request, Error *error) {
    if (!play_new(app, request, error)) {
        return false;
    }
    assert(app->top->type == &PLAY);
    lesson_begin((Play *)app->top);
    return true;
}

bool play_against(App *app, Match *recorded, Error *error) {
    Ghost *ghost = ghost_new(app->store->games, recorded);
    LiveGame start;
    if (!start_haunted(app, ghost, &start, error)) {
        ghost_free(ghost);
        return false;
    }
    Play *play = app_push(app, &PLAY, sizeof(Play));
    take_match(play, app, &start);
    play->stage.ghost = ghost;
    return true;
}

bool play_resume(App *app, const char *file, const Game *game, Error *error) {
    LiveGame start;
    if (!start_saved(app, file, game, &start, error)) {
        return false;
    }
    Play *play = app_push(app, &PLAY, sizeof(Play));
    take_match(play, app, &start);
    play_pause(play, NULL);
    return true;
}

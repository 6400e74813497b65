#include "screens/custody.h"
#include "screens/play_dialogs.h"
#include "screens/timekeeper.h"
#include "wend/screens/screens.h"

enum {
    COUNTDOWN_BEATS = 3,
    COUNTDOWN_BEAT = 400,
    DIALOG_DELAY = 350,   /* lets the last move be seen */
    STRAY_KEY_TIME = 800, /* an Enter meant for the game must not answer the result */
    DESERTED_AFTER = 10 * 60 * 1000,
};

typedef enum { RUNNING, COUNTING_DOWN, PAUSED, BETWEEN_LEVELS, OVER } Phase;

typedef struct {
    Screen screen;
    Match match;
    Custody custody;
    Stage stage;
    Timekeeper keeper;
    Dialog dialog;
    Phase phase;
    Millis phase_began;
    bool shown;
    bool paused_for_help; /* and so goes on when the help is closed */
} Play;

/* In every other phase a dialog has the keys. */
static bool is_in_play(const Play *play) {
    return play->phase == RUNNING || play->phase == COUNTING_DOWN;
}

static bool has_just_ended(const Play *play, Millis within) {
    return (play->phase == BETWEEN_LEVELS || play->phase == OVER) &&
           play->stage.app->now < play->phase_began + within;
}

static void enter(Play *play, Phase phase) {
    play->phase = phase;
    play->phase_began = play->stage.app->now;
    play->stage.paused = phase == PAUSED;
    timekeeper_start(&play->keeper, &play->stage);
}

static void pause_game(Play *play, const char *reason) {
    if (is_in_play(play)) {
        enter(play, PAUSED);
        pause_dialog(&play->dialog, play->stage.app, reason);
        play->custody.save_at = play->stage.app->now;
    }
}

static void go_on(Play *play) {
    const Stage *stage = &play->stage;
    enter(play, stage->view->counts_down && play->match.status.clock_runs && !stage->unattended
                    ? COUNTING_DOWN
                    : RUNNING);
}

static void open_level(Play *play, App *app) {
    Error error = store_error(app->store);
    if (match_open_level(&play->match, &app->store->catalogue.library, &error)) {
        enter(play, RUNNING);
    } else {
        store_notice(app->store, &error);
    }
}

/* Moves on from a level or a game that has just ended. */
static void follow_status(Play *play, App *app) {
    const Status *status = &play->match.status;
    if (status->needs_level && play->stage.unattended) {
        open_level(play, app);
    }
    if (status->needs_level) {
        enter(play, BETWEEN_LEVELS);
        level_dialog(&play->dialog, app, &play->match);
        play->custody.save_at = app->now;
    } else if (status->outcome != UNFINISHED) {
        enter(play, OVER);
        result_dialog(&play->dialog, app, &play->match, custody_score(&play->custody));
    }
}

static Millis run(Play *play, App *app) {
    if (timekeeper_stalled(&play->keeper, &play->stage)) {
        pause_game(play, _("The connection stalled"));
        return NEVER;
    }
    /* An untimed game that nobody is at would otherwise count, and save, for ever. */
    bool is_untimed = play->match.status.clock_runs && play->match.status.next_tick == NEVER;
    if (is_untimed && app->now - latest(app->input_at, play->phase_began) > DESERTED_AFTER) {
        pause_game(play, NULL);
        return NEVER;
    }
    Millis next = timekeeper_run(&play->keeper, &play->stage);
    int level = play->match.status.level;
    follow_status(play, app);
    return level != play->match.status.level ? app->now : next;
}

static Millis update(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    Millis next = NEVER;
    if (!play->shown) {
        play->shown = true;
        timekeeper_start(&play->keeper, &play->stage);
    }
    if (play->phase == COUNTING_DOWN) {
        Millis beats = (app->now - play->phase_began) / COUNTDOWN_BEAT;
        next = play->phase_began + (beats + 1) * COUNTDOWN_BEAT;
        if (beats >= COUNTDOWN_BEATS) {
            enter(play, RUNNING);
        }
    }
    if (play->phase == RUNNING) {
        next = run(play, app);
    }
    if (!is_in_play(play)) {
        next = play->stage.view->update(&play->stage);
    }
    if (has_just_ended(play, DIALOG_DELAY)) {
        next = earliest(next, play->phase_began + DIALOG_DELAY);
    }
    return earliest(next, custody_autosave(&play->custody, play->phase == RUNNING &&
                                                               play->match.status.clock_runs));
}

static void leave_match(Play *play, bool kept) {
    custody_release(&play->custody, kept);
    stage_close(&play->stage);
    match_free(&play->match);
}

static void take_match(Play *play, App *app, const Match *match, const Save *save,
                       Arrival arrival) {
    play->match = *match;
    stage_open(&play->stage, app, &play->match, false);
    play->custody = custody_take(app, &play->match, save, arrival);
    enter(play, RUNNING);
}

static void start_another(Play *play, App *app, bool same_game) {
    Error error = store_error(app->store);
    Setup setup = play->match.setup;
    setup.seed = random_seed();
    setup.daily[0] = '\0';
    setup.restarted = false;
    bool is_kept = custody_pass_over(&play->custody);
    Save save;
    Match match;
    if (!save_new(&save, app->store, &error) ||
        (!same_game && !match_begin(&match, &setup, &app->store->catalogue.library, &error))) {
        store_notice(app->store, &error);
        return;
    }
    if (same_game) {
        match_restart(&match, &play->match);
    }
    leave_match(play, is_kept);
    take_match(play, app, &match, &save, ARRIVED_AFTER_ANOTHER);
    if (is_kept && !app->store->said_cannot_save) {
        stage_say(&play->stage, ROLE_TEXT, label("%s", _("The game that you left is saved")));
    }
}

/* The actions that mean the same in the game and in a dialog. False for any other. */
static bool command(Play *play, App *app, Action action) {
    if (action == ACTION_QUIT) {
        play->screen.done = true;
    } else if (action == ACTION_NEW || action == ACTION_RESTART) {
        start_another(play, app, action == ACTION_RESTART);
    } else if (action == ACTION_HELP) {
        play->paused_for_help = is_in_play(play);
        pause_game(play, NULL);
        custody_autosave(&play->custody, false);
        help_open(app, play->match.setup.game);
    } else if (action == ACTION_PAUSE && play->phase == PAUSED) {
        go_on(play);
    } else if (action == ACTION_PAUSE) {
        pause_game(play, NULL);
        play->custody.save_at = app->now + 1; /* the screen need not wait for the disk */
    } else {
        return false;
    }
    return true;
}

static void answer_dialog(Play *play, App *app, Input input) {
    bool may_be_stray = input.is_click || input.action == ACTION_CHOOSE ||
                        input.action == ACTION_NEW || input.action == ACTION_RESTART ||
                        action_is_move(input.action);
    if (may_be_stray && has_just_ended(play, STRAY_KEY_TIME)) {
        return;
    }
    Action action = input.action == ACTION_HELP ? ACTION_HELP : dialog_input(&play->dialog, input);
    if (action == ACTION_CHOOSE) {
        open_level(play, app);
    } else if (action == ACTION_WATCH) {
        replay_open_match(app, &play->match);
    } else {
        command(play, app, action);
    }
}

static void input(Screen *screen, App *app, Input input) {
    Play *play = (Play *)screen;
    Stage *stage = &play->stage;
    if (!is_in_play(play)) {
        answer_dialog(play, app, input);
    } else if (!stage->view->input(stage, input)) {
        command(play, app, input.action);
    } else if (play->phase == COUNTING_DOWN) {
        stage->view->update(stage);
    }
    if (stage->wants_countdown) {
        stage->wants_countdown = false;
        stage->view->update(stage);
        go_on(play);
    }
}

static void reveal(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    (void)app;
    if (play->paused_for_help) {
        play->paused_for_help = false;
        go_on(play);
    }
}

static void interrupt(Screen *screen, App *app) {
    (void)app;
    pause_game((Play *)screen, NULL);
}

static Size size_needed(const Screen *screen) {
    const Stage *stage = &((const Play *)screen)->stage;
    return stage->view->size_needed(stage);
}

static void draw_game_keys(const Play *play, const App *app, Canvas *canvas) {
    KeyHint hints[VIEW_KEYS_MAX + 3];
    int count = 0;
    if (!is_in_play(play)) {
        hints[count++] = hint_literal("↑↓", _("move"));
        hints[count++] = hint_for(app, ACTION_CHOOSE, _("choose"));
    } else {
        count = play->stage.view->keys(&play->stage, hints);
        hints[count++] = hint_for(app, ACTION_QUIT, _("leave"));
        hints[count++] = hint_for(app, ACTION_PAUSE, _("pause"));
    }
    hints[count++] = hint_for(app, ACTION_HELP, _("help"));
    draw_keys(canvas, hints, count);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Play *play = (Play *)screen;
    Stage *stage = &play->stage;
    Millis age = app->now - play->phase_began;
    draw_message(canvas, stage->tone, stage->paused ? "" : stage->message.text);
    stage->view->draw(stage, canvas);
    draw_game_keys(play, app, canvas);
    if (play->phase == COUNTING_DOWN) {
        Label count = label(_("Get ready: %d"), COUNTDOWN_BEATS - (int)(age / COUNTDOWN_BEAT));
        canvas_centre(canvas, 1, ROLE_PICK, label("  %s  ", count.text).text);
    } else if (!is_in_play(play) && !has_just_ended(play, DIALOG_DELAY)) {
        dialog_draw(&play->dialog, canvas, stage->focus);
    }
}

static void close_screen(Screen *screen, App *app) {
    Play *play = (Play *)screen;
    (void)app;
    leave_match(play, play->shown); /* it is not, if there turned out to be no terminal */
}

static const ScreenType PLAY = {draw, input, update, reveal, interrupt, size_needed, close_screen};

bool play_new(App *app, const Request *request, Error *error) {
    Setup setup;
    if (!request_resolve(request, app->store, &setup, error) ||
        !view_of(setup.game)->prepare(app, &setup.options, error)) {
        return false;
    }
    const char *name =
        app->hosting != NULL ? app->hosted_name : preferences_player(app->preferences);
    text_copy_clean(setup.player, sizeof setup.player, unpad(span_of(name)));
    setup.restarted = request->daily && scores_show_attempt(app->store, &setup);
    Save save;
    Match match;
    if (!save_new(&save, app->store, error)) {
        return false;
    }
    if (!match_begin(&match, &setup, &app->store->catalogue.library, error)) {
        request_mention_settings(request, error);
        return false;
    }
    take_match(app_push(app, &PLAY, sizeof(Play)), app, &match, &save, ARRIVED_NEW);
    return true;
}

bool play_resume(App *app, const char *file, const Game *game, Error *error) {
    Save save;
    Match match;
    if (file != NULL ? !save_resume(&save, app->store, file, &match, error)
                     : !save_resume_newest(&save, app->store, game, &match, error)) {
        return false;
    }
    Play *play = app_push(app, &PLAY, sizeof(Play));
    take_match(play, app, &match, &save, ARRIVED_RESUMED);
    pause_game(play, NULL);
    return true;
}

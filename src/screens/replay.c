#include "wend/screens/screens.h"
#include "wend/store/seen.h"
#include "wend/views/stage.h"

enum { SEEK_PARTS = 20 };

typedef struct {
    Screen screen;
    Driver *driver;
    Timekeeper keeper;
    Stage stage;
    bool shown;
} Replay;

static bool at_end(const Replay *replay) {
    return driver_next_event(replay->driver) == NEVER &&
           match_clock(replay->stage.match) >= driver_end(replay->driver);
}

static bool is_paused(const Replay *replay) {
    return replay->stage.pacer == NULL;
}

static void set_paused(Replay *replay, bool paused) {
    replay->stage.pacer = paused ? NULL : &replay->keeper.pacer;
    timekeeper_start(&replay->keeper, replay->stage.app->now);
}

static KeyHint pace_hint(const App *app, const char *meaning) {
    Label keys = label("%s %s", app_key(app, ACTION_SLOWER).text, app_key(app, ACTION_FASTER).text);
    return hint_literal(keys.text, meaning);
}

static void open_help(const Replay *replay, App *app) {
    const Match *match = replay->stage.match;
    HelpTopic topic = {match_setup(match)->game, *match_options(match), .is_watched = true};
    const KeyHint keys[] = {
        hint_for(app, ACTION_PAUSE, _("pause or play")),
        hint_literal(app->ascii ? "Left Right" : "←→", _("seek")),
        hint_literal(", .", _("one move back or on")),
        pace_hint(app, _("slower or faster")),
        hint_literal("0-9", _("jump to that tenth")),
        hint_literal("Home End", _("the start, the end")),
        hint_literal(_("click"), _("seek on the bar")),
        hint_for(app, ACTION_QUIT, _("leave")),
    };
    for (; topic.key_count < COUNT_OF(keys); topic.key_count++) {
        topic.keys[topic.key_count] = keys[topic.key_count];
    }
    help_open_on(app, &topic);
}

static void input(Screen *screen, App *app, Input input) {
    Replay *replay = (Replay *)screen;
    Millis length = driver_end(replay->driver);
    Millis stride = latest(1000, length / SEEK_PARTS);
    if (input.key == '.' || input.key == ',') {
        driver_skip(replay->driver, input.key == '.' ? 1 : -1);
        set_paused(replay, true);
    } else if (input.key >= '0' && input.key <= '9') {
        driver_seek(replay->driver, length * (input.key - '0') / 10);
    } else if (input.key == KEYCODE_END) {
        driver_seek(replay->driver, length + 1);
    } else if (input.key == KEYCODE_HOME || input.action == ACTION_RESTART) {
        driver_seek(replay->driver, 0);
    } else if (input.is_click && input.at.y == app->size.height - 2) {
        driver_seek(replay->driver, length * input.at.x / app->size.width);
    }
    switch (input.action) {
    case ACTION_CHOOSE:
    case ACTION_PAUSE:
        if (at_end(replay)) {
            driver_seek(replay->driver, 0);
        }
        set_paused(replay, !is_paused(replay));
        break;
    case ACTION_LEFT:
        driver_seek(replay->driver, match_clock(replay->stage.match) - stride);
        break;
    case ACTION_RIGHT:
        driver_seek(replay->driver, match_clock(replay->stage.match) + stride);
        break;
    case ACTION_UP:
    case ACTION_FASTER:
        pacer_shift(&replay->keeper.pacer, 1);
        break;
    case ACTION_DOWN:
    case ACTION_SLOWER:
        pacer_shift(&replay->keeper.pacer, -1);
        break;
    case ACTION_HELP:
        set_paused(replay, true);
        open_help(replay, app);
        break;
    case ACTION_CANCEL:
    case ACTION_QUIT:
        screen->done = true;
        break;
    default:
        break;
    }
}

static Millis update(Screen *screen, App *app) {
    Replay *replay = (Replay *)screen;
    if (!replay->shown) {
        replay->shown = true;
        seen_note(app->store, match_setup(replay->stage.match), 1);
        set_paused(replay, false);
    }
    Millis next = is_paused(replay) ? NEVER : timekeeper_run(&replay->keeper, app->now);
    if (at_end(replay)) {
        set_paused(replay, true);
        next = NEVER;
    }
    return earliest(next, latest(stage_update(&replay->stage), app->now + 1));
}

static void draw_progress(const Replay *replay, Canvas *canvas) {
    const Match *match = replay->stage.match;
    const char *state = is_paused(replay) ? _("Paused") : _("Replay");
    if (at_end(replay)) {
        state = match_status(match)->outcome != UNFINISHED ? _(match_status(match)->ending)
                                                           : _("The record ends here");
    }
    int y = canvas->size.height - 2;
    Label time =
        label("%s / %s  %s", clock_label(match_clock(match)).text,
              clock_label(driver_end(replay->driver)).text, pacer_name(&replay->keeper.pacer));
    int right = canvas->size.width - 1 - text_width(time.text);
    int x = canvas_text(canvas, 1, y, ROLE_ACCENT, state) + 1;
    x = canvas_fit(canvas, x, y, right - x - 1, ROLE_TEXT, match_setup(match)->player) + 1;
    draw_bar(canvas, (Rect){x, y, max_int(0, right - x - 1), 1}, ROLE_ACCENT, match_clock(match),
             driver_end(replay->driver));
    canvas_text(canvas, right, y, ROLE_TEXT, time.text);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Replay *replay = (Replay *)screen;
    replay->stage.view->draw(&replay->stage, canvas);
    draw_progress(replay, canvas);
    const KeyHint hints[] = {
        hint_for(app, ACTION_PAUSE, is_paused(replay) ? _("play") : _("pause")),
        hint_literal("←→", _("seek")),
        hint_literal(", .", _("step")),
        pace_hint(app, _("pace")),
        hint_literal("0-9", _("jump")),
        hint_for(app, ACTION_HELP, _("help")),
        hint_for(app, ACTION_QUIT, _("leave")),
    };
    draw_keys(&app->key_line, canvas, hints, COUNT_OF(hints));
}

static void interrupt(Screen *screen, App *app) {
    (void)app;
    set_paused((Replay *)screen, true);
}

static Size size_needed(const Screen *screen) {
    const Stage *stage = &((const Replay *)screen)->stage;
    return stage->view->size_needed(stage);
}

static void close_screen(Screen *screen, App *app) {
    Replay *replay = (Replay *)screen;
    (void)app;
    stage_close(&replay->stage);
    driver_free(replay->driver);
}

static const ScreenType REPLAY = {
    draw, input, NULL, size_needed, update, interrupt, .close = close_screen};

void replay_open(App *app, Match *recorded) {
    Replay *replay = app_push(app, &REPLAY, sizeof(Replay));
    replay->driver =
        driver_new_replay(registry_entry(app->store->games, match_setup(recorded)->game), recorded);
    replay->keeper = app_timekeeper(app, replay->driver);
    stage_open(&replay->stage, app, replay->driver, STAGE_WATCHED);
}

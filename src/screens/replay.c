#include "wend/screens/screens.h"
#include "wend/views/view.h"

enum { SEEK_PARTS = 20 };

typedef struct {
    Screen screen;
    RecordFile file; /* has passed its check, so playing it cannot fail */
    Playback playback;
    Stage stage;
    Millis frame_at;
} Replay;

static void rewind_to_opening(Replay *replay) {
    Error unused = {0};
    match_free(&replay->playback.match);
    playback_start(&replay->playback, &replay->file.record, &unused);
    playback_step(&replay->playback, &unused);
}

static bool at_end(const Replay *replay) {
    return playback_next_event(&replay->playback) == NEVER &&
           replay->playback.match.clock >= replay->file.record.clock;
}

static void set_paused(Replay *replay, bool paused) {
    replay->stage.paused = paused;
    pacer_reset(&replay->stage.pacer, replay->stage.app->now);
}

/* Going back is playing again from the start, which takes a moment even for the longest game. */
static void seek(Replay *replay, Millis clock) {
    Error unused = {0};
    if (clock <= replay->playback.match.clock) {
        rewind_to_opening(replay);
    }
    if (clock > 0) {
        playback_advance(&replay->playback, clock, &unused);
    }
}

static void step(Replay *replay, int direction) {
    Error unused = {0};
    int events = replay->playback.events + direction;
    if (direction < 0) {
        rewind_to_opening(replay);
    }
    for (int played = replay->playback.events; played < events; played++) {
        playback_step(&replay->playback, &unused);
    }
    set_paused(replay, true);
}

static void input(Screen *screen, App *app, Input input) {
    Replay *replay = (Replay *)screen;
    Millis length = replay->file.record.clock;
    Millis stride = latest(1000, length / SEEK_PARTS);
    if (input.key == '.' || input.key == ',') {
        step(replay, input.key == '.' ? 1 : -1);
    } else if (input.key >= '0' && input.key <= '9') {
        seek(replay, length * (input.key - '0') / 10);
    } else if (input.key == KEYCODE_END) {
        seek(replay, length + 1);
    } else if (input.key == KEYCODE_HOME || input.action == ACTION_RESTART) {
        seek(replay, 0);
    } else if (input.is_click && input.at.y == app->size.height - 2) {
        seek(replay, length * input.at.x / app->size.width);
    }
    switch (input.action) {
    case ACTION_CHOOSE:
    case ACTION_PAUSE:
        if (at_end(replay)) {
            seek(replay, 0);
        }
        set_paused(replay, !replay->stage.paused);
        break;
    case ACTION_LEFT:
        seek(replay, replay->playback.match.clock - stride);
        break;
    case ACTION_RIGHT:
        seek(replay, replay->playback.match.clock + stride);
        break;
    case ACTION_UP:
    case ACTION_FASTER:
        pacer_shift(&replay->stage.pacer, 1);
        break;
    case ACTION_DOWN:
    case ACTION_SLOWER:
        pacer_shift(&replay->stage.pacer, -1);
        break;
    case ACTION_HELP:
        set_paused(replay, true);
        help_open(app, replay->file.record.setup.game);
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
    Playback *playback = &replay->playback;
    Stage *stage = &replay->stage;
    Millis elapsed = pacer_take(&stage->pacer, app->now);
    int events = playback->events;
    if (!stage->paused) {
        Error unused = {0};
        playback_advance(playback, playback->match.clock + elapsed, &unused);
    }
    replay->frame_at = events != playback->events ? app->now : replay->frame_at;
    stage->paused |= at_end(replay);
    Millis next = latest(stage->view->update(stage), app->now + 1);
    if (stage->paused) {
        return next;
    }
    Millis event = earliest(playback_next_event(playback), replay->file.record.clock);
    return earliest(
        next, pacer_next_frame(&stage->pacer, event - playback->match.clock, replay->frame_at));
}

static void draw_progress(const Replay *replay, Canvas *canvas) {
    const Match *match = &replay->playback.match;
    const char *state = replay->stage.paused ? _("Paused") : _("Replay");
    if (at_end(replay)) {
        state = match->status.outcome != UNFINISHED ? _(match->status.ending)
                                                    : _("The record ends here");
    }
    int y = canvas->size.height - 2;
    Label time =
        label("%s / %s  %s", clock_label(match->clock).text,
              clock_label(replay->file.record.clock).text, pacer_name(&replay->stage.pacer));
    int right = canvas->size.width - 1 - text_width(time.text);
    int x = canvas_text(canvas, 1, y, ROLE_ACCENT, state) + 1;
    x = canvas_fit(canvas, x, y, right - x - 1, ROLE_TEXT, match->setup.player) + 1;
    draw_bar(canvas, (Rect){x, y, max_int(0, right - x - 1), 1}, ROLE_ACCENT, match->clock,
             replay->file.record.clock);
    canvas_text(canvas, right, y, ROLE_TEXT, time.text);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Replay *replay = (Replay *)screen;
    replay->stage.view->draw(&replay->stage, canvas);
    draw_progress(replay, canvas);
    const KeyHint hints[] = {
        hint_for(app, ACTION_PAUSE, replay->stage.paused ? _("play") : _("pause")),
        hint_literal("←→", _("seek")),
        hint_literal(", .", _("step")),
        hint_literal(
            label("%s %s", app_key(app, ACTION_FASTER).text, app_key(app, ACTION_SLOWER).text).text,
            _("pace")),
        hint_literal("0-9", _("jump")),
        hint_for(app, ACTION_QUIT, _("leave")),
    };
    draw_keys(canvas, hints, COUNT_OF(hints));
}

static void reveal(Screen *screen, App *app) {
    pacer_reset(&((Replay *)screen)->stage.pacer, app->now);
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
    match_free(&replay->playback.match);
    record_file_free(&replay->file);
}

static const ScreenType REPLAY = {draw,      input,       update,      reveal,
                                  interrupt, size_needed, close_screen};

void replay_open(App *app, const RecordFile *file) {
    Replay *replay = app_push(app, &REPLAY, sizeof(Replay));
    replay->file = *file;
    replay->file.record.moves.source = replay->file.source.text;
    rewind_to_opening(replay);
    stage_open(&replay->stage, app, &replay->playback.match, true);
}

void replay_open_match(App *app, const Match *match) {
    RecordFile file = {0};
    Error unused = {0};
    record_write(match, "", &file.text);
    record_open(GAMES, "", buffer_span(&file.text), &file.record, &unused);
    replay_open(app, &file);
}

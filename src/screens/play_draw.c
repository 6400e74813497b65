#include "screens/play.h"

enum { ROOMY_WIDTH = 60 };

/* A clock that stands still during play is waiting for the first move. */
static bool is_timed(const Status *status) {
    return status->next_tick != NEVER || !status->clock_runs;
}

static void draw_game_keys(const Play *play, App *app, Canvas *canvas) {
    KeyHint hints[VIEW_KEYS_MAX + 4];
    int count = 0;
    if (!is_in_play(play)) {
        hints[count++] = hint_literal("↑↓", _("move"));
        hints[count++] = hint_for(app, ACTION_CHOOSE, _("choose"));
    } else {
        count = play->stage.view->keys(&play->stage, hints);
        if (lesson_can_be_skipped(play)) {
            hints[count] = hint_for(app, ACTION_CANCEL, _("skip lesson"));
            hints[count++].is_vital = true;
        }
        hints[count] = hint_for(app, ACTION_QUIT, _("leave"));
        hints[count++].is_vital = play->is_teaching && canvas->size.width >= ROOMY_WIDTH;
        hints[count] = hint_for(app, ACTION_PAUSE, _("pause"));
        hints[count++].is_vital = is_timed(match_status(play->stage.match));
    }
    hints[count++] = hint_for(app, ACTION_HELP, _("help"));
    draw_keys(&app->key_line, canvas, hints, count);
}

void play_draw(Screen *screen, App *app, Canvas *canvas) {
    Play *play = (Play *)screen;
    Stage *stage = &play->stage;
    Millis age = app->now - play->phase_began;
    draw_message(canvas, stage->tone, stage->use == STAGE_HIDDEN ? "" : stage->message.text);
    stage->aim = play_stars_aim(play);
    stage->view->draw(stage, canvas);
    draw_game_keys(play, app, canvas);
    if (play->phase == RUNNING && play->is_teaching) {
        lesson_draw(play, canvas);
    } else if (play->phase == COUNTING_DOWN) {
        Label count = label(_("Get ready: %d"), COUNTDOWN_BEATS - (int)(age / COUNTDOWN_BEAT));
        canvas_centre(canvas, 1, ROLE_PICK, label("  %s  ", count.text).text);
    } else if (!is_in_play(play) && !play->dialog_waits) {
        dialog_draw(&play->dialog, canvas, stage->focus);
    }
}

#include "views/snake/view.h"

#include "views/snake/viewport.h"

/* Terminals do not report a held key; they repeat it, faster than anyone taps. */
enum { REPEAT_GAP_MAX = 110 };

static bool prepare(App *app, Options *options, Error *error) {
    bool good = true;
    if (options->values[SNAKE_SIZE].word != NO_WORD &&
        options->values[SNAKE_MAZE].word != NO_WORD) {
        Size field = viewport_field_for(app->size);
        good = options_set(options, SNAKE_SIZE,
                           span_of(label("%dx%d", field.width, field.height).text), FROM_COMMAND,
                           error);
    }
    if (good && app->hosting != NULL &&
        options->values[SNAKE_EFFORT].number > app->hosting->effort_max) {
        good =
            options_set(options, SNAKE_EFFORT, span_of(label("%d", app->hosting->effort_max).text),
                        FROM_COMMAND, error);
    }
    return good;
}

static void open_view(Stage *stage) {
    bool wants_pilot = stage->match->setup.options.values[SNAKE_PILOT].word != STEERED_BY_PLAYER;
    if (wants_pilot && !stage->is_replay && !snake_state(stage)->was_piloted) {
        stage_play(stage, "pilot");
        autopilot_steer(&((SnakeView *)stage->state)->autopilot, stage->match);
    }
}

static void close_view(Stage *stage) {
    autopilot_free(&((SnakeView *)stage->state)->autopilot);
}

static Size size_needed(const Stage *stage) {
    return viewport_screen_needed(snake_state(stage)->field.size);
}

static void hand_over(Stage *stage) {
    stage_play(stage, "pilot");
    stage->pacer.gear = 0;
    stage->wants_countdown = !snake_state(stage)->piloted;
}

static void steer(Stage *stage, Direction direction) {
    SnakeView *view = stage->state;
    bool held =
        direction == view->last_key && stage->app->now - view->last_key_at <= REPEAT_GAP_MAX;
    view->last_key = direction;
    view->last_key_at = stage->app->now;
    char letter = direction_letter(direction);
    /* A key that changes nothing is common and harmless, so refusals go unmentioned. */
    if (match_play(stage->match, (Span){&letter, 1}) != NULL && held &&
        direction == snake_heading(snake_state(stage))) {
        match_play(stage->match, span_of("dash"));
    }
}

static bool input(Stage *stage, Input input) {
    bool piloted = snake_state(stage)->piloted;
    if (input.action == ACTION_NEXT) {
        hand_over(stage);
    } else if (piloted && (input.action == ACTION_FASTER || input.action == ACTION_SLOWER)) {
        pacer_shift(&stage->pacer, input.action == ACTION_FASTER ? 1 : -1);
    } else if (!piloted && action_is_move(input.action)) {
        steer(stage, (Direction)input.action);
    } else {
        return false;
    }
    return true;
}

static Millis update(Stage *stage) {
    if (!stage->is_replay) {
        autopilot_steer(&((SnakeView *)stage->state)->autopilot, stage->match);
        stage->unattended = snake_state(stage)->piloted;
    }
    return NEVER; /* nothing moves between steps */
}

static int keys(const Stage *stage, KeyHint hints[VIEW_KEYS_MAX]) {
    const App *app = stage->app;
    if (snake_state(stage)->piloted) {
        hints[0] = hint_for(app, ACTION_FASTER, _("faster"));
        hints[1] = hint_for(app, ACTION_SLOWER, _("slower"));
        hints[2] = hint_for(app, ACTION_NEXT, _("take over"));
    } else {
        hints[0] = hint_literal(app->ascii ? "Arrows" : "←↑↓→", _("steer"));
        hints[1] = hint_literal(_("hold"), _("dash"));
        hints[2] = hint_for(app, ACTION_NEXT, _("pilot"));
    }
    return 3;
}

static const char *const RULES[] = {
    N_("Steer the snake to the food. Each meal makes it longer; a wall or its own body ends the "
       "game, and filling the field wins it."),
    N_("Two quick keys make two turns, and holding a direction dashes. The pilot can take over at "
       "any time: the line ahead of it is its plan."),
    NULL,
};

const View SNAKE_VIEW = {
    .game = &SNAKE_GAME,
    .size = sizeof(SnakeView),
    .counts_down = true,
    .rules = RULES,
    .actions =
        {
            {ACTION_NEXT, N_("pilot on or off")},
            {ACTION_FASTER, N_("faster pilot")},
            {ACTION_SLOWER, N_("slower pilot")},
        },
    .prepare = prepare,
    .open = open_view,
    .close = close_view,
    .size_needed = size_needed,
    .input = input,
    .update = update,
    .draw = snake_draw,
    .keys = keys,
};

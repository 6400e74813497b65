#include "views/snake/solo.h"

#include "views/snake/effects.h"
#include "views/snake/intro.h"

/* Terminals do not report a held key; they repeat it, faster than anyone taps. */
enum { REPEAT_GAP_MAX = 110 };

static Size size_needed(const Stage *stage) {
    return viewport_screen_needed(snake_state(stage)->field.size);
}

Serpent solo_serpent(const Stage *stage) {
    const SoloView *view = stage->state;
    const SnakeState *state = snake_state(stage);
    Serpent serpent = serpent_on_field(&state->field);
    serpent.heading = snake_heading(state);
    serpent.mood_age = stage->app->now - view->ended_at;
    if (state->fate == SNAKE_PASSED) {
        serpent.mood = SERPENT_VICTOR;
    } else if (state->fate == SNAKE_HIT_WALL || state->fate == SNAKE_HIT_BODY) {
        serpent.mood = SERPENT_DEAD;
    }
    return serpent;
}

static void changed(Stage *stage, const Change *change) {
    SoloView *view = stage->state;
    Serpent serpent = solo_serpent(stage);
    if (change->kind == CHANGE_JUMP) {
        trace_start(&view->trace, &serpent);
        view->ended_at = stage->app->now - VICTORY_TIME; /* an end that is jumped to is old news */
    } else {                                             /* a move may bring a step with it */
        trace_follow(&view->trace, &serpent);
        view->ended_at = stage->app->now;
    }
}

static Millis update(Stage *stage) {
    static const Millis times[] = {[SERPENT_DEAD] = DEATH_TIME, [SERPENT_VICTOR] = VICTORY_TIME};
    const SoloView *view = stage->state;
    return effect_next_frame(view->ended_at, times[solo_serpent(stage).mood], stage->app->now);
}

static void steer(Stage *stage, Direction direction) {
    SoloView *view = stage->state;
    bool held =
        direction == view->last_key && stage->app->now - view->last_key_at <= REPEAT_GAP_MAX;
    view->last_key = direction;
    view->last_key_at = stage->app->now;
    /* A key that changes nothing is common and harmless, so refusals go unmentioned. */
    if (stage_propose(stage, (char[]){direction_letter(direction), '\0'}) != NULL && held &&
        direction == snake_heading(snake_state(stage))) {
        stage_propose(stage, "dash");
    }
}

static bool input(Stage *stage, Input input) {
    bool piloted = snake_state(stage)->piloted;
    Direction way = snake_heading(snake_state(stage));
    if (input.action == ACTION_NEXT) {
        stage_play(stage, "pilot");
    } else if (!piloted && read_steering(stage, input, &way)) {
        steer(stage, way);
    } else {
        return false;
    }
    return true;
}

static int keys(const Stage *stage, KeyHint hints[VIEW_KEYS_MAX]) {
    const App *app = stage->app;
    if (snake_state(stage)->piloted) {
        hints[0] = hint_for(app, ACTION_FASTER, _("faster"));
        hints[1] = hint_for(app, ACTION_SLOWER, _("slower"));
        hints[2] = hint_for(app, ACTION_NEXT, _("take over"));
    } else {
        hints[0] = hint_literal(steering_keys(app), _("steer"));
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
    .size = sizeof(SoloView),
    .counts_down = true,
    .rules = RULES,
    .actions =
        {
            {ACTION_NEXT, N_("pilot on or off")},
            {ACTION_FASTER, N_("faster pilot")},
            {ACTION_SLOWER, N_("slower pilot")},
        },
    .intro = &SNAKE_INTRO,
    .prepare = snake_view_prepare,
    .changed = changed,
    .size_needed = size_needed,
    .input = input,
    .update = update,
    .draw = solo_draw,
    .keys = keys,
};

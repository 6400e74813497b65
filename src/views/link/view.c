#include "views/link/view.h"

enum { LAST_SECONDS = 10 };

static void show_link(Stage *stage, const Board *before) {
    LinkView *view = stage->state;
    const LinkState *state = link_state(stage);
    animate_link(&view->animation, before, state, stage->app->now,
                 stage->looks.values[LINK_TRAIL].number);
    view->effects = (Effects){.began = view->animation.pop_at,
                              .points = state->points + state->bonus,
                              .has_fireworks = state->tiles_left == 0};
    effects_add_pop(&view->effects, before, state->pair.from);
    effects_add_pop(&view->effects, before, state->pair.to);
}

static Point first_tile(const Board *board) {
    int index = 0;
    while (index < board_area(board) - 1 && !is_tile(board->cells[index])) {
        index++;
    }
    return board_point(board, index);
}

bool link_follow(Stage *stage, const LinkState *state, const LinkState *before) {
    LinkView *view = stage->state;
    if (before != NULL && before->changes == state->changes) {
        return false;
    }
    view->link = state;
    view->board = &state->board;
    view->has_pick = view->has_hint = view->drawn.is_current = false;
    link_settle(view);
    if (before == NULL || state->event == LINK_DEALT) {
        view->effects = (Effects){0};
    } else if (state->event == LINK_LINKED) {
        show_link(stage, &before->board);
    }
    if (view->level != state->level) {
        view->level = state->level;
        view->cursor = first_tile(&state->board);
        link_choose_faces(stage);
    }
    return true;
}

void link_close(Stage *stage) {
    LinkView *view = stage->state;
    tileset_free(&view->tiles);
    canvas_free(&view->drawn.canvas);
}

Size link_size_needed(const Stage *stage) {
    Size room = geometry_room_needed(link_state(stage)->board.size);
    return (Size){room.width, ROWS_ABOVE + room.height + ROWS_BELOW};
}

/* Returns when the clock will next show another second. */
static Millis follow_clock(Stage *stage) {
    LinkView *view = stage->state;
    const LinkState *state = link_state(stage);
    Millis clock = match_clock(stage->match);
    if (!link_is_timed(state)) {
        return pacer_when(stage->pacer, 1000 - clock % 1000);
    }
    Millis left = link_time_left(state, clock);
    Millis second = (left + 999) / 1000;
    if (second <= LAST_SECONDS && second != view->last_second_rung) {
        view->last_second_rung = second;
        app_ring(stage->app);
    }
    return pacer_when(stage->pacer, left - (second - 1) * 1000);
}

Millis link_next_frame(Stage *stage) {
    LinkView *view = stage->state;
    Millis now = stage->app->now;
    if (view->is_for_plain_lines != stage->app->ascii) {
        link_choose_faces(stage); /* the terminal has only now told how wide it draws symbols */
    }
    bool runs = stage->pacer != NULL && match_status(stage->match)->clock_runs;
    Millis next = runs ? earliest(follow_clock(stage), link_combo_next_step(stage)) : NEVER;
    if (stage->use == STAGE_HIDDEN) {
        return next;
    }
    next = earliest(next, animation_next_frame(&view->animation, now));
    return earliest(next, effects_next_frame(&view->effects, now));
}

int link_steering_keys(const Stage *stage, KeyHint *hints) {
    const App *app = stage->app;
    const LinkView *view = stage->state;
    int count = 0;
    hints[count++] =
        view->has_pick ? hint_for(app, ACTION_CANCEL, _("drop")) : hint_literal("3c", _("jump"));
    hints[count++] = hint_for(app, ACTION_CHOOSE, _("pick"));
    hints[count++] = hint_for(app, ACTION_NEXT, _("twins"));
    return count;
}

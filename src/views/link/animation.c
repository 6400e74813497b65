#include "views/link/animation.h"

#include "views/link/effects.h"
#include "wend/link/shift.h"

enum { SLIDE_FRAME = 45 };

/* Each frame of a slide sends every moving tile again, so there are few. From the first, a tile
 * that moves by one cell is nearer to where it is going than to where it was. */
static const int SLIDE_STEPS[] = {55, 80, 93};

static Millis slide_time(void) {
    return (Millis)COUNT_OF(SLIDE_STEPS) * SLIDE_FRAME;
}

/* To learn where each tile goes, shifts a copy on which each carries its own index. */
static bool find_destinations(Animation *animation, Shift shift) {
    Board board = animation->before;
    for (int i = 0; i < board_area(&board); i++) {
        board.cells[i].plan = (uint16_t)i;
        animation->destinations[i] = board_point(&board, i);
    }
    board_take(&board, animation->pair, shift);
    bool moves = false;
    for (int i = 0; i < board_area(&board); i++) {
        if (is_tile(board.cells[i])) {
            animation->destinations[board.cells[i].plan] = board_point(&board, i);
            moves |= board.cells[i].plan != i;
        }
    }
    return moves;
}

void animate_link(Animation *animation, const Board *before, const LinkState *state, Millis now,
                  Millis trail) {
    route_find(before, &state->rules, state->pair, &animation->route);
    animation->before = *before;
    animation->pair = state->pair;
    animation->route_until = now + trail;
    animation->pop_at = latest(now, animation->route_until - POP_TIME);
    bool slides = find_destinations(animation, state->rules.shift);
    animation->slide_until = animation->route_until + (slides ? slide_time() : 0);
}

void animate_mirror(Animation *animation, const Board *before, Millis now) {
    animation->before = *before;
    animation->pop_at = NEVER;
    animation->route_until = now;
    animation->slide_until = now + slide_time();
    for (int i = 0; i < board_area(before); i++) {
        Point at = board_point(before, i);
        animation->destinations[i] = (Point){before->size.width - 1 - at.x, at.y};
    }
}

AnimationPhase animation_phase(const Animation *animation, Millis now) {
    if (now < animation->route_until) {
        return ANIMATION_ROUTE;
    }
    return now < animation->slide_until ? ANIMATION_SLIDE : ANIMATION_OVER;
}

Board animation_board(const Animation *animation, bool has_popped) {
    Board board = animation->before;
    if (has_popped && animation->pop_at != NEVER) {
        board_take(&board, animation->pair, SHIFT_NONE);
    }
    return board;
}

bool animation_keeps_tile(const Animation *animation, Point cell) {
    bool is_linked = animation->pop_at != NEVER && (point_equal(cell, animation->pair.from) ||
                                                    point_equal(cell, animation->pair.to));
    return !is_linked && is_tile(board_at(&animation->before, cell));
}

int animation_progress(const Animation *animation, Millis now) {
    return animation_phase(animation, now) == ANIMATION_SLIDE
               ? SLIDE_STEPS[(now - animation->route_until) / SLIDE_FRAME]
               : 0;
}

Millis animation_next_frame(const Animation *animation, Millis now) {
    return now < animation->route_until
               ? animation->route_until
               : next_step(animation->route_until, animation->slide_until, SLIDE_FRAME, now);
}

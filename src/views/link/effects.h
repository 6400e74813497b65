/* What is drawn for a moment to reward a player. Each is a function of its age. */
#ifndef WEND_VIEWS_LINK_EFFECTS_H
#define WEND_VIEWS_LINK_EFFECTS_H

#include "views/link/geometry.h"
#include "wend/link/board.h"

enum { POP_TIME = 180, POINTS_TIME = 720, FIREWORKS_TIME = 2400, POPS_MAX = 4 };

/* Zeroed, there are none. */
typedef struct {
    Millis began;
    int pop_count;
    struct {
        Point cell;
        int face;
    } pops[POPS_MAX];
    int points; /* they rise from the last pop */
    bool has_fireworks;
} Effects;

/* The next of the steps that lead from `began` to `ends`, or NEVER. */
static inline Millis next_step(Millis began, Millis ends, Millis step, Millis now) {
    if (now >= ends) {
        return NEVER;
    }
    return now < began ? began : earliest(ends, now + step - (now - began) % step);
}

void effects_add_pop(Effects *effects, const Board *board, Point cell);

/* Pops and fireworks come before the board, so that they hide no tile. */
void effects_draw_under(const Effects *effects, Canvas *canvas, const Geometry *geometry,
                        const TileSet *tiles, Millis now);

bool effects_lie_under(const Effects *effects, Millis now);

void effects_draw_over(const Effects *effects, Canvas *canvas, const Geometry *geometry,
                       Millis now);

/* When they next look different, or NEVER. */
Millis effects_next_frame(const Effects *effects, Millis now);

#endif

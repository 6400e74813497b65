/* How a board gets from one position to the next on screen: a link's route is shown, its tiles pop,
 * and the rest slide. The rules never wait for this, so for a moment the screen shows tiles where
 * they no longer are. */
#ifndef WEND_VIEWS_LINK_ANIMATION_H
#define WEND_VIEWS_LINK_ANIMATION_H

#include "wend/link/route.h"
#include "wend/link/rules.h"

typedef enum { ANIMATION_OVER, ANIMATION_ROUTE, ANIMATION_SLIDE } AnimationPhase;

/* Zeroed, it is over. */
typedef struct {
    Millis pop_at, route_until, slide_until;
    Pair pair;
    LinkRoute route;
    Board before;
    Point destinations[BOARD_CELLS_MAX]; /* of the tiles of `before` */
} Animation;

/* For the link that `state` has just made on `before`. Its route stays for `trail`. */
void animate_link(Animation *animation, const Board *before, const LinkState *state, Millis now,
                  Millis trail);

/* Slides each tile to its mirror image. */
void animate_mirror(Animation *animation, const Board *before, Millis now);

static inline void animation_end(Animation *animation) {
    animation->route_until = animation->slide_until = 0;
}

/* The tiles will jump to their places. */
static inline void animation_drop_slide(Animation *animation) {
    animation->slide_until = animation->route_until;
}

AnimationPhase animation_phase(const Animation *animation, Millis now);

/* The board to draw until it is over. The linked tiles leave it when they pop. */
Board animation_board(const Animation *animation, bool has_popped);

/* Whether that board has a tile at a cell, other than one that has been linked. */
bool animation_keeps_tile(const Animation *animation, Point cell);

/* How far the tiles have slid, in percent. */
int animation_progress(const Animation *animation, Millis now);

/* When it next looks different, or NEVER. */
Millis animation_next_frame(const Animation *animation, Millis now);

#endif

/* Link on screen. view.c keeps this state, input.c steers and draw.c draws it. */
#ifndef WEND_VIEWS_LINK_VIEW_H
#define WEND_VIEWS_LINK_VIEW_H

#include "views/link/geometry.h"
#include "wend/link/route.h"
#include "wend/link/rules.h"
#include "wend/link/solve.h"
#include "wend/views/link/tileset.h"
#include "wend/views/stage.h"

enum {
    SLIDE_TIME = 120,
    ROWS_ABOVE = 2, /* the board: the heading and the bar */
    ROWS_BELOW = 2, /* the message and the keys */
};

/* The last link, while its route is shown and the tiles slide. */
typedef struct {
    Millis route_until, slide_until;
    Pair pair;
    LinkRoute route;
    Board before;
} Animation;

typedef struct {
    TileSet tiles; /* its face n is face n + 1 of the board */
    Geometry geometry;

    Point cursor, pick;
    bool has_pick;
    int typed_row; /* of a cell's name that is half typed, or 0 */

    const Board *board; /* the match's */
    Board guide;        /* the same, with plans that follow the last hint, so that hints agree */
    int level;
    Animation animation;

    bool has_hint;
    Pair hint;
    bool offers_rewind, rewinding;
    Millis last_second_rung;
} LinkView;

extern const View LINK_VIEW;

static inline const LinkState *link_state(const Stage *stage) {
    return match_state(stage->match);
}

/* Ends the animation, so that the settled board is on show. */
static inline void link_settle(LinkView *view) {
    view->animation.route_until = view->animation.slide_until = 0;
}

bool link_input(Stage *stage, Input input);

/* Undoes one move towards the last position that can be won. */
void link_rewind_step(Stage *stage);

void link_draw(Stage *stage, Canvas *canvas);

#endif

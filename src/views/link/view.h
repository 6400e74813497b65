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
    TileSet tiles;           /* its face n is face n + 1 of the board */
    bool is_for_plain_lines; /* what the terminal needed when they were chosen */
    Geometry geometry;

    Point cursor, pick;
    bool has_pick;
    int typed_row; /* of a cell's name that is half typed, or 0 */

    bool is_fogged; /* only the faces round the cursor show */

    const LinkState *link; /* in the match's state */
    const Board *board;    /* and its board */
    Board guide;           /* the same, with plans that follow the last hint, so that hints agree */
    int level;
    Animation animation;

    bool has_hint;
    Pair hint;
    bool offers_rewind, rewinding;
    Millis last_second_rung;
} LinkView;

extern const View LINK_VIEW;

static inline const LinkState *link_state(const Stage *stage) {
    return ((const LinkView *)stage->state)->link;
}

/* Ends the animation, so that the settled board is on show. */
static inline void link_settle(LinkView *view) {
    view->animation.route_until = view->animation.slide_until = 0;
}

/* The parts that a race shares with the solo game. Its state starts with a LinkView. */

bool link_prepare(App *app, Options *options, Error *error);
void link_close(Stage *stage);

/* Follows a change to the board on show. `before` is NULL after a jump. False if there was none. */
bool link_follow(Stage *stage, const LinkState *state, const LinkState *before);

/* Returns when the board or the clock next has something new to show. */
Millis link_next_frame(Stage *stage);

/* Takes the keys and clicks that move the cursor and pick tiles. */
bool link_steer(Stage *stage, Input input);

/* Fills in the hints for those keys, and returns how many. */
int link_steering_keys(const Stage *stage, KeyHint *hints);

Size link_size_needed(const Stage *stage);

/* The two rows above the board. */
void link_draw_status(const Stage *stage, Canvas *canvas);

void link_draw_board(Stage *stage, Canvas *canvas, Rect area);

/* The solo game's own. */

bool link_input(Stage *stage, Input input);

/* Undoes one move towards the last position that can be won. */
void link_rewind_step(Stage *stage);

void link_draw(Stage *stage, Canvas *canvas);

#endif

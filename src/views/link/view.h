/* One board of Link on screen, as the solo game and the race share it. The state of both starts
 * with a LinkView. view.c follows the match, input.c steers, and draw.c and status.c draw. */
#ifndef WEND_VIEWS_LINK_VIEW_H
#define WEND_VIEWS_LINK_VIEW_H

#include "views/link/animation.h"
#include "views/link/board_drawing.h"
#include "views/link/effects.h"
#include "wend/views/link/tileset.h"
#include "wend/views/stage.h"

enum {
    ROWS_ABOVE = 2, /* the board: the heading and the bar */
    ROWS_BELOW = 2, /* the message and the keys */
};

typedef struct {
    TileSet tiles;           /* its face n is face n + 1 of the board */
    bool is_for_plain_lines; /* what the terminal needed when they were chosen */
    Geometry geometry;
    DrawnBoard drawn;

    Point cursor, pick;
    bool has_pick;
    int typed_row; /* of a cell's name that is half typed, or 0 */

    bool is_fogged; /* only the faces round the cursor show */

    const LinkState *link; /* in the match's state */
    const Board *board;    /* and its board */
    int level;
    Animation animation;
    Effects effects;

    /* What the last frame showed, which is what a click or a name means. Keys that arrive with a
     * link, before any frame of it, are typed ahead and mean the board as it has become. */
    AnimationPhase shown_phase;
    int shown_progress;

    bool has_hint;
    Pair hint;
    Millis last_second_rung;
} LinkView;

extern const View LINK_VIEW;

static inline const LinkState *link_state(const Stage *stage) {
    return ((const LinkView *)stage->state)->link;
}

/* From here on the settled board is on show, and is what the cursor points to. */
static inline void link_settle(LinkView *view) {
    animation_end(&view->animation);
    view->shown_phase = ANIMATION_OVER;
}

bool link_prepare(App *app, Options *options, Error *error);
void link_choose_faces(Stage *stage);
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

/* When the bar of a running match's combo next shrinks, or NEVER. */
Millis link_combo_next_step(const Stage *stage);

/* The two rows above the board. */
void link_draw_status(const Stage *stage, Canvas *canvas);

/* Between the status and the message. */
Rect link_board_area(const Canvas *canvas);

/* The columns that are left beside the board, once it has shrunk to spare `wanted` if it can. */
int link_room_beside(const Stage *stage, const Canvas *canvas, int wanted);

void link_draw_board(Stage *stage, Canvas *canvas, Rect area);

/* The status, and the board in all the room below it. */
void link_draw(Stage *stage, Canvas *canvas);

#endif

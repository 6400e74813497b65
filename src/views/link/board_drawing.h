/* Draws any board in any part of a canvas. It knows nothing of a match or a cursor. */
#ifndef WEND_VIEWS_LINK_BOARD_DRAWING_H
#define WEND_VIEWS_LINK_BOARD_DRAWING_H

#include "views/link/geometry.h"
#include "wend/link/route.h"

/* Zeroed, it shows a board plainly and at rest. */
typedef struct {
    bool is_face_down;
    Rect window;               /* the cells that stay face up even so */
    bool is_chequered;         /* every other empty cell is dotted */
    const Point *destinations; /* for each cell, where its tile is sliding to */
    int progress;              /* of the slide, in percent */
} BoardShowing;

/* Face n of the board is face n - 1 of the set. */
void board_draw(Canvas *canvas, const Geometry *geometry, const TileSet *tiles, const Board *board,
                BoardShowing showing);

/* A board as it was last drawn. Most frames only move the cursor, and copying is far quicker than
 * drawing. Zeroed, it holds none. */
typedef struct {
    bool is_current; /* clear this when the board, its tiles or the looks change */
    Point origin;
    Size pitch;
    Canvas canvas;
} DrawnBoard;

/* As board_draw(), for a board that is at rest and face up. It covers what is in its gaps. */
void board_draw_again(DrawnBoard *drawn, Canvas *canvas, const Geometry *geometry,
                      const TileSet *tiles, const Board *board, bool is_chequered);

/* Comes before the board, whose tiles cover the route's ends. */
void board_draw_route(Canvas *canvas, const Geometry *geometry, Point from, const LinkRoute *route);

#endif

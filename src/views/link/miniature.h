/* A rival's board, very small. Only its shape is shown: its faces would give away the viewer's. */
#ifndef WEND_VIEWS_LINK_MINIATURE_H
#define WEND_VIEWS_LINK_MINIATURE_H

#include "wend/draw/canvas.h"
#include "wend/link/race.h"

enum { MINIATURE_SCALE_MAX = 3 };

typedef struct {
    const Board *board;
    int scale; /* pixels to a tile */
    Style ink;

    /* With these, ASCII shows where tiles have been. The race may be NULL. */
    const RaceState *race;
    Seat seat;
} Miniature;

/* In characters. */
Size miniature_size(const Canvas *canvas, Size board, int scale);

/* Draws at the top left of `room`, and keeps clear of the line above it if it can. */
void miniature_draw(Canvas *canvas, Rect room, const Miniature *miniature);

#endif

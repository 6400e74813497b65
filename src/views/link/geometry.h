/* Where a Link board lies on the screen, and how large its tiles are. */
#ifndef WEND_VIEWS_LINK_GEOMETRY_H
#define WEND_VIEWS_LINK_GEOMETRY_H

#include "wend/draw/canvas.h"

typedef struct {
    Size pitch;   /* from one cell to the next */
    Point origin; /* of the first cell */
    Point labels; /* the column of the row numbers, and the row of the column letters */
} Geometry;

Size geometry_screen_needed(Size board);

/* The roomiest that fits, centred. */
Geometry geometry_choose(Size board, Size screen);

/* Whether tiles are framed cards, and not chips of one row. */
bool is_card(Size pitch);

/* Where a cell's glyphs start. A cell of the ring is narrower than the rest. */
Point glyph_place(const Geometry *geometry, Size board, Point cell);

/* The frame of the card, or of the space round the chip, whose glyphs start at `place`. */
Rect frame_round(Size pitch, Point place);

/* False if no cell is drawn at that place on the screen. */
bool geometry_cell_at(const Geometry *geometry, Size board, Point screen, Point *cell);

#endif

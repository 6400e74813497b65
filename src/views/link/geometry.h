/* Where a Link board lies on the screen, and how large its tiles are. */
#ifndef WEND_VIEWS_LINK_GEOMETRY_H
#define WEND_VIEWS_LINK_GEOMETRY_H

#include "views/link/tile_shape.h"

typedef struct {
    Size board;
    TileShape shape;
    Point origin; /* of the first cell */
    Point labels; /* the column of the row numbers, and the row of the column letters */
} Geometry;

/* The least that a board needs, with its labels and the ring that routes run through. */
Size geometry_room_needed(Size board);

/* The richest that fits in `area`, centred. Without labels a board has three more columns. */
Geometry geometry_choose(Size board, const TileSet *tiles, const Canvas *canvas, Rect area,
                         bool has_labels);

/* The top left of a cell, for the calls that draw a tile. */
Point geometry_corner(const Geometry *geometry, Point cell);

/* The top left of a tile that has slid `percent` of the way from one cell to another. */
Point geometry_between(const Geometry *geometry, Point from, Point to, int percent);

/* Where a cell's glyphs start and routes meet. The cell may be in the ring, which is narrow. */
Point geometry_centre(const Geometry *geometry, Point cell);

/* False if no cell is drawn at that place on the screen. */
bool geometry_cell_at(const Geometry *geometry, Point screen, Point *cell);

#endif

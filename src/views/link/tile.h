/* Draws one tile, at any place and in any shape. `corner` is the top left cell of its pitch. */
#ifndef WEND_VIEWS_LINK_TILE_H
#define WEND_VIEWS_LINK_TILE_H

#include "views/link/tile_shape.h"

/* A face's ink and ground, as far as the terminal and the theme can show them. */
Style face_style(const Theme *theme, const Face *face);

void tile_draw(Canvas *canvas, const TileShape *shape, Point corner, const TileSet *set,
               const Face *face);

void tile_draw_stone(Canvas *canvas, const TileShape *shape, Point corner);
void tile_draw_back(Canvas *canvas, const TileShape *shape, Point corner);

/* Marks a tile that is drawn already as ROLE_PICK or ROLE_HINT. */
void tile_mark(Canvas *canvas, const TileShape *shape, Point corner, Role role);

/* Takes the colour from a tile that is a strip, where a mark has too little room to stand out. */
void tile_fade(Canvas *canvas, const TileShape *shape, Point corner);

/* Puts the cursor on a cell, over its mark, which is ROLE_CURSOR if it has none. */
void tile_mark_cursor(Canvas *canvas, const TileShape *shape, Point corner, Role mark);

/* The cells that a tile's frame takes up, which for small tiles reach beyond their pitch. */
Rect tile_frame(const TileShape *shape, Point corner);
Rect tile_inside(const TileShape *shape, Point corner);

/* Gives the cells in an area another style. */
void tile_restyle(Canvas *canvas, Rect area, Style style);

#endif

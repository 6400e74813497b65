/* Square cells on a screen: how large they are, which are in sight, and how one is painted. */
#ifndef WEND_VIEWS_SNAKE_VIEWPORT_H
#define WEND_VIEWS_SNAKE_VIEWPORT_H

#include "wend/draw/canvas.h"
#include "wend/snake/field.h"

/* The scale at which a cell is one column by half a row. */
enum { HALF_BLOCKS = 0 };

/* The part of the field that is in sight, and where it lies on the screen. */
typedef struct {
    int scale; /* a cell is 2 * scale columns by scale rows */
    Rect cells;
    Rect screen;
} Viewport;

static inline bool has_colour(const Canvas *canvas) {
    return canvas_style(canvas, ROLE_BODY).ground != DEFAULT_COLOUR;
}

/* The largest field of full-sized cells that a screen holds. */
Size viewport_field_for(Size screen);

Size viewport_screen_needed(Size field);

/* Takes the largest scale that fits. If none does, it moves `camera` to follow the head. */
Viewport viewport_choose(Point *camera, const Field *field, const Canvas *canvas);

Rect cell_area(const Viewport *port, Point cell);
Point cell_middle(const Viewport *port, Point cell);

/* `plain` is the pair of glyphs that stands for the cell where there is no colour. */
void paint_cell(Canvas *canvas, const Viewport *port, Point cell, Style style, const char *plain);

/* Whether cells are large enough, and the terminal able, to draw shapes inside them. */
bool viewport_has_detail(const Viewport *port, const Canvas *canvas);

/* Paints the rectangle from one cell to another, less a margin in columns and half rows. */
void paint_inset(Canvas *canvas, const Viewport *port, Point from, Point to, Size margin,
                 int16_t colour);

#endif

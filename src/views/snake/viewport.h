/* Square cells on a screen: how large they are, which are in sight, and where each one lies. */
#ifndef WEND_VIEWS_SNAKE_VIEWPORT_H
#define WEND_VIEWS_SNAKE_VIEWPORT_H

#include "wend/draw/pixels.h"
#include "wend/snake/field.h"

/* A cell's side in pixels, each of which is one column by half a row. */
enum { PITCH_DOT = 1, PITCH_PAIR = 2, PITCH_DRAWN = 3, PITCH_MAX = 8 };

/* The part of the field that is in sight. */
typedef struct {
    int pitch;
    Rect cells;
    Rect pixels;
} Viewport;

static inline bool has_colour(const Canvas *canvas) {
    return canvas_style(canvas, ROLE_BODY).ground != DEFAULT_COLOUR;
}

static inline bool has_pixels(const Canvas *canvas) {
    return has_colour(canvas) && !canvas->ascii;
}

/* The largest field of full-sized cells that a screen holds. */
Size viewport_field_for(Size screen);

Size viewport_screen_needed(Size field);

/* The pitch at which a whole field and its frame fit in a room of characters, or else the least
 * that the canvas can show. */
int viewport_pitch(Size field, Size room, const Canvas *canvas);

/* Whether the field would be drawn in pixels, if only the room had one more row. */
bool viewport_is_a_row_short(Size field, Size room, const Canvas *canvas);

/* Centres the field in `room`. If it is too large, `camera` moves to keep `followed` in sight. */
Viewport viewport_choose(Point *camera, Size field, Point followed, Rect room,
                         const Canvas *canvas);

/* The characters that the field lies in, without its frame. */
Rect viewport_area(const Viewport *port);

static inline Rect cell_pixels(const Viewport *port, Point cell) {
    return (Rect){port->pixels.x + port->pitch * (cell.x - port->cells.x),
                  port->pixels.y + port->pitch * (cell.y - port->cells.y), port->pitch,
                  port->pitch};
}

/* The character in the middle of a cell: the left one, if there are two. */
Point cell_middle(const Viewport *port, Point cell);

#endif

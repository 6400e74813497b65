/* A canvas as square pixels, two to a cell, in half-block characters. Pixel (x, y) lies in column
 * x and row y / 2. Pixels and text mix freely: a pixel takes over the cell of a character. */
#ifndef WEND_DRAW_PIXELS_H
#define WEND_DRAW_PIXELS_H

#include "wend/draw/canvas.h"

/* A pixel is one of the 256 colours, DEFAULT_COLOUR for the terminal's background, or one of: */
enum {
    PIXEL_INK = -2,   /* the terminal's own text colour, which even one without colours has */
    PIXEL_CLEAR = -3, /* whatever is there already */
};

/* A picture in someone else's memory, row by row. */
typedef struct {
    Size size;
    const int16_t *pixels;
} Sprite;

/* The row of characters that a row of pixels lies in, above the canvas too. */
static inline int row_of_pixel(int y) {
    return (y - wrap_int(y, 2)) / 2;
}

static inline Rect rect_around(Rect rect) {
    return (Rect){rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2};
}

/* The pixel that shows a style's ink. */
static inline int pixel_of_ink(Style style) {
    return style.ink == DEFAULT_COLOUR ? PIXEL_INK : style.ink;
}

/* Under a character, this is its ground. */
int pixel_at(const Canvas *canvas, Point at);

/* These keep to the canvas's clip, like all drawing. */
void pixel_put(Canvas *canvas, Point at, int colour);
void pixels_fill(Canvas *canvas, Rect rect, int colour);

/* The outermost pixels of a rectangle. */
void pixels_outline(Canvas *canvas, Rect rect, int colour);

/* Stretches a sprite over `rect`. Whole multiples of its size look best. */
void pixels_draw(Canvas *canvas, Rect rect, Sprite sprite);

#endif

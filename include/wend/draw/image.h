/* Netpbm images (PBM, PGM, PPM and PAM), and how they shrink to sprites. */
#ifndef WEND_DRAW_IMAGE_H
#define WEND_DRAW_IMAGE_H

#include "wend/base/error.h"
#include "wend/base/span.h"
#include "wend/draw/pixels.h"

/* An image with no longer side is taken to be drawn pixel by pixel. */
enum { PIXEL_ART_MAX = 16 };

typedef struct {
    uint8_t red, green, blue, opacity;
} ImagePixel;

typedef struct {
    Size size;
    ImagePixel *pixels; /* row by row, to be released with free() */
} Image;

/* Reads a file's first image. On failure there is nothing to free. */
bool image_read(Span file, Image *image, Error *error);

/* Fills `side` by `side` pixels in the terminal's colours. A photograph is cut to its middle
 * square. Anything else is kept whole, with PIXEL_CLEAR where it is transparent or does not reach.
 */
void image_shrink(const Image *image, int side, int16_t *pixels);

#endif

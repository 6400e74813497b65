/* Tells a player which way the tiles will slide, in arrows and in plain words. */
#ifndef WEND_VIEWS_LINK_SHIFT_SIGNS_H
#define WEND_VIEWS_LINK_SHIFT_SIGNS_H

#include "views/link/geometry.h"
#include "wend/link/board.h"

/* These two take any shift but SHIFT_NONE. "←→", and "tiles slide out to the sides". */
const char *shift_arrows(Shift shift);
const char *shift_words(Shift shift);

/* Arrows round the board, at the ends of the rows and columns that slide. */
void draw_shift_arrows(Canvas *canvas, const Geometry *geometry, Shift shift);

#endif

/* A ghost's board and figures, where a race has its standings. */
#ifndef WEND_VIEWS_LINK_GHOST_CARD_H
#define WEND_VIEWS_LINK_GHOST_CARD_H

#include "wend/views/stage.h"

/* Draws against the right edge of the board's area, and returns how many columns that took: none
 * if the board needs them all. */
int ghost_card_draw(const Stage *stage, Canvas *canvas, Rect area);

#endif

/* Everyone's place in a race, with their boards in miniature, or as bars where there is no room.
 * Only the shape of a board is shown: its faces would give away the viewer's own. */
#ifndef WEND_VIEWS_LINK_RACE_STANDINGS_H
#define WEND_VIEWS_LINK_RACE_STANDINGS_H

#include "wend/views/stage.h"

/* The least, and what shows a computer's name in full. */
enum { STANDINGS_WIDTH_MIN = 9, STANDINGS_WIDTH = 25 };

/* Draws against the right edge of `room`, and returns how many columns that took. */
int standings_draw(const Stage *stage, Canvas *canvas, Rect room);

#endif

/* A ghost's snake, which is faint and lies under everything else. */
#ifndef WEND_VIEWS_SNAKE_PHANTOM_H
#define WEND_VIEWS_SNAKE_PHANTOM_H

#include "views/snake/brush.h"
#include "wend/views/stage.h"

/* Draws nothing once the ghost is done with the level. */
void draw_phantom(const Plot *plot, const Ghost *ghost);

/* Its name and its score, and whether it is still playing. */
Label phantom_news(const Stage *stage);

#endif

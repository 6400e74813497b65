/* An ink and a ground for each face that makes up for a small set: always the readable pair that
 * is least like any in use. */
#ifndef WEND_VIEWS_LINK_SPARE_COLOURS_H
#define WEND_VIEWS_LINK_SPARE_COLOURS_H

#include "wend/views/link/tileset.h"

typedef struct SpareColours SpareColours;

/* To be released with free(). */
SpareColours *spare_colours_open(const TileSet *set);

void spare_colours_take(SpareColours *spares, Face *face);

#endif

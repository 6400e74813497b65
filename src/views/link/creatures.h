/* Pictures for faces that have none: little creatures, put together from ears, eyes and legs. */
#ifndef WEND_VIEWS_LINK_CREATURES_H
#define WEND_VIEWS_LINK_CREATURES_H

#include "wend/views/link/tileset.h"

/* Each place in a set has a creature of its own. It takes the face's ink, if there is one. */
void creature_paint(TileSet *set, Face *face);

#endif

/* Gives each face two columns of text that no other face of its set has. */
#ifndef WEND_VIEWS_LINK_GLYPHS_H
#define WEND_VIEWS_LINK_GLYPHS_H

#include "wend/views/link/tileset.h"

/* The glyphs that the set's author chose. */
bool glyphs_read(const TileSet *set, Face *face, Span text, Error *error);

/* Glyphs made from the face's name. False if all that it could give are taken. */
bool glyphs_abbreviate(const TileSet *set, Face *face);

/* The first free pair from a fixed list. `next` is the place in that list, from 0. */
void glyphs_take_spare(const TileSet *set, Face *face, int *next);

#endif

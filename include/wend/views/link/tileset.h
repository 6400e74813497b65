/* The pictures on Link's tiles. */
#ifndef WEND_VIEWS_LINK_TILESET_H
#define WEND_VIEWS_LINK_TILESET_H

#include "wend/draw/theme.h"
#include "wend/engine/library.h"

enum { TILE_SET_MAX = 1000, TILE_NAME_SIZE = 64, GLYPHS_SIZE = 32 };

typedef struct {
    char name[TILE_NAME_SIZE]; /* empty when the glyphs say it all */
    char glyphs[GLYPHS_SIZE];  /* two columns: two narrow characters or one wide */
    uint64_t look;             /* a hash of how the glyphs look */
    int colour;                /* or DEFAULT_COLOUR to take one from the theme */
} Picture;

typedef struct {
    Picture *pictures;
    size_t capacity;
    int count;
    bool has_pictures;
    bool ascii; /* all of it can be shown without Unicode */
} TileSet;

/* Reads a tile set, and gives distinct glyphs to the names that have none. Free it either way. */
bool tileset_read(TileSet *set, const Asset *file, Error *error);

/* Leaves the set with exactly `faces` pictures: a random choice of its own, and where it has too
 * few, pairs of letters. */
void tileset_deal(TileSet *set, int faces, uint64_t seed);

void tileset_free(TileSet *set);

#endif

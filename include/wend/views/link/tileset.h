/* What Link's tiles show. Every face has two columns of text, and may have pictures in pixels. */
#ifndef WEND_VIEWS_LINK_TILESET_H
#define WEND_VIEWS_LINK_TILESET_H

#include "wend/draw/pixels.h"
#include "wend/engine/library.h"

enum {
    TILE_SET_MAX = 1000,
    TILE_NAME_SIZE = 64,
    GLYPHS_SIZE = 32,
    PICTURES_MAX = 4, /* for one face, each of another width */
    PICTURE_SIDE_MAX = 32,
};

typedef struct {
    Size size;
    size_t start; /* among the set's pixels */
} Picture;

typedef struct {
    char name[TILE_NAME_SIZE]; /* empty when the glyphs say it all */
    char glyphs[GLYPHS_SIZE];  /* two columns: two narrow characters or one wide */
    uint64_t look;             /* a hash of how the glyphs look */
    int ink, ground;           /* or DEFAULT_COLOUR to leave them to the theme */
    int place;                 /* in the set as it was read, which no deal changes */
    int picture_count;
    Picture pictures[PICTURES_MAX];
} Face;

typedef struct {
    Face *faces;
    size_t capacity;
    int count;
    int16_t *pixels; /* PIXEL_CLEAR where the face's ground shows */
    size_t pixel_count, pixel_capacity;
    bool has_pictures;
    bool has_captions; /* names go on the tiles where there is room */
    bool ascii;        /* all of its text can be shown without Unicode */
} TileSet;

/* Reads a tile set. A face that is only a name gets glyphs and a picture that no other has. Free
 * the set either way. */
bool tileset_read(TileSet *set, const Asset *file, Error *error);

/* Leaves the set with exactly `faces` faces: a random choice of its own, and where it has too
 * few, some that are made up. */
void tileset_deal(TileSet *set, int faces, uint64_t seed);

void tileset_free(TileSet *set);

/* The face's largest picture that fits in `room`. It has no pixels if none does. */
Sprite face_picture(const TileSet *set, const Face *face, Size room);

/* Gives a face one more picture, and returns its pixels to be filled in at once. */
int16_t *face_add_picture(TileSet *set, Face *face, Size size);

#endif

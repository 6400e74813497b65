/* How large tiles are and what they show: the richest that the room and the terminal allow. */
#ifndef WEND_VIEWS_LINK_TILE_SHAPE_H
#define WEND_VIEWS_LINK_TILE_SHAPE_H

#include "wend/views/link/tileset.h"

/* No tile is larger than this, in pixels. */
enum { TILE_SIDE_MAX = 2 * PICTURE_SIDE_MAX };

typedef enum {
    TILE_SLAB,  /* pixels, with a gap of one above and to the left */
    TILE_CARD,  /* text in a frame, where there is no colour or no Unicode */
    TILE_CHIP,  /* one row of glyphs, with a lip below */
    TILE_STRIP, /* one row of glyphs, and no more */
} TileKind;

typedef enum { CAPTION_NONE, CAPTION_NAME_BELOW, CAPTION_GLYPHS_BESIDE } Caption;

typedef struct {
    TileKind kind;
    Size pitch;   /* from one tile to the next, in cells */
    Size picture; /* the pixels that a picture may fill; none if glyphs are shown */
    Caption caption;
    bool is_terse; /* tiles touch, so a glyph that a face repeats is written once */
} TileShape;

static inline bool tiles_have_colour(const Canvas *canvas) {
    return canvas_style(canvas, ROLE_FACES).ground != DEFAULT_COLOUR;
}

static inline bool can_show_slabs(const Canvas *canvas) {
    return tiles_have_colour(canvas) && !canvas->ascii;
}

/* The pitch of bare glyphs, which is the least. */
#define PITCH_MIN ((Size){2, 1})

static inline bool tiles_touch(const TileShape *shape) {
    return shape->pitch.width == PITCH_MIN.width;
}

bool repeats_glyph(const Face *face);

/* The richest shape whose pitch is within `room`. */
TileShape tile_shape(const TileSet *set, const Canvas *canvas, Size room);

/* Where the glyphs of the tile at `corner` start. Routes meet there. */
Point tile_centre(const TileShape *shape, Point corner);

#endif

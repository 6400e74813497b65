#include "views/link/tile_shape.h"

#include <string.h>

enum { NAME_WIDTH_MIN = 6, NAME_WIDTH_MAX = 15, NAME_PIXELS = 2, GLYPH_COLUMNS = 2 };

/* From the roomiest. A slab is a column narrower than its pitch, and must centre two glyphs. */
static const Size SLABS[] = {{11, 5}, {9, 5}, {7, 3}, {5, 3}};
static const Size CARDS[] = {{14, 7}, {10, 5}, {8, 3}, {6, 3}};
static const Size SMALL[] = {{4, 2}, {3, 2}, {4, 1}, {3, 1}, {2, 1}};

/* The first that fits, or NULL. */
static const Size *first_within(const Size *pitches, int count, Size room) {
    for (int i = 0; i < count; i++) {
        if (pitches[i].width <= room.width && pitches[i].height <= room.height) {
            return &pitches[i];
        }
    }
    return NULL;
}

/* The columns that the longest name wants, or 0 if no name is to be shown. */
static int name_width(const TileSet *set) {
    int width = 0;
    for (int i = 0; set->has_captions && i < set->count && width < NAME_WIDTH_MAX; i++) {
        width =
            max_int(width, set->faces[i].name[0] != '\0' ? text_width(_(set->faces[i].name)) : 0);
    }
    return width > GLYPH_COLUMNS || (width > 0 && set->has_pictures)
               ? min_int(width, NAME_WIDTH_MAX)
               : 0;
}

/* The most detailed picture that fits, at twice its size if that fits too. */
static Size largest_picture(const TileSet *set, Size room) {
    Size size = {0, 0};
    for (int i = 0; i < set->count; i++) {
        Size each = face_picture(set, &set->faces[i], room).size;
        size = (Size){max_int(size.width, each.width), max_int(size.height, each.height)};
    }
    int scale = 2 * size.width <= room.width && 2 * size.height <= room.height ? 2 : 1;
    return (Size){size.width * scale, size.height * scale};
}

/* Room that is left goes to a margin round the picture, and then to a lip. */
static TileShape picture_shape(const TileSet *set, Size room, int names) {
    Size space = {min_int(room.width - 1, TILE_SIDE_MAX),
                  min_int(2 * room.height, TILE_SIDE_MAX) - 1};
    Size above_name = {space.width, space.height - NAME_PIXELS};
    TileShape shape = {.kind = TILE_SLAB};
    if (names > 0 && space.width >= min_int(names, NAME_WIDTH_MIN) &&
        largest_picture(set, above_name).width > 0) {
        shape.caption = CAPTION_NAME_BELOW;
        space = above_name;
    }
    shape.picture = largest_picture(set, space);
    int spare = min_int(space.width - shape.picture.width, space.height - shape.picture.height);
    int margin = min_int(spare / 2, 1 + shape.picture.width / 12);
    Size tile = {shape.picture.width + 2 * margin, shape.picture.height + 2 * margin};
    if (shape.caption == CAPTION_NAME_BELOW) {
        int wanted = min_int(max_int(names + 2, tile.width + 2), space.width);
        tile.width += (wanted - tile.width) / 2 * 2;
        tile.height += NAME_PIXELS;
    } else if (names > 0 && tile.width + GLYPH_COLUMNS <= space.width) {
        shape.caption = CAPTION_GLYPHS_BESIDE;
        tile.width += GLYPH_COLUMNS;
    } else {
        tile.height = min_int(tile.height + 1, space.height);
    }
    shape.pitch = (Size){tile.width + 1, tile.height / 2 + 1};
    return shape;
}

bool repeats_glyph(const Face *face) {
    Span second = span_of(face->glyphs);
    Span first = text_cut_glyph(&second);
    return span_equal(first, second);
}

/* Most faces must gain by it, and none be a lone glyph that another would then look like. */
static bool can_be_terse(const TileSet *set) {
    int repeats = 0;
    for (int i = 0; i < set->count; i++) {
        if (strchr(set->faces[i].glyphs, ' ') != NULL) {
            return false;
        }
        repeats += repeats_glyph(&set->faces[i]);
    }
    return 2 * repeats > set->count;
}

TileShape tile_shape(const TileSet *set, const Canvas *canvas, Size room) {
    bool has_pixels = can_show_slabs(canvas);
    int names = name_width(set);
    if (has_pixels && canvas->theme->full_colour) {
        TileShape shape = picture_shape(set, room, names);
        if (shape.picture.width > 0) {
            return shape;
        }
    }
    const Size *pitch = has_pixels ? first_within(SLABS, COUNT_OF(SLABS), room)
                                   : first_within(CARDS, COUNT_OF(CARDS), room);
    if (pitch != NULL) {
        TileShape shape = {.kind = has_pixels ? TILE_SLAB : TILE_CARD, .pitch = *pitch};
        int widest = pitch->width + (min_int(room.width, names + 4) - pitch->width) / 2 * 2;
        if (names > 0 && max_int(widest, pitch->width) > min_int(names, NAME_WIDTH_MIN) + 1) {
            shape.caption = CAPTION_NAME_BELOW;
            shape.pitch.width = max_int(widest, pitch->width);
        }
        return shape;
    }
    pitch = first_within(SMALL, COUNT_OF(SMALL), room);
    Size small = pitch != NULL ? *pitch : PITCH_MIN;
    TileShape shape = {.kind = small.height > 1 ? TILE_CHIP : TILE_STRIP, .pitch = small};
    shape.is_terse = tiles_touch(&shape) && can_be_terse(set);
    return shape;
}

Point tile_centre(const TileShape *shape, Point corner) {
    Size pitch = shape->pitch;
    int columns = shape->kind == TILE_SLAB ? pitch.width / 2 : (pitch.width - 2) / 2;
    return (Point){corner.x + columns, corner.y + (pitch.height - 1) / 2};
}

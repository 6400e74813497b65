/* The cursor, the pick and a hint. They lie in the gap round a tile wherever there is one, so
 * that the tile can still be compared with its twins. */
#include "views/link/tile.h"
#include "wend/draw/lines.h"

enum { MOAT_PICTURE_MIN = 7 };

static int mark_colour(const Canvas *canvas, Role role) {
    Style style = canvas_style(canvas, role);
    return style.ground != DEFAULT_COLOUR ? style.ground : pixel_of_ink(style);
}

/* The pixels of the gap round a slab or a chip. */
static Rect ring_of(const TileShape *shape, Point corner) {
    Rect frame = tile_frame(shape, corner);
    return shape->kind == TILE_SLAB
               ? (Rect){frame.x, 2 * frame.y, frame.width, 2 * frame.height - 1}
               : (Rect){frame.x, 2 * frame.y + 1, frame.width, 4};
}

/* Where tiles touch, a sign may take only a gap. A terse tile has its own, for the second. */
static void put_beside(Canvas *canvas, const TileShape *shape, Point centre, Style style,
                       const wchar_t *signs) {
    wchar_t second = canvas_glyph(canvas, point_step(centre, RIGHT));
    for (int side = 0; side < 2; side++) {
        Point at = {side == 0 ? centre.x - 1 : centre.x + 2, centre.y};
        at.x -= side == 1 && shape->is_terse && second == L' ';
        if (!tiles_touch(shape) || canvas_glyph(canvas, at) == L' ') {
            canvas_put(canvas, at.x, at.y, style, signs[side]);
        }
    }
}

/* Stripes stand out from a picture of any colour, which no one colour can. */
static void draw_stripes(Canvas *canvas, Rect ring, int colour) {
    for (int y = 0; y < ring.height; y++) {
        bool is_end = y == 0 || y == ring.height - 1;
        for (int x = 0; x < ring.width; x += is_end ? 1 : ring.width - 1) {
            if ((x + y) % 2 != 0) {
                pixel_put(canvas, (Point){ring.x + x, ring.y + y}, colour);
            }
        }
    }
}

void tile_mark(Canvas *canvas, const TileShape *shape, Point corner, Role role) {
    Style style = canvas_style(canvas, role);
    bool has_ring = shape->kind != TILE_STRIP && can_show_slabs(canvas);
    if (has_ring) {
        pixels_outline(canvas, ring_of(shape, corner), mark_colour(canvas, role));
    } else if (tiles_touch(shape) || !can_show_slabs(canvas)) {
        tile_restyle(canvas, tile_inside(shape, corner), style);
    }
    if (shape->kind == TILE_SLAB) {
        draw_stripes(canvas, ring_of(shape, corner), pixel_of_ink(style));
    } else if (tiles_have_colour(canvas) && !tiles_touch(shape)) {
        put_beside(canvas, shape, tile_centre(shape, corner), style, L"><");
    }
}

void tile_fade(Canvas *canvas, const TileShape *shape, Point corner) {
    if (shape->kind == TILE_STRIP) {
        Point centre = tile_centre(shape, corner);
        canvas_fill(canvas, (Rect){corner.x, corner.y, centre.x - corner.x, 1},
                    canvas_style(canvas, ROLE_TEXT), L' ');
        canvas_fill(canvas, (Rect){centre.x + 2, corner.y, min_int(1, shape->pitch.width - 2), 1},
                    canvas_style(canvas, ROLE_TEXT), L' ');
        tile_restyle(canvas, tile_inside(shape, corner), canvas_style(canvas, ROLE_FAINT));
    }
}

static void draw_corners(Canvas *canvas, Rect ring, int colour) {
    int arm = min_int(ring.width, ring.height) / 3;
    for (int i = 0; i < 4; i++) {
        Point tip = {i % 2 * (ring.width - 1), i / 2 * (ring.height - 1)};
        pixels_fill(canvas, (Rect){ring.x + i % 2 * (ring.width - arm), ring.y + tip.y, arm, 1},
                    colour);
        pixels_fill(canvas, (Rect){ring.x + tip.x, ring.y + i / 2 * (ring.height - arm), 1, arm},
                    colour);
    }
}

static void draw_cursor_ring(Canvas *canvas, const TileShape *shape, Rect ring) {
    /* A moat keeps the ring from running into pale neighbours, if they can spare their edges. */
    bool has_margin = shape->picture.width == 0 || shape->picture.width >= MOAT_PICTURE_MIN;
    if (has_margin && shape->caption == CAPTION_NONE) {
        pixels_outline(canvas, rect_around(ring), DEFAULT_COLOUR);
    }
    pixels_outline(canvas, ring, mark_colour(canvas, ROLE_CURSOR));
    if (shape->picture.width == 0) { /* a plain white tile would just seem to have grown */
        draw_corners(canvas, ring, pixel_of_ink(canvas_style(canvas, ROLE_ACCENT)));
    }
}

static void draw_cursor_brackets(Canvas *canvas, const TileShape *shape, Point corner, Role mark) {
    bool has_colour = tiles_have_colour(canvas);
    bool is_tight = tiles_touch(shape);
    Style brackets = canvas_style(canvas, ROLE_CURSOR);
    brackets.attributes |= has_colour || is_tight ? STYLE_REVERSE : 0;
    brackets = mark != ROLE_CURSOR && has_colour ? canvas_style(canvas, mark) : brackets;
    put_beside(canvas, shape, tile_centre(shape, corner), brackets, L"[]");
    if (is_tight && mark == ROLE_CURSOR) {
        brackets.attributes |= STYLE_UNDERLINE;
        tile_restyle(canvas, tile_inside(shape, corner), brackets);
    }
}

void tile_mark_cursor(Canvas *canvas, const TileShape *shape, Point corner, Role mark) {
    bool has_ring = mark != ROLE_CURSOR && can_show_slabs(canvas);
    if (shape->kind == TILE_SLAB && has_ring) {
        draw_corners(canvas, ring_of(shape, corner), mark_colour(canvas, ROLE_CURSOR));
    } else if (shape->kind == TILE_SLAB) {
        draw_cursor_ring(canvas, shape, ring_of(shape, corner));
    } else if (shape->kind == TILE_STRIP || has_ring) {
        draw_cursor_brackets(canvas, shape, corner, mark);
    } else {
        /* In ASCII a heavy line is a row of equals signs, which is no line at all. */
        draw_frame(canvas, tile_frame(shape, corner), canvas->ascii ? LINE_LIGHT : LINE_HEAVY,
                   canvas_style(canvas, ROLE_CURSOR));
    }
}

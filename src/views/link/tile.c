#include "views/link/tile.h"

#include <string.h>

#include "wend/draw/colour.h"
#include "wend/draw/lines.h"

Style face_style(const Theme *theme, const Face *face) {
    Style style = theme_shade(theme, ROLE_FACES, face->place);
    if (face->ground == DEFAULT_COLOUR || style.ground == DEFAULT_COLOUR) {
        return style;
    }
    if (theme->full_colour) {
        bool suits = style.ink != DEFAULT_COLOUR && colour_contrast(style.ink, face->ground) >= 4.5;
        int ink = suits ? style.ink : colour_ink_for(face->ground);
        style.ink = (int16_t)(face->ink != DEFAULT_COLOUR ? face->ink : ink);
        style.ground = (int16_t)face->ground;
        return style;
    }
    /* Of the eight colours, red, blue and magenta are the dark ones. */
    int ground = colour_basic(face->ground);
    bool is_dark = ground == 1 || ground == 4 || ground == 5;
    return (Style){is_dark ? 7 : 0, (int16_t)ground, is_dark ? STYLE_BOLD : 0};
}

Rect tile_frame(const TileShape *shape, Point corner) {
    Point centre = tile_centre(shape, corner);
    if (shape->kind == TILE_CHIP || shape->kind == TILE_STRIP) {
        return (Rect){centre.x - 1, centre.y - 1, 4, 3};
    }
    int overlap = shape->kind == TILE_SLAB;
    return (Rect){corner.x, corner.y, shape->pitch.width + overlap, shape->pitch.height + overlap};
}

void tile_restyle(Canvas *canvas, Rect area, Style style) {
    for (int i = 0; i < area.width * area.height; i++) {
        Point at = {area.x + i % area.width, area.y + i / area.width};
        if (size_contains(canvas->size, at) && rect_contains(canvas->clip, at)) {
            canvas->cells[at.y * canvas->size.width + at.x].style = style;
        }
    }
}

Rect tile_inside(const TileShape *shape, Point corner) {
    Rect frame = tile_frame(shape, corner);
    return (Rect){frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2};
}

/* With eight colours there is no shadow to be had. */
static int lip_colour(const Canvas *canvas, int ground) {
    return canvas->theme->full_colour ? colour_shadow(ground) : ground;
}

static void write_name(Canvas *canvas, Rect line, Style style, const Face *face) {
    const char *name = face->name[0] != '\0' ? _(face->name) : "";
    if (strcmp(name, face->glyphs) != 0) {
        int margin = max_int(0, line.width - text_width(name)) / 2;
        int end = canvas_fit(canvas, line.x + margin, line.y, line.width, ROLE_TEXT, name);
        tile_restyle(canvas, (Rect){line.x + margin, line.y, end - line.x - margin, 1}, style);
    }
}

/* The pixels of a slab. They go to the canvas in one piece, so that no cell is drawn twice. */
typedef struct {
    Size size;
    int16_t pixels[TILE_SIDE_MAX * TILE_SIDE_MAX];
} Slab;

/* Centres a picture in `area`, as often enlarged as fits in `limit`. */
static void paint_picture(Slab *slab, Size area, Size limit, Sprite picture) {
    Size size = picture.size;
    int scale = min_int(limit.width / size.width, limit.height / size.height);
    Point from = {(area.width - scale * size.width) / 2,
                  (area.height - scale * size.height + 1) / 2};
    for (int y = 0; y < scale * size.height; y++) {
        int16_t *row = &slab->pixels[(from.y + y) * slab->size.width + from.x];
        for (int x = 0; x < scale * size.width; x++) {
            int16_t pixel = picture.pixels[y / scale * size.width + x / scale];
            row[x] = (int16_t)(pixel != PIXEL_CLEAR ? pixel : row[x]);
        }
    }
}

static void draw_slab(Canvas *canvas, const TileShape *shape, Point corner, Style style,
                      const Face *face, Sprite picture) {
    Slab slab;
    slab.size = (Size){shape->pitch.width - 1, 2 * shape->pitch.height - 1};
    bool has_name = shape->caption == CAPTION_NAME_BELOW;
    int lip = has_name ? 2 : min_int(1, slab.size.height - shape->picture.height);
    Size top = {slab.size.width, slab.size.height - lip};
    int shadow = lip_colour(canvas, style.ground);
    if (has_name && colour_contrast(shadow, COLOUR_WHITE) < 7) {
        shadow = lip_colour(canvas, shadow);
    }
    for (int i = 0; i < slab.size.width * slab.size.height; i++) {
        slab.pixels[i] = (int16_t)(i < top.width * top.height ? style.ground : shadow);
    }
    top.width -= shape->caption == CAPTION_GLYPHS_BESIDE ? 2 : 0;
    if (picture.pixels != NULL) {
        paint_picture(&slab, top, shape->picture, picture);
    }
    pixels_draw(canvas, (Rect){corner.x + 1, 2 * corner.y + 1, slab.size.width, slab.size.height},
                (Sprite){slab.size, slab.pixels});

    Point centre = tile_centre(shape, corner);
    if (picture.pixels == NULL) {
        canvas_write(canvas, centre.x, centre.y, style, face->glyphs);
    } else if (shape->caption == CAPTION_GLYPHS_BESIDE) {
        canvas_write(canvas, corner.x + 1 + top.width, centre.y, style, face->glyphs);
    }
    if (has_name) {
        if (shadow != style.ground) {
            style = (Style){(int16_t)colour_ink_for(shadow), (int16_t)shadow, 0};
        }
        write_name(canvas, (Rect){corner.x + 1, corner.y + shape->pitch.height - 1, top.width, 1},
                   style, face);
    }
}

/* Frames in ASCII would only crowd the board. */
static void fill_tile(Canvas *canvas, const TileShape *shape, Point corner, Style style,
                      wchar_t fill) {
    canvas_fill(canvas, tile_inside(shape, corner), style, fill);
    if (shape->kind == TILE_CARD && !canvas->ascii) {
        draw_frame(canvas, tile_frame(shape, corner), LINE_LIGHT, canvas_style(canvas, ROLE_FRAME));
    }
}

/* Half blocks widen a small tile into the gaps, and put it on a lip. */
static void draw_edges(Canvas *canvas, const TileShape *shape, Point centre, int ground) {
    Style edge = {(int16_t)ground, DEFAULT_COLOUR, 0};
    Style lip = {(int16_t)lip_colour(canvas, ground), DEFAULT_COLOUR, 0};
    bool is_wide = shape->pitch.width == 4;
    if (is_wide) {
        canvas_put(canvas, centre.x - 1, centre.y, edge, L'▐');
    }
    if (shape->pitch.width > 2 && (is_wide || shape->kind == TILE_STRIP)) {
        canvas_put(canvas, centre.x + 2, centre.y, is_wide ? edge : lip, L'▌');
    }
    if (shape->kind == TILE_CHIP) {
        canvas_write(canvas, centre.x - is_wide, centre.y + 1, lip, is_wide ? "▝▀▀▘" : "▀▀");
    }
}

/* Bright tiles that touch are a din. So they lie on a chequer of slates, in their livelier colour.
 */
static Style slate_style(Style style, Point at) {
    enum { DARK_SLATE = 235, LIGHT_SLATE = 237 };
    int colour =
        colour_vividness(style.ink) > colour_vividness(style.ground) ? style.ink : style.ground;
    return (Style){(int16_t)colour_readable_on(LIGHT_SLATE, colour),
                   (at.x / 2 + at.y) % 2 == 0 ? DARK_SLATE : LIGHT_SLATE, STYLE_BOLD};
}

void tile_draw(Canvas *canvas, const TileShape *shape, Point corner, const TileSet *set,
               const Face *face) {
    Style style = face_style(canvas->theme, face);
    Point centre = tile_centre(shape, corner);
    if (shape->kind == TILE_SLAB) {
        draw_slab(canvas, shape, corner, style, face, face_picture(set, face, shape->picture));
        return;
    }
    if (shape->kind == TILE_CARD) {
        Rect frame = tile_frame(shape, corner);
        fill_tile(canvas, shape, corner, style, L' ');
        if (shape->caption == CAPTION_NAME_BELOW) {
            write_name(canvas, (Rect){frame.x + 1, centre.y + 1, frame.width - 2, 1}, style, face);
        }
    } else if (shape->is_terse && canvas->theme->full_colour && style.ink != DEFAULT_COLOUR &&
               style.ground != DEFAULT_COLOUR) {
        style = slate_style(style, centre);
    } else if (style.ground != DEFAULT_COLOUR && !canvas->ascii) {
        draw_edges(canvas, shape, centre, style.ground);
    }
    canvas_write(canvas, centre.x, centre.y, style, face->glyphs);
    if (shape->is_terse && repeats_glyph(face)) {
        canvas_put(canvas, centre.x + 1, centre.y, style, L' ');
    }
}

void tile_draw_stone(Canvas *canvas, const TileShape *shape, Point corner) {
    fill_tile(canvas, shape, corner, canvas_style(canvas, ROLE_STONE), L'▓');
}

void tile_draw_back(Canvas *canvas, const TileShape *shape, Point corner) {
    enum { GROUND = 24, INK = 31 };
    static const Face back = {.glyphs = "░░", .ink = INK, .ground = GROUND};
    static const int16_t cross[] = {GROUND, INK, GROUND, INK, INK, INK, GROUND, INK, GROUND};
    if (shape->picture.width > 0) {
        draw_slab(canvas, shape, corner, face_style(canvas->theme, &back), &back,
                  (Sprite){{3, 3}, cross});
    } else if (can_show_slabs(canvas) && !tiles_touch(shape)) {
        tile_draw(canvas, shape, corner, &(TileSet){0}, &back);
    } else {
        fill_tile(canvas, shape, corner, canvas_style(canvas, ROLE_STONE), L'░');
    }
}

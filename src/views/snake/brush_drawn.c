/* Each cell is 3x3 pixels or more: room for a snake with eyes, lit from the top left. */
#include <string.h>

#include "views/snake/art.h"
#include "views/snake/brush.h"
#include "wend/draw/text.h"

/* The colours of a stencil's letters. */
typedef struct {
    const char *letters;
    int colours[4];
} Paints;

/* The square in a cell that a body always covers. */
static Rect core_of(const Plot *plot, Point cell) {
    Rect area = cell_pixels(&plot->port, cell);
    int girth = art_for(area.width)->girth;
    int gap = area.width - girth;
    return (Rect){area.x + gap / 2, area.y + (gap + 1) / 2, girth, girth};
}

/* Mirrors a stencil, and never rotates it, so that its shadow stays below or to the right. */
static void stamp(const Plot *plot, Rect box, Direction facing, const Stencil rows,
                  const Paints *paints) {
    for (int across = 0; rows[across] != NULL; across++) {
        for (int i = 0; rows[across][i] != '\0'; i++) {
            const char *letter = strchr(paints->letters, rows[across][i]);
            int along = facing == LEFT || facing == UP ? box.width - 1 - i : i;
            Point at = facing == LEFT || facing == RIGHT ? (Point){box.x + along, box.y + across}
                                                         : (Point){box.x + across, box.y + along};
            if (letter != NULL) {
                pixel_put(plot->canvas, at, paints->colours[letter - paints->letters]);
            }
        }
    }
}

static void chequers(const Plot *plot) {
    int16_t colours[FIELD_CELLS_MAX];
    Size size = plot->field->size;
    for (Point cell = {0, 0}; cell.y < size.height; cell.y++) {
        for (cell.x = 0; cell.x < size.width; cell.x++) {
            colours[cell.y * size.width + cell.x] = (int16_t)floor_colour(plot, cell);
        }
    }
    pixels_draw(plot->canvas, plot->port.pixels, (Sprite){size, colours});
}

static bool is_wall(const Field *field, Point cell, Direction side) {
    return !field_is_floor(field, point_step(cell, side));
}

static void wall(const Plot *plot, Point cell) {
    Canvas *canvas = plot->canvas;
    Tones tones = tones_of(canvas->theme, canvas_style(canvas, ROLE_WALL).ground);
    Rect area = cell_pixels(&plot->port, cell);
    pixels_fill(canvas, area, tones.plain);
    if (!is_wall(plot->field, cell, UP)) {
        pixels_fill(canvas, (Rect){area.x, area.y, area.width, 1}, tones.light);
    }
    if (!is_wall(plot->field, cell, RIGHT)) {
        pixels_fill(canvas, (Rect){area.x + area.width - 1, area.y, 1, area.height}, tones.dark);
    }
    if (!is_wall(plot->field, cell, DOWN)) {
        pixels_fill(canvas, (Rect){area.x, area.y + area.height - 1, area.width, 1}, tones.dark);
    }
}

static void food(const Plot *plot, Point cell, int worth) {
    const Theme *theme = plot->canvas->theme;
    Tones tones = tones_of(theme, colour_of_fruit(theme, worth));
    Rect core = core_of(plot, cell);
    core.y--;
    stamp(plot, core, RIGHT, art_for(plot->port.pitch)->fruit,
          &(Paints){"prqg",
                    {tones.light, tones.plain, tones.dark, colour_for_basic(theme, BASIC_GREEN)}});
    Point beside = {core.x + core.width + 1, (core.y + core.height) / 2};
    if (worth > PLAIN_WORTH && rect_contains(viewport_area(&plot->port), beside)) {
        paint_glyph(plot->canvas, beside, ink_style(tones.plain), worth_digit(worth));
    }
}

/* A ring fills its cell. A badge takes a whole row of characters for its letters, and half a row
 * above and below, so it overhangs a small cell. */
static void token(const Plot *plot, Point cell, Token token) {
    Canvas *canvas = plot->canvas;
    Rect area = cell_pixels(&plot->port, cell);
    Point middle = cell_middle(&plot->port, cell);
    Tones tones = tones_of(canvas->theme, token.style.ground);
    if (token.is_hollow) {
        pixels_fill(canvas, (Rect){area.x - 1, area.y, area.width + 2, area.height}, tones.plain);
        pixels_fill(canvas, (Rect){area.x, area.y - 1, area.width, area.height + 2}, tones.plain);
        pixels_fill(canvas, area, BASIC_BLACK);
        pixels_fill(canvas, (Rect){area.x + 1, area.y + 1, area.width - 2, area.height - 2},
                    tones.light);
        return;
    }
    pixels_fill(canvas, (Rect){middle.x, 2 * middle.y - 1, 2, 4}, tones.plain);
    canvas_write(canvas, middle.x - 1, middle.y, token.style, label(" %s ", token.letters).text);
}

static void plan(const Plot *plot, const Piece *piece) {
    Rect core = core_of(plot, piece->cell);
    int middle = (core.width - 1) / 2;
    pixel_put(plot->canvas, (Point){core.x + middle, core.y + middle}, pixel_of_ink(piece->style));
}

/* A length of body, with its shadow along the lower or the right side. */
static void tube(const Plot *plot, Rect rect, bool is_across, Tones tones) {
    pixels_fill(plot->canvas, rect, tones.plain);
    pixels_fill(plot->canvas,
                is_across ? (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}
                          : (Rect){rect.x + rect.width - 1, rect.y, 1, rect.height},
                tones.dark);
}

/* Joins the core to one edge of its cell. */
static void arm(const Plot *plot, const Piece *piece, Direction direction) {
    Rect area = cell_pixels(&plot->port, piece->cell);
    Rect core = core_of(plot, piece->cell);
    int right = core.x + core.width;
    int bottom = core.y + core.height;
    const Rect arms[] = {
        [UP] = {core.x, area.y, core.width, core.y - area.y},
        [RIGHT] = {right, core.y, area.x + area.width - right, core.height},
        [DOWN] = {core.x, bottom, core.width, area.y + area.height - bottom},
        [LEFT] = {area.x, core.y, core.x - area.x, core.height},
    };
    if (arms[direction].width > 0 && arms[direction].height > 0) {
        tube(plot, arms[direction], direction == LEFT || direction == RIGHT, piece->tones);
    }
}

/* The core of a segment. Each side that no arm leaves is an edge, and a bend is rounded. */
static void joint(const Plot *plot, const Piece *piece, Rect core) {
    int last = core.width - 1;
    bool is_round = piece->ahead != opposite(piece->behind) && core.width > 2;
    Point corner = {piece_has_arm(piece, LEFT) ? last : 0, piece_has_arm(piece, UP) ? last : 0};
    int16_t pixels[PITCH_MAX * PITCH_MAX];
    for (Point at = {0, 0}; at.y <= last; at.y++) {
        for (at.x = 0; at.x <= last; at.x++) {
            bool is_dark = (at.x == last && (at.y == last || !piece_has_arm(piece, RIGHT))) ||
                           (at.y == last && !piece_has_arm(piece, DOWN));
            int colour = is_dark ? piece->tones.dark : piece->tones.plain;
            pixels[at.y * core.width + at.x] =
                (int16_t)(is_round && point_equal(at, corner) ? PIXEL_CLEAR : colour);
        }
    }
    pixels_draw(plot->canvas, core, (Sprite){{core.width, core.height}, pixels});
}

static void body(const Plot *plot, const Piece *piece) {
    const Art *art = art_for(plot->port.pitch);
    Rect core = core_of(plot, piece->cell);
    Paints paints = {"lbd", {piece->tones.light, piece->tones.plain, piece->tones.dark}};
    arm(plot, piece, piece->ahead);
    if (piece->is_tail) {
        stamp(plot, core, piece->ahead, art->tail, &paints);
        return;
    }
    arm(plot, piece, piece->behind);
    joint(plot, piece, core);
    if (piece->ahead == opposite(piece->behind)) {
        stamp(plot, core, piece->ahead, art->mark, &paints);
    }
}

static void head(const Plot *plot, const Piece *piece) {
    const Theme *theme = plot->canvas->theme;
    const Art *art = art_for(plot->port.pitch);
    int white = piece->is_dead ? piece->style.ink : colour_for_basic(theme, BASIC_WHITE);
    int pupil = piece->is_dead ? white : colour_for_basic(theme, BASIC_BLACK);
    int tongue = piece->smells_food ? colour_for_basic(theme, BASIC_RED) : PIXEL_CLEAR;
    int side = art->girth;
    while (art->head[side] != NULL) {
        side++;
    }
    Rect core = core_of(plot, piece->cell);
    Rect box = {core.x - (side - art->girth) / 2, core.y - (side - art->girth + 1) / 2, side, side};
    if (!piece->is_tail) {
        arm(plot, piece, piece->behind);
        joint(plot, piece, core);
    }
    stamp(plot, box, piece->ahead, art->head,
          &(Paints){"hwkt", {piece->style.ground, white, pupil, tongue}});
}

const Brush DRAWN_BRUSH = {chequers, wall, food, token, plan, body, head};

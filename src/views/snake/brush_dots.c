/* Each cell is one pixel, so all must be told by colour. */
#include "views/snake/brush.h"

static void put(const Easel *easel, Point cell, int colour) {
    pixels_fill(easel->canvas, cell_pixels(&easel->port, cell), colour);
}

static void bare_floor(const Easel *easel) {
    pixels_fill(easel->canvas, easel->port.pixels, floor_colour(easel, (Point){0, 0}));
}

static void wall(const Easel *easel, Point cell) {
    put(easel, cell, canvas_style(easel->canvas, ROLE_WALL).ground);
}

/* A berry, with a stalk at its upper right. */
static void food(const Easel *easel, Point cell) {
    Point at = cell_middle(&easel->port, cell);
    bool is_upper = cell_pixels(&easel->port, cell).y % 2 == 0;
    put(easel, cell, canvas_style(easel->canvas, ROLE_FOOD).ground);
    paint_on_floor(easel, (Point){at.x + 1, at.y - is_upper},
                   ink_style(colour_for_basic(easel->canvas->theme, BASIC_GREEN)),
                   is_upper ? L',' : L'´');
}

static void plan(const Easel *easel, const Piece *piece) {
    int ground = floor_colour(easel, (Point){0, 0});
    int ink = piece->style.ink;
    if (easel->canvas->theme->full_colour) {
        put(easel, piece->cell, colour_between(easel->canvas->theme, ink, ground, 55));
    } else if ((piece->cell.x + piece->cell.y) % 2 == 0) {
        put(easel, piece->cell, BASIC_WHITE);
    }
}

/* Coils touch, so each straight run has a tone of its own: rows take two tones in turn, and so do
 * columns. Runs that lie side by side are then always one light and one dark. */
static void body(const Easel *easel, const Piece *piece) {
    const Theme *theme = easel->canvas->theme;
    bool is_across = piece->behind == LEFT || piece->behind == RIGHT;
    bool is_odd = (is_across ? piece->cell.y : piece->cell.x) % 2 != 0;
    Tones tones = piece->tones;
    int across = is_odd ? tones.light : tones.plain;
    int upright = is_odd ? colour_between(theme, tones.plain, tones.light, 50) : tones.dark;
    int colour = is_across ? across : upright;
    put(easel, piece->cell, is_odd && !theme->full_colour ? BASIC_CYAN : colour);
}

static void head(const Easel *easel, const Piece *piece) {
    const Theme *theme = easel->canvas->theme;
    int alive = theme->full_colour ? colour_against_floor(theme) : piece->style.ground;
    put(easel, piece->cell, piece->is_dead ? piece->style.ink : alive);
}

const Brush DOT_BRUSH = {bare_floor, wall, food, plan, body, head};

/* Each cell is one pixel, so all must be told by colour. */
#include "views/snake/brush.h"

static void put(const Plot *plot, Point cell, int colour) {
    pixels_fill(plot->canvas, cell_pixels(&plot->port, cell), colour);
}

static void bare_floor(const Plot *plot) {
    pixels_fill(plot->canvas, plot->port.pixels, floor_colour(plot, (Point){0, 0}));
}

static void wall(const Plot *plot, Point cell) {
    put(plot, cell, canvas_style(plot->canvas, ROLE_WALL).ground);
}

/* A berry, with a stalk at its upper right, or its worth there. */
static void food(const Plot *plot, Point cell, int worth) {
    Point at = cell_middle(&plot->port, cell);
    bool is_upper = cell_pixels(&plot->port, cell).y % 2 == 0;
    int colour = colour_of_fruit(plot->canvas->theme, worth);
    put(plot, cell, colour);
    if (worth > PLAIN_WORTH) {
        paint_on_floor(plot, (Point){at.x + 1, at.y}, ink_style(colour), worth_digit(worth));
        return;
    }
    paint_on_floor(plot, (Point){at.x + 1, at.y - is_upper},
                   ink_style(colour_for_basic(plot->canvas->theme, BASIC_GREEN)),
                   is_upper ? L',' : L'´');
}

/* Its letters stand beside it. */
static void token(const Plot *plot, Point cell, Token token) {
    Point at = cell_middle(&plot->port, cell);
    put(plot, cell, token.style.ground);
    for (int i = 0; i < 2; i++) {
        paint_on_floor(plot, (Point){at.x + 1 + i, at.y}, ink_style(token.style.ground),
                       (wchar_t)token.letters[i]);
    }
}

static void plan(const Plot *plot, const Piece *piece) {
    int ground = floor_colour(plot, (Point){0, 0});
    int ink = piece->style.ink;
    if (plot->canvas->theme->full_colour) {
        put(plot, piece->cell, colour_between(plot->canvas->theme, ink, ground, 55));
    } else if ((piece->cell.x + piece->cell.y) % 2 == 0) {
        put(plot, piece->cell, BASIC_WHITE);
    }
}

/* Coils touch, so each straight run has a tone of its own: rows take two tones in turn, and so do
 * columns. Runs that lie side by side are then always one light and one dark. */
static void body(const Plot *plot, const Piece *piece) {
    const Theme *theme = plot->canvas->theme;
    bool is_across = piece->behind == LEFT || piece->behind == RIGHT;
    bool is_odd = (is_across ? piece->cell.y : piece->cell.x) % 2 != 0;
    Tones tones = piece->tones;
    int across = is_odd ? tones.light : tones.plain;
    int upright = is_odd ? colour_between(theme, tones.plain, tones.light, 50) : tones.dark;
    int colour = is_across ? across : upright;
    put(plot, piece->cell, is_odd && !theme->full_colour ? BASIC_CYAN : colour);
}

static void head(const Plot *plot, const Piece *piece) {
    const Theme *theme = plot->canvas->theme;
    int alive = theme->full_colour ? colour_against_floor(theme) : piece->style.ground;
    put(plot, piece->cell, piece->is_dead ? piece->style.ink : alive);
}

const Brush DOT_BRUSH = {bare_floor, wall, food, token, plan, body, head};

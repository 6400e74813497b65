/* Each cell is two characters, or 2x2 pixels. A body is one pixel thick, which leaves a gap between
 * coils. This is the size that a step's bytes are counted at, and each change of colour costs about
 * twenty, so the two characters of a cell always share a style. */
#include "views/snake/brush.h"
#include "wend/draw/colour.h"
#include "wend/draw/lines.h"

static void put(const Plot *plot, Point cell, Style style, wchar_t left, wchar_t right) {
    Rect area = cell_pixels(&plot->port, cell);
    canvas_put(plot->canvas, area.x, area.y / 2, style, left);
    canvas_put(plot->canvas, area.x + 1, area.y / 2, style, right);
}

static Style on_floor(const Plot *plot, Point cell, int ink) {
    return (Style){(int16_t)ink, (int16_t)floor_colour(plot, cell), 0};
}

static void chequers(const Plot *plot) {
    Point corner = {plot->port.cells.x, plot->port.cells.y};
    Cell one = {.glyph = L' ', .style = on_floor(plot, corner, DEFAULT_COLOUR)};
    Cell other = {.glyph = L' ',
                  .style = on_floor(plot, point_step(corner, RIGHT), DEFAULT_COLOUR)};
    const Cell squares[] = {one, one, other, other, other, other, one, one};
    canvas_repeat(plot->canvas, viewport_area(&plot->port), squares, (Size){4, 2});
}

static void wall(const Plot *plot, Point cell) {
    put(plot, cell, canvas_style(plot->canvas, ROLE_WALL), L' ', L' ');
}

/* Two cherries, whose stalks meet in the cell above. One gives way to a higher worth. */
static void food(const Plot *plot, Point cell, int worth) {
    Point at = cell_middle(&plot->port, cell);
    Style stalk = ink_style(BASIC_GREEN);
    put(plot, cell, on_floor(plot, cell, colour_of_fruit(plot->canvas->theme, worth)), L'●',
        worth > PLAIN_WORTH ? worth_digit(worth) : L'●');
    if (!plot->is_crowded) {
        paint_on_floor(plot, (Point){at.x, at.y - 1}, stalk, L'/');
        paint_on_floor(plot, (Point){at.x + 1, at.y - 1}, stalk, L'\\');
    }
}

static void token(const Plot *plot, Point cell, Token token) {
    put(plot, cell, token.style, (wchar_t)token.letters[0], (wchar_t)token.letters[1]);
}

/* Like a body it flattens the chequers, so that all of it is one style. */
static void plan(const Plot *plot, const Piece *piece) {
    put(plot, piece->cell, on_floor(plot, (Point){0, 0}, piece->style.ink),
        line_joint(piece->ahead, piece->behind), piece_has_arm(piece, RIGHT) ? L'─' : L' ');
}

/* Whether the floor's colour will do as an ink on `ground`, and for eyes. */
static bool floor_is_ink(const Plot *plot, int ground) {
    int floor = floor_colour(plot, (Point){0, 0});
    return plot->is_crowded && floor != DEFAULT_COLOUR && colour_ink_for(floor) == COLOUR_WHITE &&
           colour_ink_for(ground) == COLOUR_BLACK;
}

/* The lower left pixel is always body. The cells below and to the left reach out to it. It
 * flattens the chequers, so that a length of body is all one style. In a crowd it is
 * drawn as floor on body, which is the style of its head too. */
static void body(const Plot *plot, const Piece *piece) {
    Style style = on_floor(plot, (Point){0, 0}, piece->style.ground);
    bool rises = piece_has_arm(piece, UP);
    bool reaches = piece_has_arm(piece, RIGHT);
    if (floor_is_ink(plot, style.ink)) {
        put(plot, piece->cell, (Style){style.ground, style.ink, 0}, rises ? L' ' : L'▀',
            reaches ? L'▀' : L'█');
    } else {
        put(plot, piece->cell, style, rises ? L'█' : L'▄', reaches ? L'▄' : L' ');
    }
}

static void head(const Plot *plot, const Piece *piece) {
    static const wchar_t *const faces[] = {
        [UP] = L"''", [RIGHT] = L" :", [DOWN] = L"..", [LEFT] = L": "};
    static const wchar_t *const gaping[] = {
        [UP] = L"\\/", [RIGHT] = L":<", [DOWN] = L"/\\", [LEFT] = L">:"};
    const wchar_t *face = piece->smells_food ? gaping[piece->ahead] : faces[piece->ahead];
    face = piece->is_dead ? L"××" : face;
    Style style = piece->style;
    if (!piece->is_dead && floor_is_ink(plot, style.ground)) {
        style.ink = (int16_t)floor_colour(plot, (Point){0, 0});
    }
    put(plot, piece->cell, style, face[0], face[1]);
}

const Brush PAIR_BRUSH = {chequers, wall, food, token, plan, body, head};

/* Each cell is two characters, or 2x2 pixels. A body is one pixel thick, which leaves a gap between
 * coils. This is the size that a step's bytes are counted at, and each change of colour costs about
 * twenty, so the two characters of a cell always share a style. */
#include "views/snake/brush.h"
#include "wend/draw/lines.h"

static void put(const Easel *easel, Point cell, Style style, wchar_t left, wchar_t right) {
    Rect area = cell_pixels(&easel->port, cell);
    canvas_put(easel->canvas, area.x, area.y / 2, style, left);
    canvas_put(easel->canvas, area.x + 1, area.y / 2, style, right);
}

static Style on_floor(const Easel *easel, Point cell, int ink) {
    return (Style){(int16_t)ink, (int16_t)floor_colour(easel, cell), 0};
}

static void chequers(const Easel *easel) {
    Rect cells = easel->port.cells;
    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            put(easel, cell, on_floor(easel, cell, DEFAULT_COLOUR), L' ', L' ');
        }
    }
}

static void wall(const Easel *easel, Point cell) {
    put(easel, cell, canvas_style(easel->canvas, ROLE_WALL), L' ', L' ');
}

/* Two cherries, whose stalks meet in the cell above. */
static void food(const Easel *easel, Point cell) {
    Point at = cell_middle(&easel->port, cell);
    Style stalk = ink_style(colour_for_basic(easel->canvas->theme, BASIC_GREEN));
    put(easel, cell, on_floor(easel, cell, canvas_style(easel->canvas, ROLE_FOOD).ground), L'●',
        L'●');
    paint_on_floor(easel, (Point){at.x, at.y - 1}, stalk, L'/');
    paint_on_floor(easel, (Point){at.x + 1, at.y - 1}, stalk, L'\\');
}

static void plan(const Easel *easel, const Piece *piece) {
    put(easel, piece->cell, on_floor(easel, piece->cell, piece->style.ink),
        line_joint(piece->ahead, piece->behind), piece_has_arm(piece, RIGHT) ? L'─' : L' ');
}

/* The lower left pixel is always body. The cells below and to the left reach out to it. It
 * flattens the chequers, so that a length of body is all one style. */
static void body(const Easel *easel, const Piece *piece) {
    Style style = on_floor(easel, (Point){0, 0}, piece->style.ground);
    put(easel, piece->cell, style, piece_has_arm(piece, UP) ? L'█' : L'▄',
        piece_has_arm(piece, RIGHT) ? L'▄' : L' ');
}

static void head(const Easel *easel, const Piece *piece) {
    static const wchar_t *const faces[] = {
        [UP] = L"''", [RIGHT] = L" :", [DOWN] = L"..", [LEFT] = L": "};
    static const wchar_t *const gaping[] = {
        [UP] = L"\\/", [RIGHT] = L":<", [DOWN] = L"/\\", [LEFT] = L">:"};
    const wchar_t *face = piece->smells_food ? gaping[piece->ahead] : faces[piece->ahead];
    face = piece->is_dead ? L"××" : face;
    put(easel, piece->cell, piece->style, face[0], face[1]);
}

const Brush PAIR_BRUSH = {chequers, wall, food, plan, body, head};

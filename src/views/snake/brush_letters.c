/* Each cell is a pair of ASCII characters, repeated to fill a larger one. */
#include "views/snake/brush.h"
#include "wend/draw/lines.h"

static void fill(const Easel *easel, Point cell, Style style, const char pair[2]) {
    Rect area = cell_pixels(&easel->port, cell);
    for (int y = area.y / 2; y < (area.y + area.height) / 2; y++) {
        for (int x = 0; x < area.width; x++) {
            canvas_put(easel->canvas, area.x + x, y, style, (wchar_t)pair[x % 2]);
        }
    }
}

static void wall(const Easel *easel, Point cell) {
    fill(easel, cell, canvas_style(easel->canvas, ROLE_WALL),
         has_colour(easel->canvas) ? "  " : "##");
}

static void food(const Easel *easel, Point cell) {
    fill(easel, cell, canvas_style(easel->canvas, ROLE_FOOD), "()");
}

/* A line from the middle of the cell to the edge of each neighbour that it joins. */
static void line_through(const Easel *easel, const Piece *piece) {
    Canvas *canvas = easel->canvas;
    Rect clip = canvas->clip;
    Rect area = cell_pixels(&easel->port, piece->cell);
    Point middle = cell_middle(&easel->port, piece->cell);
    canvas->clip = (Rect){area.x, area.y / 2, area.width, area.height / 2};
    canvas_fill(canvas, canvas->clip, piece->style, L' ');
    for (Direction arm = UP; arm <= LEFT; arm++) {
        if (piece_has_arm(piece, arm)) {
            draw_line(canvas, middle, cell_middle(&easel->port, point_step(piece->cell, arm)),
                      LINE_LIGHT, piece->style);
        }
    }
    canvas->clip = clip;
}

static void body(const Easel *easel, const Piece *piece) {
    const char *straight = piece_has_arm(piece, UP) ? "||" : "==";
    if (piece->mark != 0) {
        line_through(easel, piece);
    } else {
        fill(easel, piece->cell, piece->style,
             piece->ahead == opposite(piece->behind) ? straight : "[]");
    }
}

static void head(const Easel *easel, const Piece *piece) {
    static const char *const noses[] = {
        [UP] = "/\\", [RIGHT] = ":>", [DOWN] = "\\/", [LEFT] = "<:"};
    char marked[2] = {piece->mark, piece->mark};
    marked[piece->ahead != LEFT] = "^>v<"[piece->ahead];
    const char *face = piece->mark != 0 ? marked : noses[piece->ahead];
    fill(easel, piece->cell, piece->style, piece->is_dead ? "XX" : face);
}

const Brush LETTER_BRUSH = {NULL, wall, food, line_through, body, head};

/* Each cell is a pair of ASCII characters, repeated to fill a larger one. */
#include "views/snake/brush.h"
#include "wend/draw/lines.h"

static void fill(const Plot *plot, Point cell, Style style, const char pair[2]) {
    Rect area = cell_pixels(&plot->port, cell);
    for (int y = area.y / 2; y < (area.y + area.height) / 2; y++) {
        for (int x = 0; x < area.width; x++) {
            canvas_put(plot->canvas, area.x + x, y, style, (wchar_t)pair[x % 2]);
        }
    }
}

static void wall(const Plot *plot, Point cell) {
    fill(plot, cell, canvas_style(plot->canvas, ROLE_WALL), has_colour(plot->canvas) ? "  " : "##");
}

static void food(const Plot *plot, Point cell, int worth) {
    Style style = canvas_style(plot->canvas, ROLE_FOOD);
    if (worth == PLAIN_WORTH) {
        fill(plot, cell, style, "()");
        return;
    }
    style = ink_style(colour_of_fruit(plot->canvas->theme, worth));
    style.attributes = STYLE_BOLD;
    fill(plot, cell, style, (char[]){'$', (char)worth_digit(worth)});
}

static void token(const Plot *plot, Point cell, Token token) {
    fill(plot, cell, token.style, token.letters);
}

/* A line from the middle of the cell to the edge of each neighbour that it joins. */
static void line_through(const Plot *plot, const Piece *piece) {
    Canvas *canvas = plot->canvas;
    Rect clip = canvas->clip;
    Rect area = cell_pixels(&plot->port, piece->cell);
    Point middle = cell_middle(&plot->port, piece->cell);
    canvas->clip = (Rect){area.x, area.y / 2, area.width, area.height / 2};
    canvas_fill(canvas, canvas->clip, piece->style, L' ');
    for (Direction arm = UP; arm <= LEFT; arm++) {
        if (piece_has_arm(piece, arm)) {
            draw_line(canvas, middle, cell_middle(&plot->port, point_step(piece->cell, arm)),
                      LINE_LIGHT, piece->style);
        }
    }
    canvas->clip = clip;
}

static void body(const Plot *plot, const Piece *piece) {
    const char *straight = piece_has_arm(piece, UP) ? "||" : "==";
    if (piece->mark != 0) {
        line_through(plot, piece);
    } else {
        fill(plot, piece->cell, piece->style,
             piece->ahead == opposite(piece->behind) ? straight : "[]");
    }
}

static void head(const Plot *plot, const Piece *piece) {
    static const char *const noses[] = {
        [UP] = "/\\", [RIGHT] = ":>", [DOWN] = "\\/", [LEFT] = "<:"};
    char marked[2] = {piece->mark, piece->mark};
    marked[piece->ahead != LEFT] = "^>v<"[piece->ahead];
    const char *face = piece->mark != 0 ? marked : noses[piece->ahead];
    fill(plot, piece->cell, piece->style, piece->is_dead ? "XX" : face);
}

const Brush LETTER_BRUSH = {NULL, wall, food, token, line_through, body, head};

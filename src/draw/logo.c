#include "wend/draw/logo.h"

/* '#' is body, '@' the head and '*' food. */
static const char *const PICTURE[LOGO_HEIGHT] = {
    // clang-format off
    "#...#..............#@.*",
    "#...#.####.####....#...",
    "#.#.#.#..#.#..#.####...",
    "#.#.#.####.#..#.#..#...",
    "#.#.#.#....#..#.#..#...",
    "#####.####.#..#.####...",
    // clang-format on
};

void draw_logo(Canvas *canvas, Point corner) {
    bool coloured = canvas_style(canvas, ROLE_BODY).ground != DEFAULT_COLOUR;
    for (int y = 0; y < LOGO_HEIGHT; y++) {
        for (int x = 0; PICTURE[y][x] != '\0'; x++) {
            Point at = {corner.x + 2 * x, corner.y + y};
            if (PICTURE[y][x] == '#') {
                canvas_write(canvas, at.x, at.y, theme_shade(canvas->theme, ROLE_BODY, (x + y) / 2),
                             coloured ? "  " : "[]");
            } else if (PICTURE[y][x] == '@') {
                canvas_text(canvas, at.x, at.y, ROLE_HEAD, coloured ? " :" : ":>");
            } else if (PICTURE[y][x] == '*') {
                canvas_text(canvas, at.x, at.y, ROLE_FOOD, "()");
            }
        }
    }
}

#include "wend/draw/lines.h"

/* A character's place is the set of its arms, one bit for each Direction. */
static const wchar_t *const GLYPHS[] = {
    [LINE_LIGHT] = L" ╵╶╰╷│╭├╴╯─┴╮┤┬┼",
    [LINE_HEAVY] = L" ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋",
};

static unsigned arm(Direction direction) {
    return 1U << (unsigned)direction;
}

wchar_t line_joint(Direction a, Direction b) {
    return GLYPHS[LINE_LIGHT][arm(a) | arm(b)];
}

static void add_arm(Canvas *canvas, Point at, Direction direction, LineWeight weight, Style style) {
    const wchar_t *glyphs = GLYPHS[weight];
    wchar_t there = canvas_glyph(canvas, at);
    const wchar_t *known = there != WIDE_TAIL ? wcschr(glyphs, there) : NULL;
    unsigned arms = known != NULL ? (unsigned)(known - glyphs) : 0;
    canvas_put(canvas, at.x, at.y, style, glyphs[arms | arm(direction)]);
}

void draw_line(Canvas *canvas, Point from, Point to, LineWeight weight, Style style) {
    Direction across = to.x > from.x ? RIGHT : LEFT;
    Direction along = to.y > from.y ? DOWN : UP;
    while (!point_equal(from, to)) {
        Direction direction = from.x != to.x ? across : along;
        add_arm(canvas, from, direction, weight, style);
        from = point_step(from, direction);
        add_arm(canvas, from, opposite(direction), weight, style);
    }
}

void draw_frame(Canvas *canvas, Rect rect, LineWeight weight, Style style) {
    const wchar_t *glyphs = GLYPHS[weight];
    int right = rect.x + rect.width - 1;
    int bottom = rect.y + rect.height - 1;
    for (int y = rect.y; y <= bottom; y++) {
        bool is_end = y == rect.y || y == bottom;
        unsigned upright = (y > rect.y ? arm(UP) : 0) | (y < bottom ? arm(DOWN) : 0);
        if (is_end) {
            canvas_fill(canvas, (Rect){rect.x, y, rect.width, 1}, style,
                        glyphs[arm(LEFT) | arm(RIGHT)]);
        }
        canvas_put(canvas, rect.x, y, style, glyphs[upright | (is_end ? arm(RIGHT) : 0)]);
        canvas_put(canvas, right, y, style, glyphs[upright | (is_end ? arm(LEFT) : 0)]);
    }
}

#include "wend/draw/canvas.h"

#include <stdlib.h>

#include "wend/base/memory.h"

void canvas_reset(Canvas *canvas, Size size, const Theme *theme, bool ascii) {
    int count = size.width * size.height;
    canvas->cells = reserve(canvas->cells, &canvas->capacity, (size_t)count, sizeof(Cell));
    canvas->size = size;
    canvas->clip = canvas_area(canvas);
    canvas->theme = theme;
    canvas->ascii = ascii;
    for (int i = 0; i < count; i++) {
        canvas->cells[i] = BLANK_CELL;
    }
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    *canvas = (Canvas){0};
}

wchar_t canvas_glyph(const Canvas *canvas, Point at) {
    return size_contains(canvas->size, at) ? canvas->cells[at.y * canvas->size.width + at.x].glyph
                                           : L' ';
}

static bool is_drawable(const Canvas *canvas, Point at) {
    return size_contains(canvas->size, at) && rect_contains(canvas->clip, at);
}

int canvas_put(Canvas *canvas, int x, int y, Style style, wchar_t glyph) {
    int width = max_int(0, wcwidth(glyph));
    if (width == 0 || !is_drawable(canvas, (Point){x, y}) ||
        !is_drawable(canvas, (Point){x + width - 1, y})) {
        return x + width;
    }
    /* Half a wide character cannot be shown, so the other half goes too. */
    Cell *cell = &canvas->cells[y * canvas->size.width + x];
    if (cell->glyph == WIDE_TAIL) {
        cell[-1].glyph = L' ';
    }
    if (canvas_glyph(canvas, (Point){x + width, y}) == WIDE_TAIL) {
        cell[width].glyph = L' ';
    }
    cell[width - 1] = (Cell){WIDE_TAIL, style};
    cell[0] = (Cell){glyph, style};
    return x + width;
}

int canvas_write(Canvas *canvas, int x, int y, Style style, const char *text) {
    for (Span rest = span_of(text); rest.length > 0;) {
        x = canvas_put(canvas, x, y, style, text_next(&rest));
    }
    return x;
}

int canvas_text(Canvas *canvas, int x, int y, Role role, const char *text) {
    return canvas_write(canvas, x, y, canvas_style(canvas, role), text);
}

int canvas_fit(Canvas *canvas, int x, int y, int width, Role role, const char *text) {
    if (text_width(text) <= width) {
        return canvas_text(canvas, x, y, role, text);
    }
    int end = x + width - 1;
    Span rest = span_of(text);
    for (wchar_t letter = text_next(&rest); x + wcwidth(letter) <= end; letter = text_next(&rest)) {
        x = canvas_put(canvas, x, y, canvas_style(canvas, role), letter);
    }
    return width > 0 ? canvas_put(canvas, x, y, canvas_style(canvas, role), L'…') : x;
}

void canvas_centre(Canvas *canvas, int y, Role role, const char *text) {
    int width = min_int(text_width(text), canvas->size.width);
    canvas_fit(canvas, (canvas->size.width - width) / 2, y, width, role, text);
}

void canvas_fill(Canvas *canvas, Rect rect, Style style, wchar_t glyph) {
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            canvas_put(canvas, x, y, style, glyph);
        }
    }
}

void canvas_to_ascii(Canvas *canvas) {
    static const wchar_t unicode[] = L"─╴╶━╸╺│╵╷┃╹╻╭╮╰╯├┤┬┴┼┏┓┗┛▐▌·…‹›←→↑↓◀▶▲▼●•▓░×";
    static const char nearest[] = "---===||||||+++++++++++++  -~<><>^v<>^vo*#:x";
    _Static_assert(COUNT_OF(unicode) == COUNT_OF(nearest), "one stand-in for each character");
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
        wchar_t *glyph = &canvas->cells[i].glyph;
        if (*glyph == WIDE_TAIL) {
            *glyph = L' ';
        } else if (*glyph > L'~') {
            const wchar_t *known = wcschr(unicode, *glyph);
            *glyph = known != NULL ? (wchar_t)(unsigned char)nearest[known - unicode] : L'?';
        }
    }
}

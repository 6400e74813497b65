#include "wend/draw/canvas.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "wend/base/memory.h"

void canvas_reset(Canvas *canvas, Size size, const Theme *theme, bool ascii) {
    int count = size.width * size.height;
    canvas->cells = reserve(canvas->cells, &canvas->capacity, (size_t)count, sizeof(Cell));
    canvas->size = size;
    canvas->clip = canvas_area(canvas);
    canvas->theme = theme;
    canvas->ascii = ascii;
    canvas->marks_count = 0;
    for (int i = 0; i < count; i++) {
        canvas->cells[i] = BLANK_CELL;
    }
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    free(canvas->marks);
    *canvas = (Canvas){0};
}

void canvas_copy(Canvas *to, const Canvas *from) {
    assert(to->size.width == from->size.width && to->size.height == from->size.height);
    memcpy(to->cells, from->cells, sizeof(Cell) * (size_t)(to->size.width * to->size.height));
    to->marks = reserve(to->marks, &to->marks_capacity, from->marks_count, sizeof(Marks));
    for (to->marks_count = 0; to->marks_count < from->marks_count; to->marks_count++) {
        to->marks[to->marks_count] = from->marks[to->marks_count];
    }
}

wchar_t canvas_glyph(const Canvas *canvas, Point at) {
    return size_contains(canvas->size, at) ? canvas->cells[at.y * canvas->size.width + at.x].glyph
                                           : L' ';
}

static Cell *cell_at(const Canvas *canvas, Point at) {
    return &canvas->cells[at.y * canvas->size.width + at.x];
}

Marks canvas_marks(const Canvas *canvas, Point at) {
    int place = size_contains(canvas->size, at) ? cell_at(canvas, at)->marks : 0;
    return place > 0 ? canvas->marks[place - 1] : (Marks){L""};
}

static bool is_drawable(const Canvas *canvas, Point at) {
    return size_contains(canvas->size, at) && rect_contains(canvas->clip, at);
}

static void add_mark(Canvas *canvas, Point at, wchar_t mark) {
    at.x -= canvas_glyph(canvas, at) == WIDE_TAIL;
    if (!is_drawable(canvas, at) || canvas->marks_count == UINT16_MAX) {
        return;
    }
    Cell *cell = cell_at(canvas, at);
    if (cell->marks == 0) {
        canvas->marks =
            reserve(canvas->marks, &canvas->marks_capacity, canvas->marks_count + 1, sizeof(Marks));
        canvas->marks[canvas->marks_count++] = (Marks){L""};
        cell->marks = (uint16_t)canvas->marks_count;
    }
    wchar_t *marks = canvas->marks[cell->marks - 1].text;
    if (wcslen(marks) < MARKS_MAX) {
        marks[wcslen(marks)] = mark;
    }
}

static void blank_out(Cell *cell) {
    *cell = (Cell){.glyph = L' ', .style = cell->style};
}

/* Returns the first of a run of cells that are about to be drawn on. Half a wide character cannot
 * be shown, so the other half goes too. */
static Cell *take_cells(Canvas *canvas, Point at, int width) {
    Cell *cell = cell_at(canvas, at);
    if (cell->glyph == WIDE_TAIL) {
        blank_out(&cell[-1]);
    }
    if (at.x + width < canvas->size.width && cell[width].glyph == WIDE_TAIL) {
        blank_out(&cell[width]);
    }
    return cell;
}

/* Nearly every cell is ASCII, a line or a block, and asking the C library takes time. */
static int width_of(wchar_t glyph) {
    bool is_common = (glyph >= L' ' && glyph <= L'~') || (glyph >= L'─' && glyph <= L'▟');
    return is_common ? 1 : max_int(0, wcwidth(glyph));
}

int canvas_put(Canvas *canvas, int x, int y, Style style, wchar_t glyph) {
    int width = width_of(glyph);
    if (width == 0 && text_is_mark(glyph)) {
        add_mark(canvas, (Point){x - 1, y}, glyph);
    }
    if (width == 0 || !is_drawable(canvas, (Point){x, y}) ||
        (width > 1 && !is_drawable(canvas, (Point){x + 1, y}))) {
        return x + width;
    }
    Cell *cell = take_cells(canvas, (Point){x, y}, width);
    cell[width - 1] = (Cell){.glyph = WIDE_TAIL, .style = style};
    cell[0] = (Cell){.glyph = glyph, .style = style};
    return x + width;
}

/* Draws as much of a text as ends before the column `end`. */
static int write_until(Canvas *canvas, Point at, int end, Style style, const char *text) {
    bool takes_marks = false; /* a mark must not stray onto some other text */
    for (Span rest = span_of(text); rest.length > 0;) {
        wchar_t letter = text_next(&rest);
        int width = width_of(letter);
        if (at.x + width > end) {
            break;
        }
        if (width > 0) {
            takes_marks = is_drawable(canvas, at);
        }
        if (width > 0 || takes_marks) {
            at.x = canvas_put(canvas, at.x, at.y, style, letter);
        }
    }
    return at.x;
}

int canvas_write(Canvas *canvas, int x, int y, Style style, const char *text) {
    return write_until(canvas, (Point){x, y}, INT_MAX, style, text);
}

int canvas_text(Canvas *canvas, int x, int y, Role role, const char *text) {
    return canvas_write(canvas, x, y, canvas_style(canvas, role), text);
}

int canvas_fit(Canvas *canvas, int x, int y, int width, Role role, const char *text) {
    if (text_width(text) <= width) {
        return canvas_text(canvas, x, y, role, text);
    }
    x = write_until(canvas, (Point){x, y}, x + width - 1, canvas_style(canvas, role), text);
    return width > 0 ? canvas_put(canvas, x, y, canvas_style(canvas, role), L'…') : x;
}

void canvas_centre(Canvas *canvas, int y, Role role, const char *text) {
    int width = min_int(text_width(text), canvas->size.width);
    canvas_fit(canvas, (canvas->size.width - width) / 2, y, width, role, text);
}

static Rect overlap(Rect a, Rect b) {
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);
    return (Rect){x, y, min_int(a.x + a.width, b.x + b.width) - x,
                  min_int(a.y + a.height, b.y + b.height) - y};
}

void canvas_repeat(Canvas *canvas, Rect rect, const Cell *pattern, Size period) {
    Rect area = overlap(overlap(rect, canvas->clip), canvas_area(canvas));
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        const Cell *motif = &pattern[(y - rect.y) % period.height * period.width];
        Cell *row = take_cells(canvas, (Point){area.x, y}, area.width);
        for (int x = 0, phase = (area.x - rect.x) % period.width; x < area.width; x++) {
            row[x] = motif[phase];
            phase = phase + 1 < period.width ? phase + 1 : 0;
        }
    }
}

void canvas_fill(Canvas *canvas, Rect rect, Style style, wchar_t glyph) {
    canvas_repeat(canvas, rect, &(Cell){.glyph = glyph, .style = style}, (Size){1, 1});
}

static wchar_t nearest_ascii(wchar_t glyph) {
    static const wchar_t unicode[] = L"─╴╶━╸╺│╵╷┃╹╻╭╮╰╯├┤┬┴┼┏┓┗┛▐▌·…‹›←→↑↓◀▶▲▼●•▓░×★☆—‘’“”";
    static const char nearest[] = "---===||||||+++++++++++++  -~<><>^v<>^vo*#:x*.-''\"\"";
    _Static_assert(COUNT_OF(unicode) == COUNT_OF(nearest), "one stand-in for each character");
    const wchar_t *known = wcschr(unicode, glyph);
    return known != NULL ? (wchar_t)(unsigned char)nearest[known - unicode] : L'?';
}

void canvas_to_ascii(Canvas *canvas) {
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
        Cell *cell = &canvas->cells[i];
        cell->marks = 0;
        if (cell->glyph == WIDE_TAIL) {
            cell->glyph = L' ';
        } else if (cell->glyph > L'~') {
            cell->glyph = nearest_ascii(cell->glyph);
        }
    }
}

/* The blocks that hold Unicode's characters of "ambiguous" width: accented Latin, Greek and
 * Cyrillic, then punctuation and symbols, then private use. */
static bool has_unsure_width(wchar_t glyph) {
    return ((glyph > L'~' && glyph <= 0x0451) || (glyph >= 0x2010 && glyph <= 0x2bff) ||
            (glyph >= 0xe000 && glyph <= 0xf8ff) || glyph == 0xfffd) &&
           width_of(glyph) == 1;
}

void canvas_to_sure_widths(Canvas *canvas) {
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
        if (has_unsure_width(canvas->cells[i].glyph)) {
            canvas->cells[i].glyph = nearest_ascii(canvas->cells[i].glyph);
        }
    }
}

/* Layouts and mazes that are drawn with spaces where the format has dots. Spaces may also just
 * spread a picture out, so they are cells only where that cannot be what they do. */
#include <limits.h>

#include "base/sheet_rows.h"

typedef struct {
    int count, first, last; /* its letters, and the columns of the outer two */
    int nearest, farthest;  /* between neighbouring letters */
    uint64_t columns;       /* a hash of all that hold a letter */
    unsigned parities;      /* bit 0 for a letter in an even column, and bit 1 in an odd */
    bool is_plain;          /* has no dot, separator or quote */
} Line;

static Line measure_line(Span text) {
    Line line = {.nearest = INT_MAX, .is_plain = true};
    for (int x = 0; text.length > 0; text = span_skip(text, letter_length(text))) {
        if (space_length(text) == 0) {
            line.is_plain &=
                text.start[0] != '.' && text.start[0] != '"' && separator_length(text) == 0;
            if (line.count++ == 0) {
                line.first = x;
            } else {
                line.nearest = min_int(line.nearest, x - line.last);
                line.farthest = max_int(line.farthest, x - line.last);
            }
            line.last = x;
            line.columns = line.columns * 131 + (uint64_t)x + 1;
            line.parities |= 1U << (unsigned)(x % 2);
        }
        x++;
    }
    return line;
}

/* The line without the byte-order mark, which takes no column. */
static Span drawn_text(const Reader *reader) {
    static const char mark[] = u8"\ufeff";
    return span_skip(reader->raw, span_starts_with(reader->raw, mark) ? sizeof mark - 1 : 0);
}

Drawing drawing_measure(Reader reader) {
    Drawing drawing = {.left = INT_MAX};
    Line top = {0};
    unsigned parities = 0;
    int widest_step = 0;
    bool is_aligned = true;
    bool is_evenly_spread = true;
    bool is_flush = true;
    Span text;
    Span name;
    Span value;
    while (reader_next(&reader, &text)) {
        if (is_divider(text) || split_field(text, &name, &value)) {
            continue;
        }
        Line line = measure_line(drawn_text(&reader));
        if (!line.is_plain) {
            return (Drawing){0};
        }
        top = top.count == 0 ? line : top;
        is_aligned &= line.columns == top.columns;
        is_flush &= line.first == top.first;
        is_evenly_spread &= line.count == top.count && line.nearest >= line.farthest;
        widest_step = max_int(widest_step, line.farthest);
        parities |= line.parities;
        drawing.left = min_int(drawing.left, line.first);
        drawing.right = max_int(drawing.right, line.last);
    }
    int pitch = parities == 3 ? 1 : 2;
    bool has_spaces = !is_flush || widest_step > pitch;
    drawing.pitch = has_spaces && !is_aligned && !(is_flush && is_evenly_spread) ? pitch : 0;
    return drawing;
}

bool drawing_add_line(Rows *rows, const Reader *reader) {
    const Drawing *drawing = &rows->drawing;
    const Sheet *sheet = rows->sheet;
    if (sheet->size.height > 0 && reader->line != sheet->lines[sheet->size.height - 1] + 1) {
        return FAIL_AT(rows->error, sheet->source, reader->line - 1,
                       "this blank line may be a row; write '.' for an empty cell");
    }
    Span text = drawn_text(reader);
    for (int x = 0; x <= drawing->right; x++, text = span_skip(text, letter_length(text))) {
        bool is_space = text.length == 0 || space_length(text) > 0;
        Span cell = is_space ? span_of(".") : (Span){text.start, letter_length(text)};
        if (x < drawing->left || (x - drawing->left) % drawing->pitch != 0) {
            continue;
        }
        /* Only a solid top row shows that the spaces to the left of it are a margin. */
        if (is_space && drawing->left > 0 && sheet->size.height == 0) {
            return READER_FAIL(
                reader, rows->error,
                "the spaces before the rows may be cells; write '.' for an empty cell");
        }
        if (!rows_add_cell(rows, cell, reader->line)) {
            return false;
        }
    }
    return rows_end_row(rows, reader->line);
}

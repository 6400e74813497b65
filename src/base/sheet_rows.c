#include "base/sheet_rows.h"

#include <string.h>

bool rows_fail_blank(const Rows *rows, int line) {
    return FAIL_AT(rows->error, rows->sheet->source, line,
                   "a cell is blank; write '.' for an empty cell");
}

bool rows_add_cell(Rows *rows, Span cell, int line) {
    int y = rows->sheet->size.height;
    if (y == rows->limit.height) {
        return FAIL_AT(rows->error, rows->sheet->source, line, "more than %d rows",
                       rows->limit.height);
    }
    if (rows->width == rows->limit.width) {
        return FAIL_AT(rows->error, rows->sheet->source, line, "more than %d columns",
                       rows->limit.width);
    }
    rows->sheet->cells[y][rows->width++] = cell;
    return true;
}

/* Programming contests put "8 18" on a line above the rows. */
static bool starts_with_size(const Sheet *sheet, int width) {
    for (int x = 0; x < sheet->size.width && sheet->size.width <= 2; x++) {
        int number = 0;
        if (span_int(sheet->cells[0][x], width, width, &number)) {
            return sheet->size.height == 1;
        }
    }
    return false;
}

bool rows_end_row(Rows *rows, int line) {
    Sheet *sheet = rows->sheet;
    int width = rows->width;
    rows->width = 0;
    if (width == 0) {
        return true;
    }
    if (sheet->size.height > 0 && width != sheet->size.width) {
        if (width > 2 && starts_with_size(sheet, width)) {
            return FAIL_AT(rows->error, rows->sheet->source, sheet->lines[0],
                           "this line looks like a size; remove it");
        }
        return FAIL_AT(rows->error, rows->sheet->source, line,
                       "this row is %d wide, but the row on line %d is %d wide", width,
                       sheet->lines[0], sheet->size.width);
    }
    sheet->size.width = width;
    sheet->lines[sheet->size.height++] = line;
    return true;
}

bool is_table_rule(Span line) {
    bool has_dashes = false;
    for (size_t i = 0; i < line.length; i++) {
        if (strchr("+-|: ", line.start[i]) == NULL) {
            return false;
        }
        has_dashes |= i > 1 && memcmp(line.start + i - 2, "---", 3) == 0;
    }
    return has_dashes && (span_has(line, '+') || span_has(line, '|'));
}

/* Whether bars part all the cells of a line, rather than being faces among others. */
static bool is_parted_by_bars(Span line) {
    bool is_framed = line.start[0] == '|';
    int cells = 0;
    for (line = span_skip(line, is_framed); line.length > 0; cells++) {
        Span cell = span_cut(&line, '|');
        bool is_blank = span_word(&cell).length == 0;
        if ((is_blank && !is_framed) || cell.length > 0) {
            return false;
        }
    }
    return cells > 1;
}

static size_t parting_length(const Rows *rows, Span rest) {
    return rows->has_bars && rest.length > 0 && rest.start[0] == '|' ? 1 : separator_length(rest);
}

static bool at_cell(const Rows *rows, Span rest) {
    return rest.length > 0 && rest.start[0] != '"' && parting_length(rows, rest) == 0 &&
           space_length(rest) == 0;
}

/* Skips to the next cell, and counts the separators on the way. */
static int skip_gap(const Rows *rows, Span *rest) {
    int separators = 0;
    while (rest->length > 0 && !at_cell(rows, *rest)) {
        separators += parting_length(rows, *rest) > 0;
        *rest = span_skip(*rest, letter_length(*rest));
    }
    return separators;
}

static Span cut_word(const Rows *rows, Span *rest) {
    Span word = {rest->start, 0};
    do {
        word.length += letter_length(*rest);
        *rest = span_skip(*rest, letter_length(*rest));
    } while (rows->style == CELLS_ARE_WORDS && at_cell(rows, *rest));
    return word;
}

/* "sea lion" is one cell where separators part the cells, but "1 2" and "a ." never are. */
static bool is_name(Span text) {
    bool has_long_word = false;
    while (text.length > 0) {
        Span word = span_word(&text);
        uint64_t number = 0;
        if (span_is(word, ".") || span_is(word, "#")) {
            return false;
        }
        has_long_word |= word.length >= 3 && !span_number(word, UINT64_MAX, &number);
    }
    return has_long_word;
}

/* Cuts the next cell off `rest`, which lies within `line`. */
static Span cut_cell(const Rows *rows, Span line, bool starts_column, Span *rest) {
    if (rows->style == CELLS_ARE_LETTERS) {
        return cut_word(rows, rest);
    }
    bool follows_quote = rest->start > line.start && rest->start[-1] == '"';
    Span after = {rest->start - follows_quote, rest->length + follows_quote};
    Span cell;
    if (cut_quoted(&after, &cell) && cell.length > 0 && span_trim(cell).length == cell.length) {
        if (span_has(cell, ' ') ? is_name(cell) && cell.length < unpad(line).length
                                : !follows_quote) {
            *rest = after;
            return cell;
        }
    }
    if (!starts_column) {
        return cut_word(rows, rest);
    }
    after = *rest;
    while (after.length > 0 && after.start[0] != '"' && parting_length(rows, after) == 0) {
        after = span_skip(after, 1);
    }
    cell = unpad((Span){rest->start, rest->length - after.length});
    if (is_name(cell) && cell.length < unpad(line).length) {
        *rest = after;
        return cell;
    }
    return cut_word(rows, rest);
}

bool rows_add_line(Rows *rows, const Reader *reader) {
    if (rows->is_whole) {
        return FAIL_AT(rows->error, rows->sheet->source, reader->line,
                       "this stands outside the list's brackets");
    }
    if (rows->drawing.pitch > 0) {
        return drawing_add_line(rows, reader);
    }
    bool is_first = rows->sheet->size.height == 0;
    rows->has_bars = is_first ? is_parted_by_bars(unpad(reader->raw)) : rows->has_bars;
    Span rest = reader->raw;
    int indent = skip_gap(rows, &rest);
    rows->indent = is_first ? indent : rows->indent;
    /* A blank could be an empty cell or a stray separator, and a guess would move tiles. */
    bool has_blank = indent != rows->indent;
    for (int separators = 1; rest.length > 0;) {
        Span cell = cut_cell(rows, reader->raw, separators > 0, &rest);
        if (!rows_add_cell(rows, cell, reader->line)) {
            return false;
        }
        separators = skip_gap(rows, &rest);
        has_blank |= separators > 1 && rest.length > 0;
    }
    return has_blank ? rows_fail_blank(rows, reader->line) : rows_end_row(rows, reader->line);
}

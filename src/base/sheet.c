#include "wend/base/sheet.h"

typedef struct {
    Span *cells;
    int width;
    int indent;     /* blank spreadsheet columns before the first cell */
    bool has_blank; /* a blank spreadsheet cell between two others */
} Row;

static bool is_separator(char letter) {
    return letter == ',' || letter == ';' || letter == '\t';
}

static bool at_cell(Span rest) {
    return rest.length > 0 && !is_separator(rest.start[0]) && rest.start[0] != '"' &&
           space_length(rest) == 0;
}

/* Skips to the next cell, and counts the spreadsheet separators on the way. */
static int skip_gap(Span *rest) {
    int separators = 0;
    while (rest->length > 0 && !at_cell(*rest)) {
        separators += is_separator(rest->start[0]);
        *rest = span_skip(*rest, space_length(*rest) > 0 ? space_length(*rest) : 1);
    }
    return separators;
}

static Span cut_cell(Span *rest, CellStyle style) {
    Span cell = {rest->start, 0};
    do {
        cell.length++;
        *rest = span_skip(*rest, 1);
    } while (style == CELLS_ARE_WORDS && at_cell(*rest));
    return cell;
}

/* False if the row has more than `limit` cells. */
static bool split_row(Span text, CellStyle style, int limit, Row *row) {
    row->indent = skip_gap(&text);
    while (text.length > 0) {
        if (row->width == limit) {
            return false;
        }
        row->cells[row->width++] = cut_cell(&text, style);
        row->has_blank |= skip_gap(&text) > 1 && text.length > 0;
    }
    return true;
}

static bool add_row(const Reader *reader, CellStyle style, Size limit, int *indent, Sheet *sheet,
                    Error *error) {
    int y = sheet->size.height;
    if (y == limit.height) {
        return READER_FAIL(reader, error, "more than %d rows", limit.height);
    }
    Row row = {.cells = sheet->cells[y]};
    if (!split_row(reader->raw, style, limit.width, &row)) {
        return READER_FAIL(reader, error, "more than %d columns", limit.width);
    }
    if (y == 0) {
        sheet->size.width = row.width;
        *indent = row.indent;
    }
    /* A blank could be an empty cell or a stray separator, and a guess would move tiles. */
    if (row.has_blank || row.indent != *indent) {
        return READER_FAIL(reader, error, "a cell is blank; write '.' for an empty cell");
    }
    if (row.width != sheet->size.width) {
        return READER_FAIL(reader, error, "this row is %d wide, but the row on line %d is %d wide",
                           row.width, sheet->lines[0], sheet->size.width);
    }
    sheet->lines[sheet->size.height++] = reader->line;
    return true;
}

bool sheet_read(Reader *reader, CellStyle style, Size limit, Sheet *sheet, Error *error) {
    sheet->source = reader->source;
    sheet->field_count = 0;
    sheet->size = (Size){0, 0};
    int indent = 0;
    Span line;
    while (reader_next(reader, &line)) {
        SheetField field = {.line = reader->line};
        if (is_divider(line)) {
            if (sheet->size.height > 0 || sheet->field_count > 0) {
                break;
            }
        } else if (split_field(line, &field.name, &field.value)) {
            if (sheet->field_count == SHEET_FIELDS_MAX) {
                return READER_FAIL(reader, error, "more than %d 'name: value' lines",
                                   SHEET_FIELDS_MAX);
            }
            sheet->fields[sheet->field_count++] = field;
        } else if (!add_row(reader, style, limit, &indent, sheet, error)) {
            return false;
        }
    }
    if (sheet->size.height == 0 && sheet->field_count > 0) {
        return READER_FAIL(reader, error, "there are no rows of cells");
    }
    return true;
}

bool sheet_read_picture(const char *source, Span text, Size limit, Sheet *sheet, Error *error) {
    Reader reader;
    if (!reader_open(&reader, source, text, error) ||
        !sheet_read(&reader, CELLS_ARE_LETTERS, limit, sheet, error)) {
        return false;
    }
    if (sheet->size.height == 0) {
        return FAIL_AT(error, source, 1, "there are no rows of cells");
    }
    for (int i = 0; i < sheet->field_count; i++) {
        const SheetField *field = &sheet->fields[i];
        if (!span_is(field->name, "about")) {
            return FAIL_AT(error, source, field->line, "unknown name '%.*s'",
                           SPAN_BRIEF(field->name));
        }
    }
    Span line;
    if (reader_next(&reader, &line)) {
        return READER_FAIL(&reader, error, "nothing may follow '---' in this file");
    }
    return true;
}

#include "wend/base/sheet.h"

#include "base/sheet_rows.h"

static bool read_sheet(Reader *reader, Rows rows) {
    Sheet *sheet = rows.sheet;
    Error *error = rows.error;
    sheet->source = reader->source;
    sheet->field_count = 0;
    sheet->size = (Size){0, 0};
    sheet->is_flat_list = false;
    Span line;
    while (reader_next(reader, &line)) {
        SheetField field = {.line = reader->line};
        if (is_divider(line)) {
            if (sheet->size.height > 0 || sheet->field_count > 0) {
                break;
            }
        } else if (sheet->size.height == 0 && list_starts(reader)) {
            if (!list_read(reader, &rows)) {
                return false;
            }
        } else if (is_table_rule(line)) {
            continue;
        } else if (split_field(line, &field.name, &field.value)) {
            if (sheet->field_count == SHEET_FIELDS_MAX) {
                return READER_FAIL(reader, error, "more than %d 'name: value' lines",
                                   SHEET_FIELDS_MAX);
            }
            sheet->fields[sheet->field_count++] = field;
        } else if (!rows_add_line(&rows, reader)) {
            return false;
        }
    }
    if (sheet->size.height == 0 && sheet->field_count > 0) {
        return READER_FAIL(reader, error, "there are no rows of cells");
    }
    return true;
}

bool sheet_read(Reader *reader, CellStyle style, Size limit, Sheet *sheet, Error *error) {
    return read_sheet(reader, (Rows){sheet, style, limit, .error = error});
}

bool sheet_read_picture(const char *source, Span text, Size limit, Sheet *sheet, Error *error) {
    Reader reader;
    if (!reader_open(&reader, source, text, error) ||
        !read_sheet(&reader, (Rows){sheet, CELLS_ARE_LETTERS, limit, error,
                                    .drawing = drawing_measure(reader)})) {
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

/* The three ways in which a sheet's rows are written: as lines of cells, as a program's nested
 * list, and as a drawing in which spaces are cells. */
#ifndef WEND_BASE_SHEET_ROWS_H
#define WEND_BASE_SHEET_ROWS_H

#include "wend/base/sheet.h"

/* In columns of text. */
typedef struct {
    int pitch; /* from one cell to the next, or 0 if this is no drawing */
    int left, right;
} Drawing;

/* A sheet whose rows are being filled. */
typedef struct {
    Sheet *sheet;
    CellStyle style;
    Size limit;
    Error *error;
    Drawing drawing;
    int width;     /* of the row being filled */
    int indent;    /* blank spreadsheet columns before the first row's first cell */
    bool has_bars; /* the rows are "1 | 2" */
    bool is_whole; /* a list has closed, so no more rows may come */
} Rows;

/* Each takes the line of the file, for its message. */
bool rows_add_cell(Rows *rows, Span cell, int line);
bool rows_end_row(Rows *rows, int line);
bool rows_fail_blank(const Rows *rows, int line);

/* Adds the line that the reader last read. */
bool rows_add_line(Rows *rows, const Reader *reader);

/* "+---+---+" or "|---|---|" */
bool is_table_rule(Span line);

/* Whether a list starts on the line last read. If so, list_read() reads on to its end. */
bool list_starts(const Reader *reader);
bool list_read(Reader *reader, Rows *rows);

Drawing drawing_measure(Reader reader);
bool drawing_add_line(Rows *rows, const Reader *reader);

#endif

/* A sheet is `name: value` lines and then rows of cells: a board, a layout or a maze.
 * The rows may be typed, saved by a spreadsheet, or printed by a program as a nested list. */
#ifndef WEND_BASE_SHEET_H
#define WEND_BASE_SHEET_H

#include "wend/base/grid.h"
#include "wend/base/reader.h"

enum { SHEET_SIDE_MAX = 64, SHEET_FIELDS_MAX = 32 };

typedef enum {
    CELLS_ARE_WORDS,   /* "12 7 # ." */
    CELLS_ARE_LETTERS, /* "##.." or, spread out, "# # . ." */
} CellStyle;

typedef struct {
    Span name, value;
    int line;
} SheetField;

/* The spans point into the reader's text. */
typedef struct {
    const char *source;
    int field_count;
    SheetField fields[SHEET_FIELDS_MAX];
    Size size;
    bool is_flat_list;         /* of quoted strings, which may be cells or whole rows */
    int lines[SHEET_SIDE_MAX]; /* each row's line in the file */
    Span cells[SHEET_SIDE_MAX][SHEET_SIDE_MAX];
} Sheet;

/* Reads up to the next "---". At the end of the text it succeeds with a height of 0. */
bool sheet_read(Reader *reader, CellStyle style, Size limit, Sheet *sheet, Error *error);

/* Reads a file that is exactly one picture in letters, with at most an `about` line.
 * If it is drawn with spaces instead of dots, those cells come back as ".". */
bool sheet_read_picture(const char *source, Span text, Size limit, Sheet *sheet, Error *error);

#endif

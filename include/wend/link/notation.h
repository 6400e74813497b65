/* Cells, moves, boards and layouts as the text that people read and write. */
#ifndef WEND_LINK_NOTATION_H
#define WEND_LINK_NOTATION_H

#include "wend/base/buffer.h"
#include "wend/base/sheet.h"
#include "wend/link/board.h"

#define BOARD_LIMIT ((Size){BOARD_WIDTH_MAX, BOARD_HEIGHT_MAX})

/* A name by value, so that it can stand in an argument list: cell_name(at).text */
typedef struct {
    char text[32];
} Notation;

char column_letter(int x);

/* "3c": the row from 1, then the column, a to z and A to Z. */
Notation cell_name(Point at);
bool cell_parse(Span text, Point *at);

/* "3c-5f" */
Notation pair_name(Pair pair);
bool pair_parse(Span text, Pair *pair);

/* Numbers the faces of a board file in the order in which they first appear. A cell is empty if
 * it is "." or the word `empty`. */
void board_from_sheet(const Sheet *sheet, Span empty, Board *board);

/* The word in the cell that is `index` on the sheet's board. */
Span sheet_word(const Sheet *sheet, int index);

/* Fails, naming the face and its line, if some face cannot pair off. */
bool board_check_pairs(const Sheet *sheet, const Board *board, Error *error);

/* Writes the rows of a board file, with faces as numbers. */
void board_write(const Board *board, Buffer *out);

/* Reads a layout: 'o' is a tile, '#' a stone and '.' empty. Every tile gets face 1. */
bool layout_read(const char *source, Span text, Board *board, Error *error);

#endif

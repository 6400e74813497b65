/* A board file's sheet as a board. Where the sheet could as well mean another board, it is
 * refused, and the message names the option or the header line that settles the matter. */
#ifndef WEND_LINK_BOARD_FILE_H
#define WEND_LINK_BOARD_FILE_H

#include "wend/base/sheet.h"
#include "wend/link/options.h"

/* The word that the options give for an empty cell. */
const char *empty_word(const Options *options);

bool board_file_read(const Sheet *sheet, const Options *options, Board *board, Error *error);

/* Writes the rows, after a `size` line if they would be refused without one. */
void board_file_write(const Board *board, Buffer *out);

#endif

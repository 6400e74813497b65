/* The board that opens a level, and whole boards as moves. */
#ifndef WEND_LINK_OPENING_H
#define WEND_LINK_OPENING_H

#include "wend/base/sheet.h"
#include "wend/link/options.h"

/* Deals a level's board, or reads the one that the options name. */
bool link_deal(const Options *options, uint64_t seed, int level, Library *library, Board *board,
               Error *error);

/* Writes the words of the board file that the options name: a line for each face, in order. */
bool link_face_words(const Options *options, Library *library, Buffer *words, Error *error);

/* Takes in a board file's `name: value` lines. */
bool link_read_header(const Sheet *sheet, Options *options, Error *error);

bool link_complete_options(Options *options, Library *library, Error *error);
bool link_write_opening(const Options *options, uint64_t seed, int level, Library *library,
                        Buffer *move, Error *error);

/* Writes "VERB 1:2 2:1 / # .": rows parted by slashes, and each tile's plan after its face. */
void position_write(const char *verb, const Board *board, Buffer *move);

/* Reads what follows the verb. False unless it is a whole board whose faces pair off. */
bool position_read(Span text, Board *board);

#endif

/* The field that opens a level, as a move: "field 4,0 R LLLL ..../.##./..../...." gives the head,
 * its heading, the way from head to tail ('-' for none) and the rows. */
#ifndef WEND_SNAKE_OPENING_H
#define WEND_SNAKE_OPENING_H

#include "wend/snake/field.h"
#include "wend/snake/options.h"

bool snake_open_level(const Options *options, uint64_t seed, int level, Library *library,
                      Buffer *move, Error *error);

/* False unless the move is a whole field with a snake and room for food. */
bool snake_read_opening(Span move, bool wrap, Field *field);

/* The name of a level's maze: the option may list several, parted by commas. */
Span snake_maze_name(const Options *options, int level);

#endif

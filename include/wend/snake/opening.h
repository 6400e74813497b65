/* The field that opens a level. */
#ifndef WEND_SNAKE_OPENING_H
#define WEND_SNAKE_OPENING_H

#include "wend/snake/field.h"
#include "wend/snake/options.h"

bool snake_open_level(const Options *options, uint64_t seed, int level, Library *library,
                      Buffer *move, Error *error);

/* The name of a level's maze: the option may list several, parted by commas. */
Span snake_maze_name(const Options *options, int level);

#endif

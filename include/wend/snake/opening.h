/* The field that opens a level. */
#ifndef WEND_SNAKE_OPENING_H
#define WEND_SNAKE_OPENING_H

#include "wend/snake/field.h"
#include "wend/snake/options.h"

bool snake_write_opening(const Options *options, uint64_t seed, int level, Library *library,
                         Buffer *move, Error *error);

#endif

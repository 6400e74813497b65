/* The dealer's own solution of a Link board, as a player would type it. */
#ifndef TESTS_PTY_DEALER_H
#define TESTS_PTY_DEALER_H

#include "wend/base/buffer.h"

/* `options` are those of `wend link deal`. Adds "1a-1b 2c-3c" and so on to `moves`. */
void dealer_solve(const char *options, Buffer *moves);

/* Cuts the next move off that text. False when there is none. */
bool dealer_next(Span *moves, Span *first, Span *second);

#endif

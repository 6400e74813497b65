/* The boards on which a careless player of Link asks for a hint. */
#ifndef TESTS_SUPPORT_STRAYING_H
#define TESTS_SUPPORT_STRAYING_H

#include "wend/engine/options.h"
#include "wend/link/board.h"

/* Deals a board under one level's options, and plays moves chosen evenly from those open until
 * none is. Returns the board as it was before one of them, which is chosen evenly too. */
Board strayed_board(const Options *options, uint64_t seed);

#endif

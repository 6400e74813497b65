/* Depth-first search of every game, under any rules: the proof that a board cannot be cleared. */
#ifndef WEND_LINK_EXHAUST_H
#define WEND_LINK_EXHAUST_H

#include "wend/link/hashes.h"
#include "wend/link/position.h"
#include "wend/link/solve.h"

/* Searches until the work reaches `limit`. `lost` gathers the positions that are proved lost, so
 * a second call takes up where the first stopped. If SOLVED, the position is left cleared. */
Solvability exhaust_moves(Position *position, Hashes *lost, int64_t limit);

#endif

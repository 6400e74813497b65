/* The solver for any rules: depth-first search over moves, which restarts often and remembers
 * the positions that it has proved lost. */
#ifndef WEND_LINK_EXPLORE_H
#define WEND_LINK_EXPLORE_H

#include "wend/link/guide.h"
#include "wend/link/solve.h"

/* Searches until the position's work reaches `limit`. If SOLVED, the position is left cleared. */
Solvability explore_moves(Position *position, const Guide *guide, int64_t limit);

#endif

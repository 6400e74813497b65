/* Depth-first search of every game, under any rules: the proof that a board cannot be cleared. */
#ifndef WEND_LINK_SOLVER_DEPTH_FIRST_H
#define WEND_LINK_SOLVER_DEPTH_FIRST_H

#include "link/solver/hash_set.h"
#include "link/solver/position.h"
#include "wend/link/solve.h"

/* Searches until the work reaches `limit`. `lost` gathers the positions that are proved lost, so
 * a second call takes up where the first stopped. If SOLVED, the position is left cleared. */
Solvability depth_first_search(Position *position, HashSet *lost, int64_t limit);

#endif

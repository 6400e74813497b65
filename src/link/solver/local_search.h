/* Local search for a winning line under any rules. It changes one move of a game that got stuck,
 * plays the rest again as far as it is still legal, and keeps the change if it got no less far.
 * Unlike backtracking, mending an early mistake does not throw away the later progress. */
#ifndef WEND_LINK_SOLVER_LOCAL_SEARCH_H
#define WEND_LINK_SOLVER_LOCAL_SEARCH_H

#include "link/solver/guide.h"

/* Revises `guide` until it clears the position, and leaves that cleared, or until the work
 * reaches `limit`. Returns the most moves that a game lasted. */
int local_search(Position *position, Guide *guide, int64_t limit, Rng *rng);

#endif

/* A search of every game, under any rules, that tries the likeliest first. Each pass goes from the
 * first move to the last, and at each depth looks at the best few positions that no pass has looked
 * at yet. So it soon finds most wins, and when none are left it has proved that there is none. */
#ifndef WEND_LINK_SOLVER_BEAM_H
#define WEND_LINK_SOLVER_BEAM_H

#include "link/solver/position.h"
#include "wend/link/solve.h"

typedef struct Beam Beam;

/* It has room for that many positions, of about 35 bytes each. Others may make moves on the
 * position between searches. */
Beam *beam_new(Position *position, size_t room);

/* Takes NULL too. */
void beam_free(Beam *beam);

/* Goes on until the work reaches `limit`, or sooner if it has no room left. If SOLVED, the position
 * is left cleared. */
Solvability beam_search(Beam *beam, int64_t limit);

#endif

/* The solver for boards that do not shift. There the only real choice is how each face's tiles
 * pair up, so it searches pairings and leaves the order of moves to a play-out. */
#ifndef WEND_LINK_SOLVER_PAIRING_H
#define WEND_LINK_SOLVER_PAIRING_H

#include "link/solver/guide.h"
#include "wend/link/solve.h"

bool pairing_applies(const Position *position);

typedef struct Pairing Pairing;

Pairing *pairing_new(Position *position, const Guide *guide);

/* Takes NULL too. */
void pairing_free(Pairing *pairing);

/* Searches for a while, longer each time up to a point, but only until the position's work reaches
 * `limit`. If SOLVED, the position is left cleared. */
Solvability pairing_take_turn(Pairing *pairing, int64_t limit);

#endif

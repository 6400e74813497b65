/* What the tiles' `plan` numbers suggest to a search: moves, no two with a tile in common, in the
 * order to try them. The numbers may be stale or arbitrary, so this is advice and nothing more. */
#ifndef WEND_LINK_SOLVER_GUIDE_H
#define WEND_LINK_SOLVER_GUIDE_H

#include "link/solver/position.h"

typedef struct {
    int length;
    Move moves[BOARD_PAIRS_MAX];
} Guide;

/* `position` must be as it was made from `board`. */
void guide_from_plan(Guide *guide, const Position *position, const Board *board);

#endif

/* Every legal move of a position at once. It goes by cells, and looks only at tiles that touch an
 * empty cell or a twin, which on a crowded board is far quicker than going face by face. */
#ifndef WEND_LINK_SOLVER_OPEN_MOVES_H
#define WEND_LINK_SOLVER_OPEN_MOVES_H

#include "link/solver/position.h"

enum { OPEN_MOVES_MAX = 256 };

typedef struct {
    int count; /* if it is OPEN_MOVES_MAX, there may be more */
    int faces; /* how many have a move */
    Move moves[OPEN_MOVES_MAX];
} OpenMoves;

void open_moves_find(Position *position, OpenMoves *open);

#endif

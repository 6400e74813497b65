/* What the tiles' `plan` numbers suggest to a search: which tiles belong together, and in what
 * order they go. The numbers may be stale or arbitrary, so this is advice and nothing more. */
#ifndef WEND_LINK_GUIDE_H
#define WEND_LINK_GUIDE_H

#include "wend/link/position.h"

typedef struct {
    int length;
    Move moves[BOARD_PAIRS_MAX];
    TileId mates[BOARD_CELLS_MAX]; /* by tile; itself if it has none */
} Guide;

/* `position` must be as it was made from `board`. */
void guide_from_plan(Guide *guide, const Position *position, const Board *board);

#endif

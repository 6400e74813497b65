/* The dealer's last resort, for the rare shape that only a few exact games clear. The game that it
 * finds decides the board that a seed deals, so unlike the solver it must never change. */
#ifndef WEND_LINK_SOLVER_SHAPE_SEARCH_H
#define WEND_LINK_SOLVER_SHAPE_SEARCH_H

#include "wend/link/board.h"

/* Numbers the tiles' `plan` after a way to clear them as if all had one face, if it finds one. */
bool shape_search(Board *board, const LinkRules *rules);

#endif

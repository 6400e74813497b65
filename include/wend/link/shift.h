/* How tiles slide after a match. */
#ifndef WEND_LINK_SHIFT_H
#define WEND_LINK_SHIFT_H

#include "wend/link/board.h"

void shift_board(Board *board, Shift shift);

#endif

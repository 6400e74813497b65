/* How tiles slide after a match. */
#ifndef WEND_LINK_SHIFT_H
#define WEND_LINK_SHIFT_H

#include "wend/link/board.h"

/* One sweep of a shift: the board is cut in two, and the tiles of each half go one way. */
typedef struct {
    enum { TOP_AND_BOTTOM, LEFT_AND_RIGHT } halves;
    Direction first, second;
} Sweep;

enum { SWEEPS_MAX = 2 };

typedef struct {
    int count;
    Sweep sweeps[SWEEPS_MAX];
} ShiftRecipe;

const ShiftRecipe *shift_recipe(Shift shift);

/* The way that a sweep sends the tile at a cell. */
Direction sweep_heading(Sweep sweep, Size size, Point at);

void shift_board(Board *board, Shift shift);

#endif

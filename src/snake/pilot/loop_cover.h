/* Covers the floor with small loops that share no cell: the raw material of a network. */
#ifndef WEND_SNAKE_PILOT_LOOP_COVER_H
#define WEND_SNAKE_PILOT_LOOP_COVER_H

#include "snake/pilot/graph.h"

enum { COVER_VARIANTS = 16 };

typedef struct {
    /* Bit d is set if the cell's loop goes on in Direction d. */
    uint8_t links[CELL_LIMIT];
    /* Loops have even lengths, so an odd floor leaves one cell out: the `spare`, diagonally inside
     * a `corner` of the floor. Otherwise both are NOWHERE. */
    CellId corner, spare;
} LoopCover;

/* Each variant starts from different loops. False if it finds no cover. */
bool loop_cover_find(const Graph *graph, int variant, LoopCover *cover);

#endif

/* The steps that a search may take: along a network's streets, or in any direction. */
#ifndef WEND_SNAKE_PILOT_EXITS_H
#define WEND_SNAKE_PILOT_EXITS_H

#include "snake/pilot/network.h"

typedef struct {
    const Graph *graph;
    int ways; /* how many of each cell's exits and entries count; some may be NOWHERE */
    CellId exits[CELL_LIMIT][DIRECTIONS];
    CellId entries[CELL_LIMIT][DIRECTIONS];
    /* Two cells beyond each exit of a junction. If either is taken, the head would touch it there
     * and so wall off the cells that the other exit leads to. */
    CellId beyond[CELL_LIMIT][DIRECTIONS][2];
} Exits;

void exits_along(Exits *allowed, const Graph *graph, const Network *network);

/* Expects zeroed Exits. */
void exits_anywhere(Exits *allowed, const Graph *graph);

#endif

/* The steps that a search may take: along a network's streets, or in any direction. */
#ifndef WEND_SNAKE_MOVES_H
#define WEND_SNAKE_MOVES_H

#include "wend/snake/network.h"

typedef struct {
    const Graph *graph;
    int ways; /* how many of each cell's exits and entries count; some may be NOWHERE */
    Cell exits[CELL_LIMIT][DIRECTIONS];
    Cell entries[CELL_LIMIT][DIRECTIONS];
    /* Two cells beyond each exit of a junction. If either is taken, the head would touch it there
     * and so wall off the cells that the other exit leads to. */
    Cell beyond[CELL_LIMIT][DIRECTIONS][2];
} Moves;

/* Both expect zeroed Moves. */
void moves_along(Moves *moves, const Graph *graph, const Network *network);
void moves_anywhere(Moves *moves, const Graph *graph);

#endif

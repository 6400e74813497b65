/* The floor divided into directed loops, and how one of them takes in others. A loop of two cells
 * is a pair that lead to each other, and a loop of one is a hole, which nothing can take in. */
#ifndef WEND_SNAKE_PILOT_LOOPS_H
#define WEND_SNAKE_PILOT_LOOPS_H

#include "snake/pilot/network.h"

typedef struct {
    CellId next[CELL_LIMIT];
} Loops;

/* One loop as it grows. */
typedef struct {
    const Graph *graph;
    Loops loops;
    int length;
    bool holds[CELL_LIMIT];
} Ring;

typedef struct {
    CellId from, to; /* the stretch of the ring to splice into: all of it if they are equal */
    int length;      /* at which the ring is long enough */
    const Network *streets; /* unless NULL, no splice may add to the steps that are off them */
    const CellSet *shunned; /* unless NULL, cells that the ring may not take in */
} Splicing;

/* Starts with the loop through a cell. */
void ring_init(Ring *ring, const Graph *graph, const Loops *loops, CellId cell);

/* Takes in the loops that run beside the ring. Its cells stay in the same order. */
void ring_splice(Ring *ring, Splicing splicing);

#endif

/* Steers a snake that is too tangled to go straight back onto the streets. It keeps to a ring (see
 * escape.h), so it is safe whatever it eats, and it mends the ring as the tail makes room. */
#ifndef WEND_SNAKE_PILOT_UNTANGLE_H
#define WEND_SNAKE_PILOT_UNTANGLE_H

#include "snake/pilot/assignment.h"
#include "snake/pilot/loops.h"

/* All but the graph and the network start as zero. */
typedef struct {
    const Graph *graph;
    const Network *network;
    Rng rng;
    int plans;
    CellSet holes[2]; /* those of the last plan, light and dark */
    ChoiceCosts costs;
    uint8_t blame[CELL_LIMIT][CHOICES]; /* how often a choice has lately left its cell out */
    Loops tour;                         /* the last ring found that leaves out one cell at most */
} Untangler;

/* Plans at least one step, with no meal before the last. `hunger` is the steps since a meal. False
 * if the snake has no ring. */
bool untangle_plan(Untangler *untangler, Body body, const CellSet *food, int hunger,
                   SnakeRoute *route);

#endif

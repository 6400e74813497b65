/* The classic way to steer, which needs no network: A* to the food if the tail can be reached from
 * there, and otherwise after the tail. */
#ifndef WEND_SNAKE_CHASE_H
#define WEND_SNAKE_CHASE_H

#include "wend/snake/graph.h"

/* Plans at least one step, with no meal before the last. `rng` varies the way round. */
void chase_plan(const Graph *graph, const Field *field, Rng *rng, Route *route);

#endif

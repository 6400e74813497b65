/* The pilot that always fills the field. planner.c says why. */
#ifndef WEND_SNAKE_PILOT_PLANNER_H
#define WEND_SNAKE_PILOT_PLANNER_H

#include "snake/pilot/network.h"

typedef struct Planner Planner;

/* The graph and the network must outlive the planner, which may reverse the network. */
Planner *planner_new(const Graph *graph, Network *network, int effort);
void planner_free(Planner *planner);

/* Plans at least one step, with no meal before the last; the snake must take them all. `hunger` is
 * the steps since a meal. False if the snake is shut off from its tail and from the streets, which
 * cannot happen once it has been true. */
bool planner_plan(Planner *planner, const Field *field, int hunger, SnakeRoute *route);

#endif

/* The classic way to steer, which works on any field and from any position: A* to the food if the
 * tail can be reached from there, and otherwise after the tail. */
#ifndef WEND_SNAKE_PILOT_CHASE_H
#define WEND_SNAKE_PILOT_CHASE_H

#include "snake/pilot/network.h"

typedef struct {
    const Graph *graph;
    const Network *network; /* NULL if the field has none */
    bool needs_ring;        /* after every meal, since so much may fall that no escape is certain */
    Rng rng;                /* varies the way round */
} Chase;

/* Plans at least one step, with no meal before the last. `hunger` is the steps since a meal.
 * False if it finds no way to stay alive. */
bool chase_plan(Chase *chase, const Field *field, int hunger, SnakeRoute *route);

#endif

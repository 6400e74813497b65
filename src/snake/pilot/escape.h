/* A snake is safe when free cells lead from its head to its tail. They close the body into a ring
 * that it can go round whatever it eats on the way. An escape is a way to such a position, for a
 * snake that has shut itself off from its tail, as it does in a door. */
#ifndef WEND_SNAKE_PILOT_ESCAPE_H
#define WEND_SNAKE_PILOT_ESCAPE_H

#include "snake/pilot/graph.h"

bool has_ring(const Graph *graph, Body body);

/* Whether there is a ring, or an escape that eats nothing. */
bool escape_exists(const Graph *graph, Body body, const CellSet *food);

/* Whether a snake that has just eaten has a ring, or else an escape wherever the next food falls.
 * `food` is what lies there already. */
bool escape_is_certain(const Graph *graph, Body body, const CellSet *food);

/* Plans an escape that eats nothing, or else the way to the first meal of one. False if it finds
 * neither. The snake must have no ring. */
bool escape_plan(const Graph *graph, Body body, const CellSet *food, SnakeRoute *route);

#endif

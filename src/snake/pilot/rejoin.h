/* Brings a snake that has left the streets back onto them. A way back eats nothing, so no new food
 * can fall while the snake is on it, and it works exactly as planned. */
#ifndef WEND_SNAKE_PILOT_REJOIN_H
#define WEND_SNAKE_PILOT_REJOIN_H

#include "snake/pilot/network.h"

/* Whether the snake lies along the streets, or else rejoin_plan will succeed wherever a single
 * food may fall. Adds its work to `*work`. */
bool rejoin_is_certain(const Graph *graph, const Network *network, Body body, int *work);

/* Plans a way back. If the only food bars it, plans a meal after which rejoining is certain. */
bool rejoin_plan(const Graph *graph, const Network *network, Body body, const CellSet *food,
                 SnakeRoute *route);

#endif

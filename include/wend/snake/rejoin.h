/* Brings a snake that has left the streets back onto them. A way back eats nothing, so no new food
 * can fall while the snake is on it, and it works exactly as planned. */
#ifndef WEND_SNAKE_REJOIN_H
#define WEND_SNAKE_REJOIN_H

#include "wend/snake/network.h"

/* Looks for steps, clear of `food`, after which the whole body lies along the streets. */
bool rejoin_find(const Graph *graph, const Network *network, Body body, const CellSet *food,
                 Route *route);

/* Whether rejoin_find will succeed wherever a single food may fall. Adds its work to `*work`. */
bool rejoin_is_certain(const Graph *graph, const Network *network, Body body, int *work);

#endif

/* Where snakes appear in a round. */
#ifndef WEND_SNAKE_ROUND_SPAWN_H
#define WEND_SNAKE_ROUND_SPAWN_H

#include "wend/snake/round.h"

/* Gives a snake to each seat with a bit in `seats`: away from other heads, and with room ahead. A
 * seat for which no cell is free is left down. */
void spawn_apart(SnakeRound *state, unsigned seats, Millis now);

/* Battlesnake's start for two, food included. False, and no change, unless the field is its open
 * 11x11. */
bool spawn_standard(SnakeRound *state, Millis now);

#endif

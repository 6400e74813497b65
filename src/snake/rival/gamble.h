/* Both snakes move at once, so when heads are close there may be no best move, only best odds for
 * choosing among several, as in matching pennies. */
#ifndef WEND_SNAKE_RIVAL_GAMBLE_H
#define WEND_SNAKE_RIVAL_GAMBLE_H

#include "wend/base/grid.h"

enum { CERTAIN = 1 << 16 };

typedef struct {
    int own_moves, foe_moves;
    int chances[DIRECTIONS][DIRECTIONS]; /* of winning, up to CERTAIN, by own move and the foe's */
} Gamble;

typedef struct {
    int move;
    int chance; /* of winning, before the roll */
} Bet;

/* The chance that goes with a judge's worth. */
int chance_of(int worth);

/* Picks a move by a roll from 0 to 99, with the odds that no foe can take advantage of. */
Bet gamble_bet(const Gamble *gamble, int roll);

#endif

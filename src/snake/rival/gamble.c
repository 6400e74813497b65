#include "snake/rival/gamble.h"

#include <stdlib.h>

#include "snake/rival/judge.h"

enum {
    ROUNDS = 100,
    PRACTICE_ROUNDS = 28, /* the first few are no better than guesses */
    DOUBLINGS_MAX = 14,
};

/* Between two doublings the odds rise in a straight line. */
int chance_of(int worth) {
    int size = min_int(abs(worth), DOUBLINGS_MAX * WEIGHT_ONE);
    int odds = (WEIGHT_ONE + size % WEIGHT_ONE) << size / WEIGHT_ONE;
    int lesser = CERTAIN * WEIGHT_ONE / (odds + WEIGHT_ONE);
    return worth > 0 ? CERTAIN - lesser : lesser;
}

static int highest(const int totals[DIRECTIONS], int count) {
    int best = 0;
    for (int i = 1; i < count; i++) {
        best = totals[i] > totals[best] ? i : best;
    }
    return best;
}

/* Brown's fictitious play: each side keeps making the best answer to all that the other has played
 * so far. How often it then makes each move tends to the best odds. */
Bet gamble_bet(const Gamble *gamble, int roll) {
    int own_totals[DIRECTIONS] = {0};
    int foe_totals[DIRECTIONS] = {0};
    Bet bet = {0};
    for (int round = -PRACTICE_ROUNDS; round < ROUNDS; round++) {
        int foe = highest(foe_totals, gamble->foe_moves);
        for (int i = 0; i < gamble->own_moves; i++) {
            own_totals[i] += gamble->chances[i][foe];
        }
        int own = highest(own_totals, gamble->own_moves);
        for (int i = 0; i < gamble->foe_moves; i++) {
            foe_totals[i] -= gamble->chances[own][i];
        }
        bet.move = round == roll ? own : bet.move;
    }
    bet.chance = (own_totals[highest(own_totals, gamble->own_moves)] -
                  foe_totals[highest(foe_totals, gamble->foe_moves)]) /
                 (2 * (PRACTICE_ROUNDS + ROUNDS));
    return bet;
}

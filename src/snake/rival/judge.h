/* The small network of whole numbers that turns a duel's signs into the odds of winning it. */
#ifndef WEND_SNAKE_RIVAL_JUDGE_H
#define WEND_SNAKE_RIVAL_JUDGE_H

#include "snake/rival/signs.h"

enum {
    FIRST_LAYER = 32,
    SECOND_LAYER = 16,
    WEIGHT_ONE = 256, /* a weight of 1, and a worth of odds of 2 to 1 */
};

/* The first layer is the sum of the rows that the signs pick. Both layers stop at 0. */
typedef struct {
    int16_t first[SIGN_ROWS][FIRST_LAYER];
    int16_t second[SECOND_LAYER][FIRST_LAYER];
    int16_t second_bias[SECOND_LAYER];
    int16_t last[SECOND_LAYER];
} Judge;

/* Made by tests/fit/fit_judge.c. */
extern const Judge CHAMPION_JUDGE;

/* The logarithm of SELF's odds: each WEIGHT_ONE doubles them. */
int judge_worth(const Judge *judge, const Signs *signs);

#endif

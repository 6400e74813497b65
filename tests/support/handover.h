/* Snakes as a player might hand them to a pilot, and what becomes of them. Nothing here asserts, so
 * that benchmarks can use it too. */
#ifndef TESTS_SUPPORT_HANDOVER_H
#define TESTS_SUPPORT_HANDOVER_H

#include "wend/snake/pilot.h"

typedef enum {
    TANGLE_GREEDY, /* makes for the nearest food, as most players do */
    TANGLE_RUNS,   /* long straight runs, which cut the floor into parts */
    TANGLE_DRUNK,  /* turns at random, which leaves many small holes */
    TANGLE_COUNT,
} Tangle;

/* Drops food until there are `foods`, or no room for more. */
void top_up_food(Field *field, int foods, Rng *rng);

/* Grows the snake to a length, by steps that keep its tail in reach, and leaves `foods` foods. */
void grow_tangled(Field *field, Tangle tangle, int length, int foods, Rng *rng);

typedef enum { PILOT_WON, PILOT_LOST, PILOT_STALLED } Ending;

/* Has a new planner play until the field is full or, unless it is 0, until the snake has a length.
 * The food must be there already. */
Ending hand_over(Field *field, int length, Rng *rng);

typedef struct {
    int points, failures;
} Resumes;

/* Has a planner play until the snake has a length. Before one step in `every`, a new planner takes
 * over a copy of the field, with other food to come; it fails unless it eats `meals` or fills it.
 */
void check_resumes(Field *field, int length, int every, int meals, Rng *rng, Resumes *resumes);

#endif

/* Shares out the field of a standard duel. It does for the champion what territory.h does on any
 * field, in more detail and many times faster. */
#ifndef WEND_SNAKE_RIVAL_GROUND_H
#define WEND_SNAKE_RIVAL_GROUND_H

#include "snake/rival/forecast.h"

enum { GROUND_HORIZON = 24 }; /* in steps */

typedef struct {
    Runner runner;
    const Chequers *passed; /* its trail */
    Point at;
    Chequers head;

    Chequers ground;   /* the cells that it gets to first, going straight there */
    Chequers prospect; /* and if it can also mark time while bodies move out of the way */
    uint64_t gained[GROUND_HORIZON + 1]; /* ground, by the step that takes it */
    int depth;                           /* the last step that takes any */
    int food_steps;                      /* to the nearest on its ground, or GROUND_HORIZON */
} Duellist;

/* What is left of a body after some steps. */
static inline Chequers duellist_body(const Duellist *snake, int steps) {
    int end = snake->runner.head + 1;
    int tail = min_int(snake->runner.tail + max_int(0, steps - snake->runner.pauses), end);
    return chequers_differing(snake->passed[end], snake->passed[tail]);
}

/* `leader` is the longer of SELF and FOE, or either, and comes first in `snakes`. */
void ground_share(const Forecast *forecast, int leader, Duellist snakes[2]);

#endif

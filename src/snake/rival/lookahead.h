/* The search that every skill shares: alpha-beta, a little deeper at a time. It is cautious, in
 * that the foe answers each move as if it had seen it. With a judge, whose worths are odds, it
 * drops that caution for the step at hand, and gambles where that pays. */
#ifndef WEND_SNAKE_RIVAL_LOOKAHEAD_H
#define WEND_SNAKE_RIVAL_LOOKAHEAD_H

#include "snake/rival/appraisal.h"

typedef struct {
    int steps; /* the deepest it looks, up to FORECAST_STEPS_MAX */
    int work;  /* in rows swept; the first step is looked at whatever that takes */
} LookLimits;

typedef struct {
    Direction way;
    int chance; /* of winning, up to CERTAIN; only a judge can tell */
} Choice;

/* Of moves that are as good as each other, `favourite` is chosen. A gamble goes by `roll`, which is
 * from 0 to 99. */
Choice look_ahead(const Forecast *now, const Tastes *tastes, LookLimits limits, Direction favourite,
                  int roll);

#endif

/* The search that every skill shares: alpha-beta, one step deeper at a time. It is cautious, in
 * that the foe answers each move as if it had seen it. */
#ifndef WEND_SNAKE_RIVAL_LOOKAHEAD_H
#define WEND_SNAKE_RIVAL_LOOKAHEAD_H

#include "snake/rival/appraisal.h"

typedef struct {
    int steps; /* the deepest it looks, up to FORECAST_STEPS_MAX */
    int work;  /* in rows swept; the first step is looked at whatever that takes */
} LookLimits;

/* Of moves that are as good as each other, `favourite` is chosen. */
Direction look_ahead(const Forecast *now, const Tastes *tastes, LookLimits limits,
                     Direction favourite);

#endif

/* How good a forecast is for the snake that is choosing. */
#ifndef WEND_SNAKE_RIVAL_APPRAISAL_H
#define WEND_SNAKE_RIVAL_APPRAISAL_H

#include "snake/rival/judge.h"

/* What each thing is worth to a rival. */
typedef struct {
    int food;   /* eaten, or near */
    int treat;  /* the same, for each point that a fruit is worth beyond that */
    int space;  /* a cell of territory */
    int elbow;  /* and more for the last few, the fewer they are */
    int safety; /* not being shut in, or about to starve */
    int lead;   /* a segment more than the foe has */

    /* The percentage at which the foe's fortune counts against its own. With 0, a rival does not
     * even notice that another snake will get somewhere first. */
    int spite;

    /* Takes the place of all the above, or is NULL. It needs a forecast that signs apply to. */
    const Judge *judge;
} Tastes;

/* Adds what it took to `work`. */
int appraise(const Forecast *forecast, const Tastes *tastes, int *work);

#endif

/* Shares out the field: each cell goes to the snake that can be there first. */
#ifndef WEND_SNAKE_RIVAL_TERRITORY_H
#define WEND_SNAKE_RIVAL_TERRITORY_H

#include "snake/rival/forecast.h"

enum { OUT_OF_REACH = 1000, SCENT_OF_FOOD = 1024 };

typedef struct {
    int cells;
    int shortage;     /* cells too few to live on until a body moves out of the way */
    int nearest_food; /* in steps, or OUT_OF_REACH */
    int scent;        /* SCENT_OF_FOOD for each food, over 1 more than the steps to it */
    int treat_scent;  /* the same, times what each is worth beyond a plain meal */
} Territory;

/* Finds those of SELF and FOE. Unless it is `contested`, SELF has all that it can reach. Returns
 * the work that it took, in rows swept. */
int territory_share(const Forecast *forecast, bool contested, Territory shares[FIRST_BYSTANDER]);

#endif

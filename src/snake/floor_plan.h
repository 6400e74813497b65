/* What a maze's shape means for its food. A room is a part of the floor that a snake can go round,
 * and that no single cell cuts in two. The largest is the hall. A snake that leaves the hall has to
 * turn round in a room beyond, or it can never come back. */
#ifndef WEND_SNAKE_FLOOR_PLAN_H
#define WEND_SNAKE_FLOOR_PLAN_H

#include "wend/snake/field.h"

/* Makes wall of all the floor that is cut off from `start`, or if that is NULL, from the largest
 * part of the floor. */
void floor_plan_seal_pockets(Field *field, const Point *start);

/* Limits the food outside the hall to snakes that are short enough to come back. A floor with no
 * hall larger than a snake of `length` is left as it is. The floor must be connected. */
void floor_plan_limit_food(Field *field, int length);

#endif

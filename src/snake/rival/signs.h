/* What the champion notices about a standard duel. Each sign is a small whole number, which picks
 * a row of its network's weights. The leader is the longer snake, or SELF if they are level. */
#ifndef WEND_SNAKE_RIVAL_SIGNS_H
#define WEND_SNAKE_RIVAL_SIGNS_H

#include "snake/rival/forecast.h"

/* ground.h says what ground and prospect are. */
typedef enum {
    SIGN_PLACE, /* of the head, with the field folded in eight */
    SIGN_HEALTH,
    SIGN_SPARE_HEALTH, /* on reaching food */
    SIGN_WAYS,         /* that are open, and that are its ground */
    SIGN_GROUND_NEAR,
    SIGN_GROUND_MIDWAY,
    SIGN_GROUND,
    SIGN_GROUND_INLAND,
    SIGN_GROUND_DEPTH, /* in steps */
    SIGN_GROUND_ON_SELF,
    SIGN_GROUND_ON_OTHER,
    SIGN_ROOM,       /* how many steps its ground lasts */
    SIGN_OWN_EXIT,   /* the steps until its own body leaves a cell beside its ground */
    SIGN_OTHER_EXIT, /* and until the other's does */
    SIGN_SLACK,      /* the room that is left by then */
    SIGN_FOOD_STEPS,
    SIGN_GROUND_FOOD,
    SIGN_PROSPECT,
    SIGN_PROSPECT_FOOD,
    SNAKE_SIGNS, /* the leader's come first, then the other's, then these: */
    SIGN_LEAD = 2 * SNAKE_SIGNS,
    SIGN_LENGTH,
    SIGN_BEARING, /* of one head from the other */
    SIGN_GROUND_LEAD,
    SIGN_PROSPECT_LEAD,
    SIGN_FRONTIER, /* the length of the line where the grounds meet */
    SIGNS
} Sign;

enum { SIGN_ROWS = 818 };

typedef struct {
    int leader;
    uint16_t rows[SIGNS];
} Signs;

/* Whether signs can be read: two hungry snakes on an open 11x11, with heads on one colour. */
bool signs_apply(const Forecast *forecast);

void signs_read(const Forecast *forecast, Signs *signs);

/* How many rows a sign has. They follow those of the sign before. */
int sign_range(Sign sign);

#endif

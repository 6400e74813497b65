/* The computer's snakes in the arena and the duel. */
#ifndef WEND_SNAKE_RIVAL_H
#define WEND_SNAKE_RIVAL_H

#include "wend/engine/computer.h"
#include "wend/snake/pit.h"

/* All that a choice depends on. */
typedef struct {
    const Pit *pit;
    unsigned resting; /* a bit for each snake that is seen to stand still */
    Seat seat;        /* whose snake must be on the field */
    Skill skill;
    bool frugal;
    int step_time; /* in milliseconds, or 0 if there is no hurry */
} RivalQuestion;

/* The same question gets the same answer on every machine: budgets count work, not time. */
Direction rival_choose(const RivalQuestion *question);

extern const ComputerPlayer SNAKE_RIVAL;
extern const Dialect SNAKE_DIALECT;

#endif

/* Snake as a game: when steps fall, how keys become turns, and how it ends.
 *
 * Its moves are "U", "D", "L", "R", "dash" and "pilot" (on or off). Records of format 1 may end
 * in "stall". */
#ifndef WEND_SNAKE_RULES_H
#define WEND_SNAKE_RULES_H

#include "wend/snake/frenzy.h"
#include "wend/snake/options.h"

enum { TURN_QUEUE_MAX = 2, GRACE = 100 };

typedef enum { SNAKE_ALIVE, SNAKE_PASSED, SNAKE_HIT_WALL, SNAKE_HIT_BODY, SNAKE_STALLED } SnakeFate;

typedef struct {
    SpeedWord speed;
    int fixed_step_time;
    bool instant;
    int quota, levels;

    int level, score, eaten; /* `eaten` starts again on each level */
    int steps;
    int lives; /* with the one in play */
    SnakeFate fate;
    bool wants_pilot, piloted, was_piloted;

    Direction turns[TURN_QUEUE_MAX];
    int turn_count;
    Millis stepped_at;
    Millis due;    /* NEVER until the first direction */
    bool in_grace; /* a fatal step is waiting for a late turn */

    Millis ends_at; /* NEVER, but in a frenzy */
    int food_count;
    Frenzy frenzy;

    Rng rng;
    Field field;
} SnakeState;

extern const Game SNAKE_GAME;

/* The way that the next step will go. */
Direction snake_heading(const SnakeState *state);

int snake_step_time(const SnakeState *state);

#endif

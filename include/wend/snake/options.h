/* Snake's options. */
#ifndef WEND_SNAKE_OPTIONS_H
#define WEND_SNAKE_OPTIONS_H

#include "wend/engine/game.h"

typedef enum {
    SNAKE_MODE = OPTION_MODE,
    SNAKE_SIZE,
    SNAKE_LENGTH,
    SNAKE_START,
    SNAKE_SPEED,
    SNAKE_INSTANT,
    SNAKE_FOOD,
    SNAKE_WRAP,
    SNAKE_MAZE,
    SNAKE_LEVELS,
    SNAKE_QUOTA,
    SNAKE_LIVES,
    SNAKE_RULES,
    SNAKE_FRENZY,
    SNAKE_TIME,
    SNAKE_GRID,
    SNAKE_PILOT,
    SNAKE_EFFORT,
    SNAKE_OPTION_COUNT,
} SnakeOption;

/* The words of `rules`, `speed` and `pilot`. */
enum { SNAKE_SOLO, SNAKE_ARENA, SNAKE_DUEL };
typedef enum { SPEED_FIXED = NO_WORD, SPEED_RISING, SPEED_ARCADE } SpeedWord;
typedef enum { STEERED_BY_PLAYER, STEERED_BY_CHASE, STEERED_BY_PLANNER } PilotWord;

extern const OptionTable SNAKE_OPTIONS;

/* Whether the game has the pieces of frenzy.h, and portals. A duel never has. */
bool snake_is_frenzy(const Options *options);

/* For a frenzy, or a round of the arena. */
Millis snake_time_allowed(const Options *options);

#endif

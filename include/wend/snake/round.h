/* Snake's games of several seats: the arena and the duel.
 *
 * The arena is won on points when its time is up. A snake that crashes turns into food, which comes
 * off its score, and soon comes back. The duel is won by the snake that is left.
 *
 * Their moves are "U", "D", "L" and "R", which queue as in solo play; "resign"; in the arena
 * "enter"; and a letter with the count of steps so far, such as "U 41", which sets the next step
 * alone and is refused once that has been taken. */
#ifndef WEND_SNAKE_ROUND_H
#define WEND_SNAKE_ROUND_H

#include "wend/snake/pit.h"
#include "wend/snake/rules.h"

/* A knockout, and what a crash costs, are multiplied by MULTIPLIER_MAX in a frenzy. */
enum { KNOCKOUT_POINTS = 5, DUEL_FOOD_PERCENT = 14 };

typedef enum {
    PHASE_POISED, /* it has just appeared, on one cell, and sets off at `phase_ends` */
    PHASE_MOVING,
    PHASE_IN_PERIL, /* a fatal step is waiting for a late turn, until `phase_ends` */
    PHASE_DOWN,     /* it has crashed, and comes back at `phase_ends` */
    PHASE_OUT,      /* it has lost a duel, or resigned */
} SnakePhase;

/* What a seat has beside its snake, which is in the pit. */
typedef struct {
    SnakePhase phase;
    Millis phase_ends; /* the first step from then on ends it */
    int score, knockouts, crashes;

    SnakeEvent event; /* the last thing that happened to it */
    Millis event_at;

    Direction turns[TURN_QUEUE_MAX];
    int turn_count;
    bool rethinks; /* the next turn replaces the queue instead of joining it */
} Contender;

typedef struct {
    bool is_duel, is_open;
    const char *ending; /* NULL until it is over */
    int step_time, start_length, food_count;

    int steps;
    Millis due;     /* of the next step */
    Millis ends_at; /* NEVER in a duel */

    Contender contenders[SEATS_MAX];
    CellSet remains; /* the part of the food that was once a snake */
    Rng rng;
    Pit pit;
} SnakeRound;

extern const Game SNAKE_ARENA_GAME, SNAKE_DUEL_GAME;

/* The way that a snake's next step will go. A duel's moves are secret until they are made, so there
 * a player is shown this for their own snake, and PitSnake.heading for the other. */
Direction contender_heading(const SnakeRound *state, Seat seat);

#endif

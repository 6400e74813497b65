/* The pieces that make risk pay, alone or in the arena: fruit whose worth drains away, a multiplier
 * for quick meals, and powers. Every fruit is food on the field, so whatever can find food and live
 * through a meal can play. (Portals are part of the field itself.)
 *
 * A frenzy changes only with a step, and a step is judged by how things stood after the one before:
 * a player gets what they saw. A zeroed Frenzy is off, and there each meal is worth PLAIN_WORTH. */
#ifndef WEND_SNAKE_FRENZY_H
#define WEND_SNAKE_FRENZY_H

#include "wend/engine/game.h"
#include "wend/snake/field.h"

enum { PLAIN_WORTH = 1, RIPE_WORTH = 3, GOLDEN_WORTH = 5, MULTIPLIER_MAX = 5 };
enum { FRUITS_MAX = 128, POWER_TIME = 6000 };

typedef enum {
    POWER_NONE,
    POWER_FEAST,    /* a ring of fruit falls round the head */
    POWER_CHILLI,   /* every snake hurries, and this one scores double */
    POWER_SCISSORS, /* a body that it runs into is cut off there, and turns into fruit */
    POWER_COUNT,
} Power;

typedef struct {
    Point at;
    int worth;
    Power power;
    Millis fell_at;
} Fruit;

/* What a snake's last meals have earned it. A zeroed one is that of a new snake. */
typedef struct {
    int chain; /* meals in quick succession, as far as they count */
    Millis chain_ends;
    Power power;
    Millis power_ends;
    int points; /* of the last meal */
} Streak;

typedef struct {
    bool is_on;
    Millis now; /* of the last step */
    Millis power_due;
    Power last_power;
    int fruit_count;
    Fruit fruits[FRUITS_MAX]; /* any other food is plain */
    Streak streaks[SEATS_MAX];
} Frenzy;

Frenzy frenzy_begin(bool is_on, Millis now);

/* The fruit on a cell that has food. */
Fruit frenzy_fruit(const Frenzy *frenzy, Point at);

/* Takes in a meal that a snake has just had on `field`, and returns the points for it. */
int frenzy_eat(Frenzy *frenzy, Seat seat, Field *field, Point at, Millis now);

/* Ends a step. Time passes, and each cell that is new in `food` becomes a fresh fruit. */
void frenzy_settle(Frenzy *frenzy, const CellSet *food, Rng *rng, Millis now);

/* The time to the next step, which is `usual` unless someone has had a chilli. */
int frenzy_step_time(const Frenzy *frenzy, int usual);

/* Is called for each cell that scissors have just cleared, the `nth` behind the cut from 0. */
void frenzy_spill(Field *field, Point at, int nth);

/* What the next meal's worth is multiplied by. */
int streak_multiplier(const Streak *streak);

/* How long a chain waits for its next meal. */
Millis streak_patience(const Streak *streak);

#endif

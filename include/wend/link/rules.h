/* Link as a game: levels, time, score, hints and shuffles.
 *
 * Its moves are "3c-5f", "start", "hint", and "shuffle" with a position. "shuffle" alone asks
 * for one. */
#ifndef WEND_LINK_RULES_H
#define WEND_LINK_RULES_H

#include "wend/link/deal.h"
#include "wend/link/options.h"

enum { COMBO_WINDOW = 4000, COMBO_MAX = 5, UNCOUNTED = -1 };

/* Only a race disturbs a board: a rival's item has moved or added tiles. */
typedef enum { LINK_DEALT, LINK_LINKED, LINK_SHUFFLED, LINK_DISTURBED } LinkEvent;

typedef struct {
    LinkRules rules;
    uint64_t seed; /* for shuffles; a deal arrives as a move */
    Difficulty difficulty;
    int level, levels;

    Millis time_bar; /* 0 on an untimed level */
    Millis refill;
    Millis began_at; /* NEVER while a timed level waits for its first pick */
    Millis deadline;
    bool timed_out;

    int score, combo;
    Millis linked_at;
    int hints, shuffles; /* those left; shuffles may be UNCOUNTED */
    int shuffles_made;
    bool overhinted;

    /* What last changed the board, for those who show it. */
    int changes;
    LinkEvent event;
    Pair pair;
    int points, bonus;

    int faces, tiles_dealt, tiles_left;
    bool dead_end;
    Board board; /* last, so that undo copies only the cells in use */
} LinkState;

extern const Game LINK_GAME;

static inline bool link_is_timed(const LinkState *state) {
    return state->time_bar > 0;
}

Millis link_time_left(const LinkState *state, Millis now);

#endif

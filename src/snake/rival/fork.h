/* A place in a search where both snakes are about to pick a move, and what was best there before.
 * Alpha-beta is quick only if it tries the best move first. */
#ifndef WEND_SNAKE_RIVAL_FORK_H
#define WEND_SNAKE_RIVAL_FORK_H

#include "snake/rival/forecast.h"

/* Those that hit no wall or body. Elsewhere a move is its place in this list. */
typedef struct {
    int count;
    Direction ways[DIRECTIONS];
    Point cells[DIRECTIONS];
} Moves;

typedef struct {
    uint64_t key; /* a hash of the moves that led here */
    Moves moves[FIRST_BYSTANDER];
    bool foe_stays; /* there is none, or it has nowhere to go; that counts as its one move */
    Forecast forecast;
} Fork;

/* SELF picks first, while its `own` move is this, and then the foe picks an answer to each. */
enum { NOT_YET = -1 };

static inline int fork_picker(int own) {
    return own == NOT_YET ? SELF : FOE;
}

/* Draws in the tails of its forecast, and lists the moves. */
void fork_open(Fork *fork);

enum { MEMO_SLOTS = 1 << 13, HABIT_SIDE = 16 };

/* It starts as zeros. What it says is only a guess, so forks and cells may share a slot. */
typedef struct {
    uint16_t slots[MEMO_SLOTS + DIRECTIONS]; /* a move, with some of its fork's key above it */
    uint16_t first_slots[1 + DIRECTIONS];    /* for the step at hand, which must not be lost */
    uint8_t habits[FIRST_BYSTANDER][HABIT_SIDE][HABIT_SIDE]; /* the last good way from a cell */
} Memo;

/* The move that was last best here or, failing that, from the same cell. */
int memo_recall(Memo *memo, const Fork *fork, int own);

void memo_note(Memo *memo, const Fork *fork, int own, int move);
void memo_note_habit(Memo *memo, const Fork *fork, int runner, Direction way);

#endif

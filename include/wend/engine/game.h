/* What a game must provide. Clocks, undo, records, saves and scores are built on this once.
 *
 * A move is a line of text. Whatever a search produced enters the game as a move too (a level's
 * opening position, a shuffle, a pilot's turn), so replaying a record never searches. */
#ifndef WEND_ENGINE_GAME_H
#define WEND_ENGINE_GAME_H

#include "wend/engine/library.h"
#include "wend/engine/options.h"

typedef enum { UNFINISHED, WON, LOST } Outcome;

/* Help that keeps a game from outranking a clean one. */
typedef enum { MARK_PILOT = 1, MARK_UNDO = 2, MARK_RESTART = 4, MARK_HINTS = 8 } Mark;

typedef struct {
    Outcome outcome;
    const char *ending; /* how it ended, for the result screen */
    int score;
    int level, levels;
    bool needs_level; /* the next move must be an opening position */
    bool clock_runs;
    Millis next_tick; /* when the game moves by itself, on the match's clock, or NEVER */
    bool tick_loses;  /* and whether that would end it */
    unsigned marks;
    size_t undo_size; /* the bytes at the start of the state that undo keeps; 0 forbids it */
} Status;

typedef struct {
    const char *refusal; /* NULL if the move was made; otherwise nothing changed */
    bool undoable;
} Ruling;

typedef struct {
    const char *name, *title;
    const OptionTable *options;
    size_t state_size; /* the state is plain bytes, with nothing to free */

    /* Optional: adds the options that a file named in the options carries. */
    bool (*complete_options)(Options *options, Library *library, Error *error);
    /* Writes the move that opens a level, counted from 1. */
    bool (*open_level)(const Options *options, uint64_t seed, int level, Library *library,
                       Buffer *move, Error *error);

    void (*start)(void *state, const Options *options, uint64_t seed);
    Ruling (*apply)(void *state, Span move, Millis now);
    void (*tick)(void *state);
    Status (*status)(const void *state);
} Game;

#endif

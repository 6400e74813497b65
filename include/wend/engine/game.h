/* What a game must provide. Clocks, undo, records, saves and scores are built on this once.
 *
 * A move is a line of text. Whatever a search produced enters the game as a move too (a level's
 * opening position, a shuffle, a computer's turn), so replaying a record never searches. */
#ifndef WEND_ENGINE_GAME_H
#define WEND_ENGINE_GAME_H

#include "wend/engine/library.h"
#include "wend/engine/options.h"

/* A player's place in a match, from 0. Solo play is a match with one seat. */
typedef int Seat;
enum { NO_SEAT = -1, SEATS_MAX = 6 };

typedef enum { UNFINISHED, WON, LOST, DRAWN } Outcome;

/* What keeps a game from outranking a clean one. */
typedef enum {
    MARK_PILOT = 1,
    MARK_UNDO = 2,
    MARK_RESTART = 4,
    MARK_HINTS = 8,
    MARK_SEEN = 16,
} Mark;

typedef struct {
    Outcome outcome;
    const char *ending; /* how it ended, for the result screen */
    int score;
    int level, levels;
    unsigned marks;

    /* In a round: how each seat stands, with places from 1 that equals share. The rules end a round
     * as WON, and the match makes that DRAWN if nobody came first alone. */
    int scores[SEATS_MAX], places[SEATS_MAX];

    unsigned computer_seats; /* a bit for each seat that is handed to the computer */

    bool needs_level;        /* the next move must be an opening position */
    bool repeats_level;      /* and that of the same level, since a life was lost */
    const char *forced_move; /* what the rules would have `forced_seat` ask for now, or NULL */
    Seat forced_seat;

    bool clock_runs;
    Millis next_tick; /* when the game moves by itself, on the match's clock, or NEVER */
    bool tick_loses;  /* and whether that would end it */
    size_t undo_size; /* the bytes at the start of the state that undo keeps; 0 forbids it */
} Status;

typedef struct {
    const char *refusal; /* NULL if the move was made; otherwise nothing changed */
    bool undoable;
} Ruling;

typedef struct {
    const char *name, *title;
    const OptionTable *options;
    size_t state_size;    /* the state is plain bytes, with nothing to free */
    Millis second_chance; /* how far a player who lost to a tick may go back */

    /* For a game of several seats, whose matches are rounds of one level. It shares the name and
     * the options of a solo game. Its rules take the move "resign", which puts a seat out in last
     * place, and with `takes_latecomers` "enter", which starts a seat afresh for a new player. */
    struct {
        bool (*is_chosen)(const Options *options); /* NULL in a solo game */
        int seats_max;
        bool takes_latecomers;
        bool minds_absent; /* the computer plays for a player who is away */
    } round;

    /* These three prepare, and may search or load files. Replaying a record calls none of them. */

    /* Optional. Adds the options that a file named in the options carries. */
    bool (*complete_options)(Options *options, Library *library, Error *error);

    /* Writes the move that opens a level, counted from 1, under that level's options. The same
     * arguments give the same move. */
    bool (*write_opening)(const Options *options, uint64_t seed, int level, Library *library,
                          Buffer *move, Error *error);

    /* Optional. Writes the whole move for a request that takes a search, and nothing for any other.
     * Returns NULL, or why the request cannot be met. */
    const char *(*write_move)(const void *state, Seat seat, Span request, Buffer *move);

    /* The rest are the rules. They depend on their arguments alone, and what they do is part of
     * the record format. `now` is the match's clock. */

    /* Fills in a zeroed state, whose status must then need a level. */
    void (*start)(void *state, const Options *options, uint64_t seed, int seats);

    /* For a solo game, straight after start(): counts some levels as gone by. */
    void (*skip_levels)(void *state, int count);

    /* Takes the move that opens the next level. Returns NULL, or why it changed nothing. */
    const char *(*open_level)(void *state, const Options *options, Span opening, Millis now);

    /* Makes a move, which may be any text. The game is unfinished, and the seat exists. */
    Ruling (*apply)(void *state, Seat seat, Span move, Millis now);

    /* Does what is due at `next_tick`, and moves that on or ends the level. */
    void (*tick)(void *state);

    /* Is called after every change, so it must be quick. */
    Status (*status)(const void *state);
} Game;

static inline bool game_has_rounds(const Game *game) {
    return game->round.seats_max > 0;
}

#endif

/* One game being played: its clock, its log of moves and its undo history. */
#ifndef WEND_ENGINE_MATCH_H
#define WEND_ENGINE_MATCH_H

#include "wend/engine/game.h"

enum { PLAYER_NAME_SIZE = 65, DATE_SIZE = sizeof "2000-01-01" };

/* A match that outgrows any of these is lost, so every record loads in bounded time. A play is a
 * move that can be undone, which is the kind that takes a search to judge. */
enum { MATCH_LOG_MAX = 30 << 20, MATCH_TICKS_MAX = 20000000, MATCH_PLAYS_MAX = 30000 };

/* All that is fixed before the first move. */
typedef struct {
    const Game *game;
    Options options;
    uint64_t seed;
    char daily[DATE_SIZE]; /* the date whose daily game this is, or empty */
    bool restarted;
    char player[PLAYER_NAME_SIZE];
} Setup;

typedef struct {
    void *state;
    size_t size;
} Snapshot;

typedef struct {
    Setup setup;
    void *state;
    Status status; /* the game's, with the marks of the whole match */
    Millis clock;
    int ticks, plays;

    Buffer log; /* a line a move: the time since the last one, and the move */
    Millis logged_at;

    /* Positions to undo to, then from `undo_count` on, positions to redo to. */
    Snapshot *history;
    size_t history_capacity;
    int history_count, undo_count;
} Match;

/* Starts before the first level's opening. */
void match_start(Match *match, const Setup *setup);
void match_free(Match *match);

/* Starts, and opens the first level. On failure there is nothing to free. */
bool match_begin(Match *match, const Setup *setup, Library *library, Error *error);

/* Starts again from the position that opened another match. */
void match_restart(Match *match, const Match *earlier);

bool match_open_level(Match *match, Library *library, Error *error);

/* Plays a move, or "undo" or "redo". Returns NULL, or why it was refused. */
const char *match_play(Match *match, Span move);

/* Runs the clock forward, with every tick on the way. It stops when the game stops it. */
void match_advance(Match *match, Millis clock);

#endif

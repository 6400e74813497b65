/* One game being played: its seats, its clock, its moves and its undo history. Beside its game's
 * own moves, every match knows "undo", "redo", "mark" with the names of some marks, and in
 * a round the moves of occupant.h. */
#ifndef WEND_ENGINE_MATCH_H
#define WEND_ENGINE_MATCH_H

#include "wend/engine/game.h"
#include "wend/engine/levels.h"
#include "wend/engine/occupant.h"

enum { DATE_SIZE = sizeof "2000-01-01" };

/* A match that outgrows any of these is lost, so every record loads in bounded time. A play is a
 * move that can be undone, which is the kind that takes a search to judge. */
enum { MATCH_MOVES_SIZE_MAX = 30 << 20, MATCH_TICKS_MAX = 20000000, MATCH_PLAYS_MAX = 30000 };

/* All that is fixed before the first move. */
typedef struct {
    const Game *game;
    Options options;
    Levels levels;
    int skipped;    /* the levels of its mode before its first, which `levels` leaves out */
    uint64_t files; /* a digest of the player's own files that set its rules, or 0 */
    uint64_t seed;
    int rivals;            /* the seats after the first */
    char daily[DATE_SIZE]; /* the date whose daily game this is, or empty */
    char player[PLAYER_NAME_SIZE];
} Setup;

/* The setup of a round, counted from 1: the levels of its mode come in turn, one to a round. */
Setup setup_for_round(const Setup *setup, int round);

/* In these two, and in a Status, levels are numbered as in the mode. */
Options setup_level_options(const Setup *setup, int level);
bool setup_write_opening(const Setup *setup, int level, Library *library, Buffer *move,
                         Error *error);

typedef struct Match Match;

/* A match before its first level's opening. */
Match *match_new(const Setup *setup);

/* A match with its first level open, or NULL. */
Match *match_begin(const Setup *setup, Library *library, Error *error);

/* Takes NULL too. */
void match_free(Match *match);

/* Makes it as it was when new. */
void match_reset(Match *match);

/* These four stay where they are for the life of the match. */
const Setup *match_setup(const Match *match);
const Options *match_options(const Match *match); /* those of the present level */
const void *match_state(const Match *match);
const Status *match_status(const Match *match); /* the game's, with the marks of the whole match */

/* Whether its first level has been opened. */
bool match_has_begun(const Match *match);

/* The level that the next opening is for. */
int match_next_level(const Match *match);

int match_seats(const Match *match);
const Occupant *match_occupant(const Match *match, Seat seat);

/* The one seat that came first in a finished round, or NO_SEAT. */
Seat match_winner(const Match *match);

Millis match_clock(const Match *match);
Millis match_level_clock(const Match *match); /* the part of it that the present level has taken */
int match_ticks(const Match *match);
bool match_ticked_last(const Match *match); /* no move has followed the last tick */
bool match_can_undo(const Match *match);

/* How many moves and ticks there have been. A tick that follows one at once is a part of it. */
int match_events(const Match *match);

/* A line for each move that was made, as in move_line.h. It lasts until the next move. */
Span match_moves(const Match *match);

/* When the last of them was made. */
Millis match_moved_at(const Match *match);

/* Makes a move. Returns NULL, or why it was refused. */
const char *match_play(Match *match, Seat seat, Span move);

/* Puts someone in a seat of a round, by a move. */
void match_seat(Match *match, Seat seat, const Occupant *occupant);

/* Adds marks, by a move. */
void match_mark(Match *match, unsigned marks);

/* Runs the clock forward, with every tick on the way. It stops when the game stops it. */
void match_advance(Match *match, Millis clock);

/* Puts the clock back, but to no earlier than the last move or tick. */
void match_put_back(Match *match, Millis clock);

/* For a match that is making the moves of `recorded` again, and no others. It jumps, in either
 * direction, to shortly before it would pass `clock` or `events`, so that few are left to make. */
void match_jump_near(Match *match, const Match *recorded, Millis clock, int events);

#endif

/* The one driver of a match, in play, in a room, in a replay and with no screen. It makes every
 * move: those that people propose, those of computer players, those that the rules force, and those
 * of a record. It has no clock, and goes as far as it is told to. */
#ifndef WEND_DRIVER_DRIVER_H
#define WEND_DRIVER_DRIVER_H

#include "wend/engine/match.h"
#include "wend/engine/registry.h"

typedef struct Driver Driver;

typedef enum {
    CHANGE_MOVE,
    CHANGE_TICK,
    CHANGE_JUMP, /* anything may be different: a new level, an undo, a seek */
} ChangeKind;

typedef struct {
    ChangeKind kind;

    /* Of a move. They last only as long as the call. */
    Seat seat;
    Span move;
    const void *before; /* the game's state */
} Change;

/* It may read the match, but must not call the driver. */
typedef void Observer(void *context, const Change *change);

/* Both take the match over. `frugal` is for the computer players. */
Driver *driver_new(const GameEntry *entry, Match *match, bool frugal);
Driver *driver_new_replay(const GameEntry *entry, Match *recorded);

/* Takes a move for the log that orders a shared match. */
typedef void Post(void *context, Seat seat, Span move);

/* For a match that follows a log, which other processes write too. Moves that are asked of it go to
 * `post`, if the rules would take them, and are made only when they come back from the log. */
Driver *driver_new_shared(const GameEntry *entry, Match *match, bool frugal, Post *post,
                          void *context);

/* Makes a move that has come from that log. One that the rules refuse is skipped. */
void driver_receive(Driver *driver, Seat seat, Span move);

/* Whether the computer or the rules have moves to make in a shared match, and making them. After
 * each tick, one of its processes must. */
bool driver_needs_thought(const Driver *driver);
void driver_think(Driver *driver);

void driver_free(Driver *driver);

/* The same match for the life of the driver. */
const Match *driver_match(const Driver *driver);

/* The mind that plays a seat, or NULL. */
const void *driver_mind(const Driver *driver, Seat seat);

void driver_observe(Driver *driver, Observer *observer, void *context);

/* Whether no seat is a person's, so that nothing needs to wait for one. */
bool driver_is_unattended(const Driver *driver);

/* Whether a person has made a move. */
bool driver_is_touched(const Driver *driver);

/* Whether a computer player has handed its seat back, since this was last asked. */
bool driver_take_surrender(Driver *driver);

/* Makes a person's move. Returns NULL, or why it was refused. */
const char *driver_propose(Driver *driver, Seat seat, const char *move);

/* Gives a live match marks. */
void driver_mark(Driver *driver, unsigned marks);

/* For a live match that needs a level. */
bool driver_open_level(Driver *driver, Library *library, Error *error);

/* The same with an opening that is at hand. False if the rules refuse it. */
bool driver_open_level_with(Driver *driver, Span opening);

/* When, on the match's clock, the next tick or recorded move is due, or NEVER. */
Millis driver_next_event(const Driver *driver);

/* Runs to that event, with all that follows from it at once. */
void driver_step(Driver *driver);

/* Runs to a time, or to the end of a replay. */
void driver_advance(Driver *driver, Millis clock);

/* As match_put_back(). */
void driver_put_back(Driver *driver, Millis clock);

/* Where the clock of a replay stops; NEVER for a live match. */
Millis driver_end(const Driver *driver);

/* For a replay: goes to a time, or by a number of events, in either direction. */
void driver_seek(Driver *driver, Millis clock);
void driver_skip(Driver *driver, int events);

#endif

/* Tells a stalled connection from a slow one, and from a quiet player. SSH buffers so much that
 * writes never block, so while a game runs against the clock, the terminal is asked for its status
 * now and then. An answer also proves that every key typed before it has arrived, and that all
 * that was sent before the question is on screen.
 *
 * Answers are all alike and come in order, so each belongs to the oldest question that has none. */
#ifndef WEND_DRIVER_PING_H
#define WEND_DRIVER_PING_H

#include "wend/base/common.h"

enum { PING_QUESTIONS_MAX = 16 };

typedef struct {
    bool wanted;  /* the terminal layer is to send the newest question, when it sends no frame */
    bool answers; /* this terminal has answered before; one that never does is trusted */

    bool waiting; /* nothing has been heard since the question asked at `waiting_since` */
    Millis waiting_since;

    int outstanding;
    Millis questions[PING_QUESTIONS_MAX]; /* when each of those was asked, oldest first */

    Millis asked_at;   /* when the newest question was asked */
    Millis heard_at;   /* when the last answered question was asked */
    Millis round_trip; /* how long that answer took */

    Millis quickest;  /* the shortest round trip, which had nothing queued before it; 0 if none */
    Millis loaded_at; /* when the last large frame was sent */
} Ping;

/* Asks if it is time to, or if nothing has been asked since `since`. Returns when to call again. */
Millis ping_watch(Ping *ping, Millis since, Millis now);

/* When to wake up and send the question that is wanted, or NEVER. */
Millis ping_send_at(const Ping *ping, Millis now);

/* Stops waiting for a question that is overdue: it may have been lost, and must not stall play for
 * good. Should its answer still come, that does not pass for the answer to a later one. */
void ping_forget(Ping *ping, Millis now);

/* Takes back a question that is wanted and not yet sent. */
void ping_withdraw(Ping *ping);

/* An answer has come. The second form also learns the round trip from it. */
void ping_answered(Ping *ping);
void ping_answered_at(Ping *ping, Millis now);

/* A question of another kind has been answered in that time. */
void ping_note_trip(Ping *ping, Millis trip);

/* A large frame has been sent, so a question is wanted that tells when it has arrived. */
void ping_follow_load(Ping *ping, Millis now);

/* Until when a frame would only queue behind that one, unless its answer comes first. A line that
 * is merely long is never busy. */
Millis ping_busy_until(const Ping *ping, Millis now);

/* Whether the connection is known to have been alive at or after `since`. */
bool ping_confirms(const Ping *ping, Millis since);

/* Whether an answer is a second later than the round trip explains. */
bool ping_is_stalled(const Ping *ping, Millis now);

#endif

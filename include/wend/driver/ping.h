/* Tells a stalled connection from a quiet player. SSH buffers so much that writes never block,
 * so while a game runs against the clock, the terminal is asked for its status now and then.
 * An answer also proves that every key typed before it has arrived. */
#ifndef WEND_DRIVER_PING_H
#define WEND_DRIVER_PING_H

#include "wend/base/common.h"

typedef struct {
    bool wanted;  /* the terminal layer is to send a question */
    bool waiting; /* for the answer to the one asked at `asked_at` */
    bool answers; /* this terminal has answered before; one that never does is trusted */
    Millis asked_at;
    Millis heard_at; /* when the last answered question was asked */
} Ping;

/* Asks if it is time to, or if nothing has been heard since `since`. Returns when to call again. */
Millis ping_watch(Ping *ping, Millis since, Millis now);

/* Gives up a question that is overdue: it may have been lost, and must not stall play for good. */
void ping_forget(Ping *ping, Millis now);

void ping_answered(Ping *ping);

/* Whether the connection is known to have been alive at or after `since`. */
bool ping_confirms(const Ping *ping, Millis since);

bool ping_is_stalled(const Ping *ping, Millis now);

#endif

/* Tells a stalled connection from a quiet player. SSH buffers so much that writes never block,
 * so while a game runs against the clock, the terminal is asked for its status now and then.
 * An answer also proves that every key typed before it has arrived. */
#ifndef WEND_UI_ECHO_H
#define WEND_UI_ECHO_H

#include "wend/base/common.h"

typedef struct {
    bool wanted;  /* the terminal layer is to send a question */
    bool waiting; /* for the answer to the one asked at `asked_at` */
    bool answers; /* this terminal has answered before; one that never does is trusted */
    Millis asked_at;
    Millis heard_at; /* when the last answered question was asked */
} Echo;

/* Asks if it is time to, or if nothing has been heard since `since`. Returns when to call again. */
Millis echo_watch(Echo *echo, Millis since, Millis now);

/* Gives up a question that is overdue: it may have been lost, and must not stall play for good. */
void echo_forget(Echo *echo, Millis now);

void echo_answered(Echo *echo);

/* Whether the connection is known to have been alive at or after `since`. */
bool echo_confirms(const Echo *echo, Millis since);

bool echo_is_stalled(const Echo *echo, Millis now);

#endif

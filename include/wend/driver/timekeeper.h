/* Runs a driver by real time, and never lets a bad connection lose a game. */
#ifndef WEND_DRIVER_TIMEKEEPER_H
#define WEND_DRIVER_TIMEKEEPER_H

#include "wend/driver/driver.h"
#include "wend/driver/pacer.h"
#include "wend/driver/ping.h"

/* Fill in the first three, and start it. */
typedef struct {
    Driver *driver;
    Ping *ping;
    int share; /* percent of one processor that an unattended match may use */

    Pacer pacer;
    Millis expected_at; /* when the next event should have woken us */
    Millis stepped_at;
    Millis peril_since; /* when a losing tick came near, or NEVER */
    Millis rest_until;  /* the share is used up until then */
    Millis heard_at;    /* the ping's, when last looked at, */
    Millis seen_clock;  /* and the last moment of the match that the player is known to have seen */
} Timekeeper;

/* Starts afresh from now, so time spent paused is never caught up. */
void timekeeper_start(Timekeeper *keeper, Millis now);

/* Whether the connection, or this process, has stalled while the player was needed. If so, the
 * time that the player did not get is given back. */
bool timekeeper_check_stall(Timekeeper *keeper, Millis now);

/* Runs the match up to now, and returns when to call again. */
Millis timekeeper_run(Timekeeper *keeper, Millis now);

#endif

/* Runs a live match's clock from real time, and never lets a bad connection lose a game. */
#ifndef WEND_SCREENS_TIMEKEEPER_H
#define WEND_SCREENS_TIMEKEEPER_H

#include "wend/views/view.h"

typedef struct {
    Millis expected_at; /* when the next tick should have woken us */
    Millis ticked_at;
    Millis peril_since; /* when the next tick became a losing one, or NEVER */
    Millis rest_until;  /* a hosted pilot has used its share of the processor until then */
} Timekeeper;

/* Starts afresh from now, so time spent paused is never caught up. */
void timekeeper_start(Timekeeper *keeper, Stage *stage);

/* Whether the connection, or this process, has stalled while the player was needed. */
bool timekeeper_stalled(const Timekeeper *keeper, const Stage *stage);

/* Runs the match up to now, and returns when to call again. */
Millis timekeeper_run(Timekeeper *keeper, Stage *stage);

#endif

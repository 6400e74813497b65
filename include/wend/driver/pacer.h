/* Turns real time into a match's time, faster or slower: for the pilot and for replays. */
#ifndef WEND_DRIVER_PACER_H
#define WEND_DRIVER_PACER_H

#include "wend/base/common.h"

/* A zeroed Pacer runs at normal pace. */
typedef struct {
    int gear;
    Millis read_at;
    Millis hundredths; /* of a millisecond, not yet handed out */
} Pacer;

/* Forgets the time that has passed. */
void pacer_reset(Pacer *pacer, Millis now);

/* The match time that has passed since the last call. */
Millis pacer_take(Pacer *pacer, Millis now);

/* When, in real time, `span` more of the match's time will have passed. */
Millis pacer_when(const Pacer *pacer, Millis span);

/* The same for a tick, but no sooner than the next frame: fast ticks share one. */
Millis pacer_next_frame(const Pacer *pacer, Millis span, Millis last_frame);

void pacer_shift(Pacer *pacer, int gears);

/* "×4" */
const char *pacer_name(const Pacer *pacer);

#endif

/* Seats a pilot at a match: it shows the pilot the field and plays its choices as moves. */
#ifndef WEND_SNAKE_AUTOPILOT_H
#define WEND_SNAKE_AUTOPILOT_H

#include "wend/engine/match.h"
#include "wend/snake/pilot.h"

/* A zeroed Autopilot is ready. */
typedef struct {
    Pilot *pilot;
    int level, step; /* where the pilot last chose */
} Autopilot;

/* If the snake is handed over, chooses its next step. Calling again before that step is free. */
void autopilot_steer(Autopilot *autopilot, Match *match);

void autopilot_free(Autopilot *autopilot);

#endif

/* The pilot as Snake's computer player. */
#ifndef WEND_SNAKE_AUTOPILOT_H
#define WEND_SNAKE_AUTOPILOT_H

#include "wend/engine/computer.h"
#include "wend/snake/pilot.h"

extern const ComputerPlayer SNAKE_AUTOPILOT;

/* The pilot inside a mind of SNAKE_AUTOPILOT's. */
const Pilot *autopilot_pilot(const void *mind);

#endif

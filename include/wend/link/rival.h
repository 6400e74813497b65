/* The computer's racer. It looks for a link as a person does, and takes a person's time over it.
 * What it decides depends on the state, its seat and its skill alone. */
#ifndef WEND_LINK_RIVAL_H
#define WEND_LINK_RIVAL_H

#include "wend/engine/computer.h"

extern const ComputerPlayer LINK_RIVAL;

#endif

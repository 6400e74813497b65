/* Reading the lines that begin a room's log. */
#ifndef WEND_DRIVER_ROOM_RULES_H
#define WEND_DRIVER_ROOM_RULES_H

#include "wend/driver/room.h"

/* In the order of the Verbs, ending in NULL. */
extern const char *const VERB_NAMES[];

void room_read_rules(RoomRules *rules, Span words);
void room_read_tally(RoomRules *rules, Span words);

#endif

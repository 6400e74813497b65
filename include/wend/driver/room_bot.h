/* A bot's part in a room. It is a member at its owner's terminal, whose process asks it about each
 * step and posts the answer when that comes, so no step ever waits for it. */
#ifndef WEND_DRIVER_ROOM_BOT_H
#define WEND_DRIVER_ROOM_BOT_H

#include "wend/driver/bot.h"
#include "wend/driver/room_visit.h"

typedef struct {
    Bot bot;
    int round; /* each has the program afresh, so that it can be mended in between */
    int date;  /* of the step that is to come */
    bool is_answered;
    int misses;  /* steps in a row that were taken before its answer came */
    bool is_out; /* it has forfeited this round, and the room has been told */
} RoomBot;

/* Call it after visit_update(), for a visitor who has a bot. Returns when to call again. */
Millis room_bot_update(RoomBot *player, RoomVisit *visit, Millis now);

#endif

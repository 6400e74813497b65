/* One terminal's part in one round of a room: what it reads from the log, and what it writes there.
 */
#ifndef WEND_DRIVER_ROOM_VISIT_H
#define WEND_DRIVER_ROOM_VISIT_H

#include "wend/base/allowance.h"
#include "wend/driver/room.h"
#include "wend/store/room_log.h"

/* Who is coming. */
typedef struct {
    Store *store;
    TerminalId terminal;
    bool is_reachable; /* other terminals can see this one */
    char name[PLAYER_NAME_SIZE];
    bool only_watches, has_guest;
    const char *bot; /* the command of their own program, or NULL */
    char bot_name[PLAYER_NAME_SIZE];
    bool is_bot; /* it plays in their place, and not beside them */
} Visitor;

typedef struct {
    Visitor visitor;
    RoomLog log;
    Room room;

    Buffer outgoing;
    bool must_wake; /* the others should see `outgoing` at once */
    Allowance moves;
    Millis now, written_at;
    int thought_tick;
    bool is_thinking, has_hidden, has_rated, has_filed, cannot_write;
} RoomVisit;

/* Enters the room that the rules name. If nobody is in it, it is made with those rules. NULL if it
 * cannot be entered. */
RoomVisit *visit_make_or_join(const Visitor *visitor, const RoomRules *rules, Millis now,
                              Error *error);

/* Enters a room that somebody is in, or in which the visitor's seat is kept. */
RoomVisit *visit_join(const Visitor *visitor, const char *name, Millis now, Error *error);

/* Enters the room in which the visitor lost their connection, if that was a moment ago. */
RoomVisit *visit_rejoin(const Visitor *visitor, Millis now);

/* Goes on to the next round of a room whose round is over. */
RoomVisit *visit_next_round(const RoomVisit *last, Millis now, Error *error);

/* Says VERB_LEAVE, VERB_DROP or nothing, and frees the visit. Takes NULL too. */
void visit_end(RoomVisit *visit, Verb farewell, Millis now);

/* Queues a line, which the next update writes. */
void visit_say(RoomVisit *visit, Verb verb, const char *words, Millis now);

/* Writes what is queued, and brings the room up to now. Returns when to call again. */
Millis visit_update(RoomVisit *visit, Millis now);

/* The visitor in the room. NULL if they have been replaced by another terminal of theirs. */
const Member *visit_self(const RoomVisit *visit);

#endif

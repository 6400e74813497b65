/* Finds a room's log, or makes it, and goes in. */
#include "driver/room_door.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "wend/base/memory.h"
#include "wend/store/request.h"

/* Each try can lose a race to another process, but then finds what that one has made. */
enum { TRIES = 4 };

/* Reads a log without going in. NULL if it is no room's. */
static RoomVisit *look_into(const Visitor *visitor, RoomLog log, Millis now) {
    RoomVisit *visit = allocate(1, sizeof *visit);
    visit->visitor = *visitor;
    visit->log = log;
    visit->now = now;
    visit->room.games = visitor->store->games;
    visit->room.frugal = store_is_hosted(visitor->store);
    visit->room.post = visit_post;
    visit->room.post_context = visit;
    Error unused = {0};
    room_log_read(&visit->log);
    if (!room_open(&visit->room, &visit->log.unread, &unused)) {
        visit_end(visit, VERB_NONE, now);
        return NULL;
    }
    visit_read(visit);
    return visit;
}

/* A log from before the machine was restarted has times that are yet to come. */
static bool is_recent(const RoomVisit *visit) {
    Millis age = visit->now - visit->room.time;
    return age > -SEAT_KEPT_FOR && age < SEAT_KEPT_FOR;
}

static bool keeps_seat(const RoomVisit *visit) {
    const Member *player = room_player(&visit->room, visit->visitor.name);
    return player != NULL && player->seat != NO_SEAT && visit->room.phase == ROOM_PLAYING &&
           is_recent(visit);
}

/* The members of a log that has only just been made are still on their way. */
static bool is_alive(const RoomVisit *visit) {
    const Room *room = &visit->room;
    bool is_alive = keeps_seat(visit) || (room->member_count == 0 && is_recent(visit));
    for (int i = 0; i < room->member_count && !is_alive; i++) {
        const Member *member = &room->members[i];
        is_alive =
            member_is_player(member) && terminal_is_there(visit->visitor.store, member->terminal);
    }
    return is_alive;
}

static bool may_enter(const RoomVisit *visit, Error *error) {
    const Visitor *visitor = &visit->visitor;
    const GameEntry *entry = registry_entry(visit->room.games, visit->room.rules.series.game);
    if (visitor->bot != NULL && entry->computer->dialect == NULL) {
        return FAIL(error, "that room's game has no seat for a bot");
    }
    if (visitor->only_watches && room_player(&visit->room, visitor->name) != NULL) {
        return FAIL(error, "you cannot watch a round that you are in");
    }
    if (visitor->only_watches && visit->room.is_hidden) {
        return FAIL(error, "somebody in that room would rather not be watched");
    }
    return visit_has_space(visit) || keeps_seat(visit) || FAIL(error, "that room is full");
}

static RoomVisit *go_in(RoomVisit *visit, Error *error) {
    const Visitor *visitor = &visit->visitor;
    if (may_enter(visit, error)) {
        if (!visitor->is_bot) {
            visit_say(visit, visitor->only_watches ? VERB_WATCH : VERB_JOIN, visitor->name,
                      visit->now);
        }
        if (visitor->bot != NULL) {
            visit_say(visit, VERB_BOT, visitor->bot_name, visit->now);
        }
        if (visitor->has_guest) {
            char guest[PLAYER_NAME_SIZE];
            snprintf(guest, sizeof guest, "%.*s 2", PLAYER_NAME_SIZE - 3, visitor->name);
            visit_say(visit, VERB_GUEST, guest, visit->now);
        }
        const Member *namesake = room_player(&visit->room, visitor->name);
        TerminalId displaced = namesake != NULL ? namesake->terminal : 0;
        visit_update(visit, visit->now);
        terminal_send(visitor->store, displaced, "");
        if (visit_self(visit) != NULL || visit->room.phase == ROOM_OVER) {
            if (!visitor->only_watches) {
                room_note_seat(visitor->store, visitor->name, visit->room.rules.name);
            }
            return visit;
        }
        error_set(error, visit->cannot_write ? N_("that room's log cannot be written")
                                             : N_("that room is full"));
    }
    visit_end(visit, VERB_NONE, visit->now);
    return NULL;
}

/* With nowhere to keep a log, a player can still play the computer. Returns 0 or an errno. */
static int make_log(const Visitor *visitor, const RoomRules *rules, int number, Millis now,
                    RoomLog *log, Error *error) {
    Buffer text = {0};
    int cause = EINVAL;
    if (room_write_start(rules, &visitor->store->catalogue.library, now, &text, error)) {
        cause = visitor->is_reachable
                    ? room_log_create(visitor->store, rules->name, number, buffer_span(&text))
                    : EACCES;
        error_set(error, "the room cannot be kept: %s", strerror(cause));
    }
    if (cause != 0 && cause != EEXIST && cause != EINVAL &&
        (rules->rivals > 0 || visitor->has_guest || visitor->bot != NULL)) {
        *log = room_log_in_memory(number, buffer_span(&text));
        cause = 0;
    }
    buffer_free(&text);
    return cause;
}

/* Enters a room's first live log after the one numbered `after`. With `rules`, makes it if need be.
 */
static RoomVisit *enter(const Visitor *visitor, const char *name, const RoomRules *rules, int after,
                        Millis now, Error *error) {
    RoomLog own = {.file = -1};
    error_set(error, "nobody is in that room now");
    for (int i = 0; i < TRIES; i++) {
        RoomLog log = own.number > 0 ? own : room_log_open(visitor->store, name);
        RoomVisit *visit = look_into(visitor, log, now);
        if (visit != NULL && log.number > after && is_alive(visit)) {
            return go_in(visit, error);
        }
        visit_end(visit, VERB_NONE, now);
        int cause = rules != NULL
                        ? make_log(visitor, rules, max_int(log.number, after) + 1, now, &own, error)
                        : ENOENT;
        if (cause == ENOENT || cause == EINVAL) {
            break;
        }
    }
    room_log_close(&own);
    return NULL;
}

RoomVisit *visit_make_or_join(const Visitor *visitor, const RoomRules *rules, Millis now,
                              Error *error) {
    return enter(visitor, rules->name, rules, 0, now, error);
}

RoomVisit *visit_join(const Visitor *visitor, const char *name, Millis now, Error *error) {
    return enter(visitor, name, NULL, 0, now, error);
}

RoomVisit *visit_next_round(const RoomVisit *last, Millis now, Error *error) {
    RoomRules rules = room_next_rules(&last->room);
    rules.series.seed = rules.is_seeded ? rules.series.seed : random_seed();
    bool is_wanted = room_has_players(&last->room);
    return enter(&last->visitor, rules.name, is_wanted ? &rules : NULL, last->log.number, now,
                 error);
}

/* A player who is still at their first terminal has only opened a second. */
RoomVisit *visit_rejoin(const Visitor *visitor, Millis now) {
    char name[ROOM_NAME_SIZE];
    Millis age = NEVER;
    if (!room_find_seat(visitor->store, visitor->name, name, &age)) {
        return NULL;
    }
    RoomVisit *visit = look_into(visitor, room_log_open(visitor->store, name), now);
    const Member *player = visit != NULL ? room_player(&visit->room, visitor->name) : NULL;
    bool is_elsewhere = player != NULL && terminal_is_there(visitor->store, player->terminal) &&
                        (player->attendance == HERE || visit->room.is_paused);
    Error unused = {0};
    if (visit != NULL && !is_elsewhere && is_alive(visit) &&
        (keeps_seat(visit) || age < 2 * SEAT_KEPT_FOR)) {
        return go_in(visit, &unused);
    }
    if (!is_elsewhere) {
        room_note_seat(visitor->store, visitor->name, "");
    }
    visit_end(visit, VERB_NONE, now);
    return NULL;
}

#include "wend/driver/room.h"

#include <string.h>

#include "driver/room_rules.h"
#include "driver/room_seats.h"
#include "wend/engine/move_line.h"
#include "wend/engine/record.h"
#include "wend/store/room_log.h"

enum {
    PATIENCE = 20000, /* for those who are not ready, once a round could start without them */
    SILENCE_MAX = 5 * HEARTBEAT / 2,
    PHRASES_MAX = 99,
};

bool room_open(Room *room, Buffer *text, Error *error) {
    Record record;
    const char *divider = strstr(buffer_text(text), "\n---\n");
    size_t length = divider != NULL ? (size_t)(divider - text->bytes) + strlen("\n---\n") : 0;
    if (record_open(room->games, "room", (Span){buffer_text(text), length}, &record, error) !=
        RECORD_GOOD) {
        return false;
    }
    room->rules = (RoomRules){.series = record.setup, .round = 1};
    room->startable_since = room->all_ready_since = NEVER;
    buffer_drop(text, length);
    return record.setup.rivals > 0 || FAIL(error, "that is no game for a room");
}

void room_close(Room *room) {
    if (room->driver != NULL) {
        driver_free(room->driver);
        room->driver = NULL;
    }
    buffer_free(&room->opening);
}

const Member *room_member(const Room *room, TerminalId terminal, bool guest) {
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        if (member->terminal == terminal && member->is_guest == guest &&
            member->attendance != DEPARTED) {
            return member;
        }
    }
    return NULL;
}

static int find_player(const Room *room, Span name, bool guest) {
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        if (member_is_player(member) && member->is_guest == guest &&
            span_equal(name, span_of(member->name))) {
            return i;
        }
    }
    return -1;
}

const Member *room_player(const Room *room, const char *name) {
    int index = find_player(room, span_of(name), false);
    return index >= 0 ? &room->members[index] : NULL;
}

bool room_has_others(const Room *room, TerminalId terminal) {
    bool has_others = false;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        has_others |= member_is_player(member) && member->terminal != terminal;
    }
    return has_others;
}

bool room_has_players(const Room *room) {
    return room_has_others(room, 0);
}

bool room_is_settled(const Room *room) {
    bool any_connected = false;
    bool any_left = false;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        any_connected |= member->is_rated && member->attendance < DROPPED;
        any_left |= member->is_rated && member->attendance == DEPARTED;
    }
    return room->driver != NULL && (room->phase == ROOM_OVER || (any_left && !any_connected));
}

Millis room_starts_at(const Room *room) {
    if (room->phase != ROOM_WAITING || room->startable_since == NEVER) {
        return NEVER;
    }
    return earliest(room->startable_since + PATIENCE, room->all_ready_since) + COUNTDOWN;
}

Millis room_next_event(const Room *room) {
    if (!room_is_running(room)) {
        return room_starts_at(room);
    }
    Millis tick = driver_next_event(room->driver);
    return tick != NEVER ? room->time + tick - match_clock(driver_match(room->driver)) : NEVER;
}

/* Time in which no process wrote, or for which the round was paused, is no part of the round. */
static void play_until(Room *room, Millis time) {
    Millis gap = time - room->time;
    bool counts = gap <= SILENCE_MAX && !room->is_paused;
    room->time = time;
    if (counts) {
        driver_advance(room->driver, match_clock(driver_match(room->driver)) + gap);
    }
    for (Member *member = room->members; member < room->members + room->member_count; member++) {
        member->heard_at += counts ? 0 : gap;
        if (member->attendance == DROPPED && time - member->missed_since > SEAT_KEPT_FOR) {
            seats_set_attendance(room, member, DEPARTED);
        } else if (member->seat != NO_SEAT && time - member->heard_at > SILENCE_MAX) {
            seats_set_attendance(room, member, DROPPED);
        }
    }
}

static void pass_time(Room *room, Millis time) {
    if (room_starts_at(room) <= time) {
        room->time = room_starts_at(room);
        seats_start_round(room);
    }
    if (room->phase == ROOM_PLAYING) {
        play_until(room, time);
    }
    room->time = time;
}

static void tell(const Room *room, Member *member, Verb verb, int phrase) {
    member->deed = verb;
    member->phrase = phrase;
    member->deed_at = room->time;
}

/* Those who have left are forgotten, unless the ratings still need them. */
static Member *new_member(Room *room, bool only_watches) {
    int kept = 0;
    int onlookers = 0;
    for (int i = 0; i < room->member_count; i++) {
        if (room->members[i].attendance != DEPARTED || room->members[i].is_rated) {
            onlookers += room->members[i].only_watches;
            room->members[kept++] = room->members[i];
        }
    }
    room->member_count = kept;
    bool has_room =
        only_watches ? onlookers < ONLOOKERS_MAX : kept - onlookers < MEMBERS_MAX - ONLOOKERS_MAX;
    return has_room ? &room->members[room->member_count++] : NULL;
}

/* A name that is here already is the same player, at another terminal. */
static void arrive(Room *room, TerminalId terminal, Verb verb, Span name) {
    Member newcomer = {.terminal = terminal,
                       .only_watches = verb == VERB_WATCH,
                       .is_guest = verb == VERB_GUEST ||
                                   (verb == VERB_BOT && room_member(room, terminal, false) != NULL),
                       .is_bot = verb == VERB_BOT,
                       .seat = NO_SEAT,
                       .heard_at = room->time};
    int known = verb != VERB_WATCH ? find_player(room, name, newcomer.is_guest) : -1;
    if (room_member(room, terminal, newcomer.is_guest) != NULL ||
        !span_copy(name, newcomer.name, sizeof newcomer.name)) {
        return;
    }
    Member *member = known >= 0 ? &room->members[known] : new_member(room, newcomer.only_watches);
    if (member == NULL) {
        return;
    }
    if (known >= 0) {
        member->terminal = terminal;
        member->heard_at = room->time;
        seats_set_attendance(room, member, room->is_paused ? AWAY : HERE);
    } else {
        *member = newcomer;
        if (room->phase == ROOM_PLAYING) {
            seats_admit(room, member);
        }
    }
    tell(room, member, VERB_JOIN, 0);
}

static void act(Room *room, Member *member, Verb verb, Span words) {
    int phrase = 0;
    member->heard_at = room->time;
    if (verb == VERB_READY) {
        member->is_ready = true;
    } else if (verb == VERB_HIDE) {
        room->is_hidden |= !member->only_watches;
    } else if (verb == VERB_SAY && span_int(words, 0, PHRASES_MAX, &phrase) && !member->is_guest) {
        tell(room, member, verb, phrase);
    } else if (verb == VERB_AWAY || verb == VERB_BACK) {
        seats_set_attendance(room, member, verb == VERB_AWAY ? AWAY : HERE);
    } else if (verb == VERB_DROP || verb == VERB_LEAVE) {
        seats_set_attendance(room, member, verb == VERB_DROP ? DROPPED : DEPARTED);
        tell(room, member, verb, 0);
    } else if (member->attendance == DROPPED) { /* its process was only stopped */
        seats_set_attendance(room, member, AWAY);
    }
}

static void take_verb(Room *room, TerminalId terminal, Verb verb, Span words) {
    bool is_beginning = room->opening.length == 0;
    int seat = 0;
    if (verb == VERB_RULES && is_beginning) {
        room_read_rules(&room->rules, words);
    } else if (verb == VERB_TALLY && is_beginning) {
        room_read_tally(&room->rules, words);
    } else if (verb == VERB_OPENING && is_beginning) {
        buffer_add(&room->opening, words);
    } else if (verb == VERB_JOIN || verb == VERB_GUEST || verb == VERB_BOT || verb == VERB_WATCH) {
        arrive(room, terminal, verb, words);
    } else if (verb == VERB_MOVE && room_is_running(room) &&
               span_int(span_word(&words), 0, SEATS_MAX - 1, &seat)) {
        driver_receive(room->driver, seat, words);
    }
    for (Member *member = room->members; member < room->members + room->member_count; member++) {
        if (member->terminal == terminal && member->attendance != DEPARTED) {
            act(room, member, verb, words);
        }
    }
}

static void review_waiting(Room *room) {
    bool all_ready = true;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        all_ready &= member->is_ready || !member_is_player(member);
    }
    bool can_start = seats_count_taken(room) > 1;
    room->startable_since = can_start ? earliest(room->startable_since, room->time) : NEVER;
    room->all_ready_since =
        can_start && all_ready ? earliest(room->all_ready_since, room->time) : NEVER;
}

/* A round waits for its players only when there is nobody whom that would hold up. */
static void review_playing(Room *room) {
    int terminals = 0;
    bool any_seated = false;
    bool any_here = false;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        if (member_is_player(member)) {
            terminals += !member->is_guest;
            any_seated |= member->seat != NO_SEAT;
            any_here |= member->attendance == HERE;
        }
    }
    room->is_paused = terminals == 1 && !any_here;
    if (!any_seated || match_status(driver_match(room->driver))->outcome != UNFINISHED) {
        room->phase = ROOM_OVER;
    }
}

void room_take_line(void *context, Span line) {
    Room *room = context;
    uint64_t time = 0;
    TerminalId terminal = 0;
    if (!span_number(span_word(&line), CLOCK_MAX, &time) ||
        !terminal_id_parse(span_word(&line), &terminal)) {
        return;
    }
    int verb = span_find(span_word(&line), VERB_NAMES);
    if (verb == VERB_RATE) {
        room->rater = room->rater == 0 && room_is_settled(room) ? terminal : room->rater;
        return;
    }
    if (room->phase == ROOM_OVER) {
        room->clerk = room->clerk == 0 && verb == VERB_FILE ? terminal : room->clerk;
        return;
    }
    pass_time(room, latest(room->time, (Millis)time));
    if (room->phase == ROOM_PLAYING) {
        review_playing(room);
    }
    if (room->phase != ROOM_OVER) {
        take_verb(room, terminal, verb >= 0 ? (Verb)verb : VERB_NONE, line);
    }
    if (room->phase == ROOM_WAITING) {
        review_waiting(room);
    } else if (room->phase == ROOM_PLAYING) {
        review_playing(room);
    }
}

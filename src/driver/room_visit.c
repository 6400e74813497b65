#include "wend/driver/room_visit.h"

#include <stdlib.h>

#include "driver/room_door.h"
#include "wend/store/ratings.h"
#include "wend/store/recent_rounds.h"

/* In bytes of the log. Six players who flood for the longest round still fit in it. */
static const Rate MOVE_RATE = {.burst = 3000, .a_second = 400};

enum { LINE_OVERHEAD = 30 };

const Member *visit_self(const RoomVisit *visit) {
    return room_member(&visit->room, visit->visitor.terminal, false);
}

/* Each write starts a line, in case a full disk has left half of one. */
static void queue(RoomVisit *visit, TerminalId terminal, Verb verb, const char *words) {
    if (visit->outgoing.length == 0) {
        buffer_add_char(&visit->outgoing, '\n');
    }
    room_write_line(visit->now, terminal, verb, words, &visit->outgoing);
}

void visit_say(RoomVisit *visit, Verb verb, const char *words, Millis now) {
    visit->now = now;
    bool can_repeat = verb == VERB_SAY || verb == VERB_BACK;
    if ((!can_repeat || allowance_spend(&visit->moves, MOVE_RATE, LINE_OVERHEAD, now)) &&
        (verb != VERB_SAY || visit_has_space(visit))) {
        queue(visit, visit->visitor.terminal, verb, words);
        visit->must_wake = true;
    }
}

bool visit_has_space(const RoomVisit *visit) {
    return visit->log.length < ROOM_LOG_SIZE / 4 * 3;
}

/* The computer's moves can wait for the others' next step. */
void visit_post(void *context, Seat seat, Span move) {
    RoomVisit *visit = context;
    bool is_persons = !visit->is_thinking;
    if (!is_persons ||
        allowance_spend(&visit->moves, MOVE_RATE, LINE_OVERHEAD + (int)move.length, visit->now)) {
        Buffer words = {0};
        buffer_printf(&words, "%d %.*s", seat, (int)move.length, move.start);
        queue(visit, visit->visitor.terminal, VERB_MOVE, buffer_text(&words));
        buffer_free(&words);
        visit->must_wake |= is_persons;
    }
}

void visit_read(RoomVisit *visit) {
    room_log_read(&visit->log);
    buffer_take_lines(&visit->log.unread, room_take_line, &visit->room);
}

static bool is_other_terminal(const RoomVisit *visit, const Member *member) {
    return member->terminal != visit->visitor.terminal && !member->is_guest &&
           member->attendance != DEPARTED;
}

static void write_and_read(RoomVisit *visit) {
    if (visit->outgoing.length == 0) {
        return;
    }
    visit->cannot_write = !room_log_append(&visit->log, buffer_span(&visit->outgoing));
    visit->written_at = visit->now;
    buffer_clear(&visit->outgoing);
    visit_read(visit);
    const Room *room = &visit->room;
    for (int i = 0; i < room->member_count && visit->must_wake; i++) {
        if (is_other_terminal(visit, &room->members[i])) {
            terminal_send(visit->visitor.store, room->members[i].terminal, "");
        }
    }
    visit->must_wake = false;
}

/* A seated player who falls silent is missed by the room itself. The rest must be looked for. */
static void notice_the_gone(RoomVisit *visit) {
    const Room *room = &visit->room;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        if (is_other_terminal(visit, member) && member->attendance != DROPPED &&
            (member->seat == NO_SEAT || room->is_paused) &&
            !terminal_is_there(visit->visitor.store, member->terminal)) {
            queue(visit, member->terminal, VERB_DROP, "");
            visit->must_wake = true;
        }
    }
}

static void think_if_first(RoomVisit *visit) {
    Driver *driver = visit->room.driver;
    int tick = 1 + match_ticks(driver_match(driver));
    if (tick != visit->thought_tick && driver_needs_thought(driver) && !visit->cannot_write &&
        room_log_claim(&visit->log, tick)) {
        visit->is_thinking = true;
        driver_think(driver);
        visit->is_thinking = false;
        write_and_read(visit);
    }
    visit->thought_tick = tick;
}

/* Whoever is not there at the end comes behind all who are, and the first to go comes last. */
static void rate(const RoomVisit *visit) {
    const Room *room = &visit->room;
    const Status *status = match_status(driver_match(room->driver));
    Finisher finishers[SEATS_MAX];
    int count = 0;
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        if (member->is_rated) {
            Millis missed_for = earliest(room->time - member->missed_since, INT32_MAX / 2);
            finishers[count++] = (Finisher){member->name, member->attendance >= DROPPED
                                                              ? SEATS_MAX + 1 + (int)missed_for
                                                              : status->places[member->seat]};
        }
    }
    const Setup *setup = &room->rules.series;
    if (count > 1 && !room->rules.is_seeded) {
        ratings_add_round(visit->visitor.store, setup->game->name,
                          setup->options.values[OPTION_MODE].text, finishers, count);
    }
}

/* A lock would not do for these claims, since it goes with its process: the log says who was first.
 */
static bool claim(RoomVisit *visit, Verb verb, bool *has_tried, const TerminalId *first) {
    if (*has_tried) {
        return false;
    }
    *has_tried = true;
    queue(visit, visit->visitor.terminal, verb, "");
    write_and_read(visit);
    return *first == visit->visitor.terminal;
}

static void file_result(RoomVisit *visit) {
    const Room *room = &visit->room;
    if (!room_is_settled(room)) {
        return;
    }
    bool rates = claim(visit, VERB_RATE, &visit->has_rated, &room->rater);
    bool files =
        room->phase == ROOM_OVER && claim(visit, VERB_FILE, &visit->has_filed, &room->clerk);
    if (room->phase == ROOM_OVER) {
        room_log_finish(&visit->log);
    }
    if (rates) {
        rate(visit);
    }
    if (files && !room->rules.is_private &&
        match_status(driver_match(room->driver))->outcome != UNFINISHED) {
        recent_rounds_add(visit->visitor.store, driver_match(room->driver));
    }
}

static Millis next_heartbeat(const RoomVisit *visit) {
    const Room *room = &visit->room;
    return room_is_running(room) ? visit->written_at + HEARTBEAT : NEVER;
}

Millis visit_update(RoomVisit *visit, Millis now) {
    const Room *room = &visit->room;
    visit->now = now;
    visit_read(visit);
    if (visit_self(visit) == NULL && visit->outgoing.length == 0) {
        return NEVER;
    }
    /* A heartbeat that is half due goes with a step, to save waking up for it. */
    bool has_stepped =
        room->driver != NULL && 1 + match_ticks(driver_match(room->driver)) != visit->thought_tick;
    bool beats = next_heartbeat(visit) <= now + (has_stepped ? HEARTBEAT / 2 : 0);
    if (beats || room->phase == ROOM_WAITING) {
        notice_the_gone(visit);
    }
    if ((beats || room_next_event(room) <= now) && visit->outgoing.length == 0) {
        queue(visit, visit->visitor.terminal, VERB_NONE, "");
    }
    write_and_read(visit);
    if (room_is_running(room)) {
        think_if_first(visit);
    }
    file_result(visit);
    /* A process that cannot write must wait for another's stamp, and must not spin meanwhile. */
    Millis next = earliest(room_next_event(room), next_heartbeat(visit));
    return visit->cannot_write && next != NEVER ? latest(next, now + 20) : next;
}

void visit_end(RoomVisit *visit, Verb farewell, Millis now) {
    if (visit == NULL) {
        return;
    }
    const Room *room = &visit->room;
    const Visitor *visitor = &visit->visitor;
    if (farewell != VERB_NONE && visit_self(visit) != NULL) {
        visit_say(visit, farewell, "", now);
        write_and_read(visit);
        file_result(visit);
        if (!visitor->only_watches && farewell == VERB_LEAVE) {
            room_note_seat(visitor->store, visitor->name, "");
        }
        if (visit->log.file >= 0 && !room_has_players(room)) {
            room_log_remove(visitor->store, room->rules.name, visit->log.number);
        }
    }
    room_close(&visit->room);
    room_log_close(&visit->log);
    buffer_free(&visit->outgoing);
    free(visit);
}

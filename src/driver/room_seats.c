#include "driver/room_seats.h"

#include <string.h>

static bool wants_seat(const Member *member) {
    return member_is_player(member) && member->is_ready;
}

static int count_ready(const Room *room) {
    int count = 0;
    for (int i = 0; i < room->member_count; i++) {
        count += wants_seat(&room->members[i]);
    }
    return count;
}

int seats_count_taken(const Room *room) {
    int people = count_ready(room);
    return people > 0
               ? min_int(people + room->rules.rivals, room->rules.series.game->round.seats_max)
               : 0;
}

static Occupant occupant_of(const Member *member) {
    Occupant occupant = {.by = member->is_bot ? BY_PROGRAM : BY_PERSON};
    memcpy(occupant.name, member->name, sizeof occupant.name);
    return occupant;
}

/* Where there are more people than seats, the first to be seated changes from round to round. */
Match *room_make_match(const Room *room, Seat seats[MEMBERS_MAX]) {
    Setup setup = setup_for_round(&room->rules.series, room->rules.round);
    setup.rivals = seats_count_taken(room) - 1;
    Match *match = setup.rivals > 0 ? match_new(&setup) : NULL;
    if (match == NULL || match_play(match, 0, buffer_span(&room->opening)) != NULL ||
        match_status(match)->needs_level) {
        match_free(match);
        return NULL;
    }
    int people = count_ready(room);
    int skipped = people > match_seats(match) ? (room->rules.round - 1) % people : 0;
    for (int i = 0, nth = 0; i < room->member_count; i++) {
        Seat seat = wants_seat(&room->members[i]) ? wrap_int(nth++ - skipped, people) : SEATS_MAX;
        seats[i] = seat < match_seats(match) ? seat : NO_SEAT;
        if (seats[i] != NO_SEAT) {
            Occupant person = occupant_of(&room->members[i]);
            match_seat(match, seat, &person);
        }
    }
    for (Seat seat = people; seat < match_seats(match); seat++) {
        Occupant rival = computer_occupant(seat, room->rules.skill);
        match_seat(match, seat, &rival);
    }
    match_mark(match, room->rules.is_seeded ? MARK_SEEN : 0);
    return match;
}

void seats_start_round(Room *room) {
    Seat seats[MEMBERS_MAX];
    Match *match = room_make_match(room, seats);
    if (match == NULL) {
        room->phase = ROOM_OVER;
        return;
    }
    room->phase = ROOM_PLAYING;
    room->driver = driver_new_shared(registry_entry(room->games, room->rules.series.game), match,
                                     room->frugal, room->post, room->post_context);
    bool has_bot = false;
    for (int i = 0; i < room->member_count; i++) {
        has_bot |= room->members[i].is_bot && seats[i] != NO_SEAT;
    }
    for (int i = 0; i < room->member_count; i++) {
        Member *member = &room->members[i];
        member->seat = seats[i];
        member->is_rated = seats[i] != NO_SEAT && !member->is_guest && !has_bot;
        member->heard_at = room->time;
        member->deed_at = member->deed == VERB_JOIN ? 0 : member->deed_at; /* that is no news now */
    }
}

static void put_in_seat(Room *room, Seat seat, Occupant occupant) {
    Buffer move = {0};
    occupant_write(&occupant, &move);
    driver_receive(room->driver, seat, buffer_span(&move));
    buffer_free(&move);
}

/* The seat that is doing worst is the one least missed. */
void seats_admit(Room *room, Member *member) {
    const Match *match = driver_match(room->driver);
    const int *places = match_status(match)->places;
    if (!room->rules.series.game->round.takes_latecomers || member->only_watches ||
        member->is_bot) {
        return;
    }
    for (Seat seat = 0; seat < match_seats(match); seat++) {
        if (match_occupant(match, seat)->by == BY_COMPUTER &&
            (member->seat == NO_SEAT || places[seat] >= places[member->seat])) {
            member->seat = seat;
        }
    }
    if (member->seat != NO_SEAT) {
        put_in_seat(room, member->seat, occupant_of(member));
        driver_receive(room->driver, member->seat, span_of("enter"));
    }
}

Welcome room_welcome(const Room *room) {
    if (room->phase == ROOM_WAITING) {
        return count_ready(room) + room->rules.rivals > 0 ? WELCOME_NOW : WELCOME_UNSURE;
    }
    if (room->driver == NULL) {
        return WELCOME_UNSURE;
    }
    const Match *match = driver_match(room->driver);
    bool has_computer = false;
    for (Seat seat = 0; seat < match_seats(match); seat++) {
        has_computer |= match_occupant(match, seat)->by == BY_COMPUTER;
    }
    if (has_computer && room->rules.series.game->round.takes_latecomers) {
        return WELCOME_NOW;
    }
    return room->is_paused ? WELCOME_UNSURE : WELCOME_NEXT_ROUND;
}

static void vacate(Room *room, Seat seat) {
    if (room->rules.series.game->round.takes_latecomers) {
        put_in_seat(room, seat, computer_occupant(seat, room->rules.skill));
    } else {
        driver_receive(room->driver, seat, span_of("resign"));
    }
}

void seats_set_attendance(Room *room, Member *member, Attendance attendance) {
    Attendance before = member->attendance;
    if (before == DEPARTED || before == attendance) {
        return;
    }
    if (member->is_bot && attendance == DROPPED) {
        attendance = DEPARTED; /* it cannot outlive its terminal */
    }
    member->attendance = attendance;
    if (before < DROPPED) {
        member->missed_since = room->time;
    }
    if (member->seat == NO_SEAT) {
        member->attendance = attendance >= DROPPED ? DEPARTED : HERE;
    } else if (attendance == DEPARTED) {
        vacate(room, member->seat);
    } else {
        put_in_seat(room, member->seat,
                    attendance == HERE ? occupant_of(member) : (Occupant){.by = BY_ABSENT_PERSON});
    }
}

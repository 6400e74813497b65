#include "wend/driver/room_bot.h"

enum { MISSES_MAX = 3, GLANCE_MIN = 2, GLANCE_MAX = 10 };

static const Member *own_member(const RoomVisit *visit) {
    return room_member(&visit->room, visit->visitor.terminal, !visit->visitor.is_bot);
}

/* The countdown is its time to start: it is asked about the opening, and the answer is dropped. */
static void warm_up(Bot *bot, const Room *room, const Member *member, Millis now) {
    Seat seats[MEMBERS_MAX];
    Match *match = room_make_match(room, seats);
    Seat seat = match != NULL ? seats[member - room->members] : NO_SEAT;
    if (seat != NO_SEAT && bot->dialect->date(match_state(match), seat) != NO_DATE) {
        bot_ask(bot, match, seat, now);
        bot->date = NO_DATE;
    }
    match_free(match);
}

/* Like the computer's moves, these are one a step at most and need wake nobody. */
static void post(RoomVisit *visit, Seat seat, const char *move) {
    visit->is_thinking = true;
    driver_propose(visit->room.driver, seat, move);
    visit->is_thinking = false;
}

static void play(RoomBot *player, RoomVisit *visit, Seat seat, Millis now) {
    Bot *bot = &player->bot;
    const Match *match = driver_match(visit->room.driver);
    int date = bot->dialect->date(match_state(match), seat);
    if (date != player->date && player->date != NO_DATE) {
        player->misses = player->is_answered ? 0 : player->misses + 1;
    }
    player->is_answered &= date == player->date;
    player->date = date;
    if (player->misses == MISSES_MAX && bot->state != BOT_FORFEITED) {
        bot_forfeit(bot, N_("it was too slow for %d steps in a row"), MISSES_MAX);
    }
    if (bot->state == BOT_FORFEITED) {
        post(visit, seat, "resign");
        player->is_out = true;
    } else if (bot->state == BOT_ANSWERED && bot->date == date) {
        post(visit, seat, bot->decision.move);
        player->is_answered = true;
        bot->state = BOT_IDLE;
    } else if (bot->state != BOT_THINKING && date != NO_DATE && !player->is_answered) {
        bot_ask(bot, match, seat, now);
    }
}

Millis room_bot_update(RoomBot *player, RoomVisit *visit, Millis now) {
    const Room *room = &visit->room;
    const Member *member = own_member(visit);
    Bot *bot = &player->bot;
    if (player->round != room->rules.round || member == NULL) {
        bot_close(bot);
        *player = (RoomBot){*bot, room->rules.round, .date = NO_DATE};
    }
    bool is_near = room_starts_at(room) <= now + COUNTDOWN;
    bool plays = member != NULL && member->seat != NO_SEAT && room->phase == ROOM_PLAYING;
    if (member == NULL || player->is_out || (plays ? room->is_paused : !is_near)) {
        return NEVER;
    }
    bot_listen(bot, now, 0);
    if (plays) {
        play(player, visit, member->seat, now);
    } else if (bot->state == BOT_IDLE) {
        warm_up(bot, room, member, now);
    }
    Millis glance = latest(GLANCE_MIN, earliest(bot->waited / 2, GLANCE_MAX));
    return now + (bot->state == BOT_THINKING ? glance : PROGRAM_ATTENTION);
}

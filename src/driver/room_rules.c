/* The beginning of a room's log, and what carries over from one round to the next. */
#include "driver/room_rules.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "wend/engine/record.h"

const char *const VERB_NAMES[] = {"rules", "tally", "opening", "join", "guest", "bot",
                                  "watch", "ready", "move",    "say",  "away",  "back",
                                  "drop",  "leave", "hide",    "rate", "file",  NULL};

void room_write_line(Millis time, TerminalId terminal, Verb verb, const char *words, Buffer *out) {
    buffer_printf(out, "%" PRId64 " %" PRIu32 "%s%s%s%s\n", time, terminal,
                  verb != VERB_NONE ? " " : "", verb != VERB_NONE ? VERB_NAMES[verb] : "",
                  words[0] != '\0' ? " " : "", words);
}

bool room_write_start(const RoomRules *rules, Library *library, Millis now, Buffer *out,
                      Error *error) {
    char words[2 * ROOM_NAME_SIZE];
    record_write_log_header(&rules->series, "", out);
    snprintf(words, sizeof words, "%d %d %d %d %d %s", rules->round, rules->rivals,
             (int)rules->skill, rules->is_private, rules->is_seeded, rules->name);
    room_write_line(now, 0, VERB_RULES, words, out);
    for (const Tally *tally = rules->tallies; tally < rules->tallies + rules->tally_count;
         tally++) {
        snprintf(words, sizeof words, "%d %d %.*s", tally->wins, tally->is_computer,
                 PLAYER_NAME_SIZE, tally->name);
        room_write_line(now, 0, VERB_TALLY, words, out);
    }
    Setup setup = setup_for_round(&rules->series, rules->round);
    Buffer opening = {0};
    bool opened = setup_write_opening(&setup, 1, library, &opening, error);
    room_write_line(now, 0, VERB_OPENING, buffer_text(&opening), out);
    buffer_free(&opening);
    return opened;
}

static int next_number(Span *words, int low, int high) {
    int number = low;
    span_int(span_word(words), low, high, &number);
    return number;
}

void room_read_rules(RoomRules *rules, Span words) {
    rules->round = next_number(&words, 1, INT_MAX - 1);
    rules->rivals = next_number(&words, 0, SEATS_MAX - 1);
    rules->skill = (Skill)next_number(&words, SKILL_EASY, SKILL_CHAMPION);
    rules->is_private = next_number(&words, 0, 1) != 0;
    rules->is_seeded = next_number(&words, 0, 1) != 0;
    span_copy(words, rules->name, sizeof rules->name);
}

static int find_tally(const RoomRules *rules, const char *name, bool is_computer) {
    int i = 0;
    while (i < rules->tally_count && (rules->tallies[i].is_computer != is_computer ||
                                      strcmp(rules->tallies[i].name, name) != 0)) {
        i++;
    }
    return i;
}

/* In a full list, the oldest entry makes way. */
static void add_wins(RoomRules *rules, Tally more) {
    int i = find_tally(rules, more.name, more.is_computer);
    if (i < rules->tally_count) {
        rules->tallies[i].wins = min_int(rules->tallies[i].wins + more.wins, INT16_MAX);
        return;
    }
    if (i == TALLIES_MAX) {
        memmove(rules->tallies, rules->tallies + 1, (size_t)--rules->tally_count * sizeof more);
    }
    rules->tallies[rules->tally_count++] = more;
}

void room_read_tally(RoomRules *rules, Span words) {
    Tally tally = {.wins = next_number(&words, 0, INT16_MAX)};
    tally.is_computer = next_number(&words, 0, 1) != 0;
    if (span_copy(words, tally.name, sizeof tally.name)) {
        add_wins(rules, tally);
    }
}

int room_wins(const RoomRules *rules, const char *name, bool is_computer) {
    int i = find_tally(rules, name, is_computer);
    return i < rules->tally_count ? rules->tallies[i].wins : 0;
}

RoomRules room_next_rules(const Room *room) {
    RoomRules rules = room->rules;
    rules.round++;
    Seat winner = room->driver != NULL ? match_winner(driver_match(room->driver)) : NO_SEAT;
    if (winner != NO_SEAT) {
        const Occupant *occupant = match_occupant(driver_match(room->driver), winner);
        Tally win = {.is_computer = occupant->by == BY_COMPUTER, .wins = 1};
        memcpy(win.name, occupant->name, sizeof win.name);
        add_wins(&rules, win);
    }
    return rules;
}

#include <stdio.h>

#include "link/race/items.h"
#include "link/race/racer.h"
#include "link/state.h"
#include "wend/link/notation.h"
#include "wend/link/opening.h"

static bool is_chosen(const Options *options) {
    return options->values[LINK_RULES].word == LINK_RACE;
}

static void start(void *opaque, const Options *options, uint64_t seed, int seats) {
    (void)options;
    RaceState *race = opaque;
    race->seats = seats;
    for (Seat seat = 0; seat < seats; seat++) {
        race->racers[seat] = (Racer){.standing = RACER_RACING,
                                     .link = {.seed = seed, .levels = 1, .shuffles = UNCOUNTED}};
    }
}

static const char *open_level(void *opaque, const Options *options, Span opening, Millis now) {
    RaceState *race = opaque;
    Racer *first = &race->racers[0];
    const char *refusal = link_open_board(&first->link, options, opening, now);
    if (refusal != NULL) {
        return refusal;
    }
    first->changed_at = first->link.linked_at = race->ticked_at = now;
    race->has_items = option_is_on(options, LINK_ITEMS);
    race->deal = first->link.board;
    for (Seat seat = 1; seat < race->seats; seat++) {
        race->racers[seat] = *first;
    }
    return NULL;
}

static const char *write_shuffle(const Racer *racer, Buffer *move) {
    char verb[32];
    snprintf(verb, sizeof verb, "shuffle %d", racer->link.changes);
    return racer->link.dead_end ? link_write_shuffle(&racer->link, verb, move)
                                : N_("in a race, only a dead end is shuffled");
}

static const char *write_move(const void *opaque, Seat seat, Span request, Buffer *move) {
    const RaceState *race = opaque;
    const Racer *racer = &race->racers[seat];
    if (racer->standing != RACER_RACING) {
        return NULL; /* the rules refuse it, unless it is a move of the match's own */
    }
    if (span_is(request, "use")) {
        return item_write_use(race, seat, move);
    }
    return span_is(request, "shuffle") ? write_shuffle(racer, move) : NULL;
}

static Ruling shuffle(RaceState *race, Seat seat, Span move, Millis now) {
    Racer *racer = &race->racers[seat];
    if (!racer->link.dead_end || !move_take_number(&move, racer->link.changes)) {
        return (Ruling){.refusal = "the shuffle is for another board"};
    }
    Ruling ruling = link_shuffle(&racer->link, move, now);
    if (ruling.refusal == NULL) {
        racer_note_change(racer, now);
        race_report(race, (RaceNews){.kind = NEWS_SHUFFLED, .seat = seat, .by = seat, .at = now});
    }
    return ruling;
}

static void put_out(RaceState *race, Seat seat, RacerStanding standing, Millis now) {
    RaceNewsKind kind = standing == RACER_IDLED ? NEWS_IDLED : NEWS_RESIGNED;
    race->racers[seat].standing = standing;
    race_report(race, (RaceNews){.kind = kind, .seat = seat, .by = seat, .at = now});
}

static Ruling apply(void *opaque, Seat seat, Span move, Millis now) {
    RaceState *race = opaque;
    Pair pair;
    if (race->racers[seat].standing != RACER_RACING) {
        return (Ruling){.refusal = N_("you are out of this round")};
    }
    if (pair_parse(move, &pair)) {
        return racer_link(race, seat, pair, now);
    }
    if (span_is(move, "resign")) {
        put_out(race, seat, RACER_RESIGNED, now);
        return (Ruling){0};
    }
    Span verb = span_word(&move);
    if (span_is(verb, "use")) {
        return (Ruling){.refusal = item_use(race, seat, move, now)};
    }
    return span_is(verb, "shuffle") ? shuffle(race, seat, move, now)
                                    : (Ruling){.refusal = "no such move"};
}

static void tick(void *opaque) {
    RaceState *race = opaque;
    race->ticked_at += RACE_TICK;
    for (Seat seat = 0; seat < race->seats; seat++) {
        const Racer *racer = &race->racers[seat];
        if (racer->standing == RACER_RACING && racer_idle_left(racer, race->ticked_at) == 0) {
            put_out(race, seat, RACER_IDLED, race->ticked_at);
        }
    }
}

static bool is_ahead(const Racer *racer, const Racer *other) {
    if (racer->standing != other->standing) {
        return racer->standing < other->standing;
    }
    return racer->standing != RACER_RESIGNED && racer->link.tiles_left < other->link.tiles_left;
}

static int place_of(const RaceState *race, Seat seat) {
    int place = 1;
    for (Seat other = 0; other < race->seats; other++) {
        place += is_ahead(&race->racers[other], &race->racers[seat]);
    }
    return place;
}

/* The search starts from another seat at each tick, so that a board which no shuffle can help
 * keeps nobody else waiting. */
static Seat find_dead_end(const RaceState *race) {
    for (int i = 0; i < race->seats; i++) {
        Seat seat = (Seat)((race->ticked_at / RACE_TICK + i) % race->seats);
        if (race->racers[seat].standing == RACER_RACING && race->racers[seat].link.dead_end) {
            return seat;
        }
    }
    return NO_SEAT;
}

/* NULL while the race goes on. */
static const char *ending(const RaceState *race) {
    int racing = 0;
    for (Seat seat = 0; seat < race->seats; seat++) {
        if (race->racers[seat].standing == RACER_CLEARED) {
            return N_("Board cleared!");
        }
        racing += race->racers[seat].standing == RACER_RACING;
    }
    if (racing == 0) {
        return N_("Everyone is out");
    }
    return racing == 1 && race->seats > 1 ? N_("Only one racer is left") : NULL;
}

static Status status(const void *opaque) {
    const RaceState *race = opaque;
    Status status = {
        .ending = ending(race),
        .level = race->racers[0].link.level,
        .levels = 1,
        .needs_level = race->racers[0].link.level == 0,
        .forced_seat = find_dead_end(race),
        .clock_runs = true,
        .next_tick = race->ticked_at + RACE_TICK,
    };
    status.outcome = status.ending != NULL ? WON : UNFINISHED;
    status.forced_move = status.forced_seat != NO_SEAT ? "shuffle" : NULL;
    for (Seat seat = 0; seat < race->seats; seat++) {
        status.scores[seat] = race->racers[seat].link.score;
        status.places[seat] = place_of(race, seat);
        status.score = max_int(status.score, status.scores[seat]);
    }
    return status;
}

const Game LINK_RACE_GAME = {
    .name = "link",
    .title = N_("Link"),
    .options = &LINK_OPTIONS,
    .state_size = sizeof(RaceState),
    .round = {.is_chosen = is_chosen, .seats_max = SEATS_MAX},
    .complete_options = link_complete_options,
    .write_opening = link_write_opening,
    .write_move = write_move,
    .start = start,
    .open_level = open_level,
    .apply = apply,
    .tick = tick,
    .status = status,
};

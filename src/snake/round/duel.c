/* The duel. Its rules let no snake stand still, so a fatal step keeps both waiting for a moment. */
#include "snake/round/common.h"
#include "snake/round/spawn.h"
#include "wend/snake/opening.h"

enum { DUELLISTS = 2 };

static bool is_chosen(const Options *options) {
    return options->values[SNAKE_RULES].word == SNAKE_DUEL;
}

static void restock(SnakeRound *state) {
    if (cells_count(&state->pit.field.food) < state->food_count ||
        rng_below(&state->rng, 100) < DUEL_FOOD_PERCENT) {
        pit_drop_food(&state->pit, &state->rng);
    }
}

static const char *open_level(void *opaque, const Options *options, Span opening, Millis now) {
    SnakeRound *state = opaque;
    const char *refusal = snake_round_open(state, options, opening, now);
    if (refusal == NULL && !spawn_standard(state, now)) {
        spawn_apart(state, (unsigned)low_bits(SEATS_MAX), now);
        restock(state);
    }
    return refusal;
}

static void check_end(SnakeRound *state) {
    int left = pit_snakes_left(&state->pit);
    if (left < min_int(DUELLISTS, state->pit.seats)) {
        state->ending = left == 0 ? N_("No snake is left") : N_("One snake is left");
    }
}

/* A meeting of heads is no peril: to wait for it would tell each what the other has chosen. */
static bool is_blocked(const SnakeRound *state, Seat seat) {
    return state->pit.snakes[seat].length > 0 &&
           pit_is_blocked(&state->pit, seat, contender_heading(state, seat));
}

static bool is_waiting(const SnakeRound *state) {
    bool waits = false;
    for (Seat seat = 0; seat < state->pit.seats; seat++) {
        waits |= state->contenders[seat].phase == PHASE_IN_PERIL;
    }
    return waits;
}

/* The wait ends as soon as nobody needs it, but by a tick of its own, after which the computer is
 * asked as after any other. */
static void check_rescue(SnakeRound *state, Millis now) {
    bool is_needed = false;
    for (Seat seat = 0; seat < state->pit.seats; seat++) {
        if (state->contenders[seat].phase == PHASE_IN_PERIL && is_blocked(state, seat)) {
            contender_imperil(&state->contenders[seat], now);
            is_needed = true;
        }
    }
    if (is_waiting(state) && !is_needed) {
        state->due = earliest(state->due, now + 1);
    }
}

static Ruling apply(void *opaque, Seat seat, Span move, Millis now) {
    SnakeRound *state = opaque;
    if (span_is(move, "resign")) {
        contender_put_out(state, seat, (SnakeEvent){.kind = EVENT_RESIGNED, .other = NO_SEAT}, now);
        check_end(state);
        return (Ruling){0};
    }
    const char *refusal = contender_steer(state, seat, move);
    if (refusal == NULL) {
        check_rescue(state, now);
    }
    return (Ruling){.refusal = refusal};
}

static void step(SnakeRound *state, Millis now) {
    Direction ways[SEATS_MAX] = {UP};
    SnakeEvent events[SEATS_MAX];
    for (Seat seat = 0; seat < state->pit.seats; seat++) {
        ways[seat] = contender_heading(state, seat);
    }
    pit_step(&state->pit, ways, 0, events);
    for (Seat seat = 0; seat < state->pit.seats; seat++) {
        if (event_is_fatal(events[seat].kind)) {
            contender_put_out(state, seat, events[seat], now);
        } else if (state->pit.snakes[seat].length > 0) {
            contender_stepped(state, seat, events[seat], now);
        }
    }
    state->steps++;
    restock(state);
    check_end(state);
}

static void tick(void *opaque) {
    SnakeRound *state = opaque;
    bool has_waited = is_waiting(state);
    for (Seat seat = 0; seat < state->pit.seats && !has_waited; seat++) {
        if (is_blocked(state, seat)) {
            contender_imperil(&state->contenders[seat], state->due);
        }
    }
    if (!has_waited && is_waiting(state)) {
        state->due += LATE_TURN_TIME;
    } else {
        step(state, state->due);
        state->due += state->step_time;
    }
}

const Game SNAKE_DUEL_GAME = {
    .name = "snake",
    .title = N_("Snake"),
    .options = &SNAKE_OPTIONS,
    .state_size = sizeof(SnakeRound),
    .round = {is_chosen, DUELLISTS, .minds_absent = true},
    .write_opening = snake_write_opening,
    .start = snake_round_start,
    .open_level = open_level,
    .apply = apply,
    .tick = tick,
    .status = snake_round_status,
};

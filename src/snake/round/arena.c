/* The arena. A snake whose step would be fatal stands still for a moment, and the others go on. */
#include "snake/round/common.h"
#include "snake/round/spawn.h"
#include "wend/snake/opening.h"

enum { DOWN_TIME = 1500 };

static bool is_chosen(const Options *options) {
    return options->values[SNAKE_RULES].word == SNAKE_ARENA;
}

/* The food that was never a snake. */
static CellSet grown_food(const SnakeRound *state) {
    CellSet food = state->pit.field.food;
    for (int y = 0; y < state->pit.field.size.height; y++) {
        food.rows[y] &= ~state->remains.rows[y];
    }
    return food;
}

static void restock(SnakeRound *state, Millis now) {
    for (int y = 0; y < state->pit.field.size.height; y++) {
        state->remains.rows[y] &= state->pit.field.food.rows[y];
    }
    CellSet grown = grown_food(state);
    while (cells_count(&grown) < state->food_count && pit_drop_food(&state->pit, &state->rng)) {
        grown = grown_food(state);
    }
    frenzy_settle(&state->pit.frenzy, &grown, &state->rng, now);
}

/* Where meals are multiplied, so is all else that scores. */
static int stakes(const SnakeRound *state) {
    return state->pit.frenzy.is_on ? MULTIPLIER_MAX : 1;
}

static const char *open_level(void *opaque, const Options *options, Span opening, Millis now) {
    SnakeRound *state = opaque;
    const char *refusal = snake_round_open(state, options, opening, now);
    if (refusal == NULL) {
        state->ends_at = now + snake_time_allowed(options);
        spawn_apart(state, (unsigned)low_bits(SEATS_MAX), now);
        restock(state, now);
    }
    return refusal;
}

/* Every other segment becomes food. It costs as much as it is worth, so no crash is a profit. */
static void turn_into_food(SnakeRound *state, Seat seat, SnakeEvent event, Millis now) {
    const PitSnake *snake = &state->pit.snakes[seat];
    Contender *contender = &state->contenders[seat];
    for (int i = 1; i < snake->length; i += 2) {
        cells_add(&state->pit.field.food, pit_segment(snake, i));
        cells_add(&state->remains, pit_segment(snake, i));
    }
    contender->score = max_int(0, contender->score - snake->length / 2 * stakes(state));
    contender_put_out(state, seat, event, now);
}

static const char *resign(SnakeRound *state, Seat seat, Millis now) {
    if (contender_has_resigned(&state->contenders[seat])) {
        return "the seat has resigned already";
    }
    turn_into_food(state, seat, (SnakeEvent){.kind = EVENT_RESIGNED, .other = NO_SEAT}, now);
    bool is_deserted = true;
    for (Seat other = 0; other < state->pit.seats; other++) {
        is_deserted &= contender_has_resigned(&state->contenders[other]);
    }
    state->ending = is_deserted ? N_("Everyone has left") : NULL;
    return NULL;
}

static Ruling apply(void *opaque, Seat seat, Span move, Millis now) {
    SnakeRound *state = opaque;
    if (span_is(move, "enter")) {
        pit_remove(&state->pit, seat);
        state->contenders[seat] = (Contender){0};
        state->pit.frenzy.streaks[seat] = (Streak){0};
        spawn_apart(state, (unsigned)bit(seat), now);
        return (Ruling){0};
    }
    return (Ruling){.refusal = span_is(move, "resign") ? resign(state, seat, now)
                                                       : contender_steer(state, seat, move)};
}

/* The seats in a phase that is not over yet, or else in one that is. */
static unsigned seats_in(const SnakeRound *state, SnakePhase phase, bool is_over, Millis now) {
    unsigned seats = 0;
    for (Seat seat = 0; seat < state->pit.seats; seat++) {
        const Contender *contender = &state->contenders[seat];
        if (contender->phase == phase && (contender->phase_ends <= now) == is_over) {
            seats |= (unsigned)bit(seat);
        }
    }
    return seats;
}

/* Steps the snakes that can, and leaves the rest where they are, with the event that they were
 * spared. One that stands still may be in another's way, so it tries until nobody dies. */
static void step_the_safe(SnakeRound *state, unsigned resting, SnakeEvent events[SEATS_MAX]) {
    Direction ways[SEATS_MAX] = {UP};
    for (Seat seat = 0; seat < state->pit.seats; seat++) {
        ways[seat] = contender_heading(state, seat);
    }
    pit_cut(&state->pit, ways, resting);
    const Pit before = state->pit;
    for (;;) {
        SnakeEvent tried[SEATS_MAX];
        unsigned doomed = 0;
        pit_step(&state->pit, ways, resting, tried);
        for (Seat seat = 0; seat < before.seats; seat++) {
            events[seat] = (resting & bit(seat)) == 0 ? tried[seat] : events[seat];
            doomed |= event_is_fatal(tried[seat].kind) ? (unsigned)bit(seat) : 0;
        }
        if (doomed == 0) {
            return;
        }
        resting |= doomed;
        state->pit = before;
    }
}

/* All pay before any is paid, since a score stops at 0 and the order would show. */
static void crash(SnakeRound *state, unsigned seats, const SnakeEvent events[SEATS_MAX],
                  Millis now) {
    for (unsigned rest = seats; rest != 0; rest &= rest - 1) {
        Seat seat = lowest_bit(rest);
        turn_into_food(state, seat, events[seat], now);
        state->contenders[seat].phase = PHASE_DOWN;
        state->contenders[seat].phase_ends = now + DOWN_TIME;
    }
    for (unsigned rest = seats; rest != 0; rest &= rest - 1) {
        Seat other = events[lowest_bit(rest)].other;
        if (other != NO_SEAT && (seats & bit(other)) == 0) {
            state->contenders[other].score += KNOCKOUT_POINTS * stakes(state);
            state->contenders[other].knockouts++;
        }
    }
}

static void tick(void *opaque) {
    SnakeRound *state = opaque;
    Millis now = state->due;
    if (now >= state->ends_at) {
        state->ending = N_("Time is up");
        return;
    }
    unsigned poised = seats_in(state, PHASE_POISED, false, now);
    SnakeEvent events[SEATS_MAX] = {{0}};
    step_the_safe(state, poised, events);
    for (Seat seat = 0; seat < state->pit.seats; seat++) {
        if (event_is_fatal(events[seat].kind)) {
            contender_imperil(&state->contenders[seat], now);
        } else if (state->pit.snakes[seat].length > 0 && (poised & bit(seat)) == 0) {
            contender_stepped(state, seat, events[seat], now);
        }
    }
    crash(state, seats_in(state, PHASE_IN_PERIL, true, now), events, now);
    spawn_apart(state, seats_in(state, PHASE_DOWN, true, now), now);
    restock(state, now);
    state->steps++;
    state->due += frenzy_step_time(&state->pit.frenzy, state->step_time);
}

const Game SNAKE_ARENA_GAME = {
    .name = "snake",
    .title = N_("Snake"),
    .options = &SNAKE_OPTIONS,
    .state_size = sizeof(SnakeRound),
    .round = {is_chosen, SEATS_MAX, .takes_latecomers = true, .minds_absent = true},
    .write_opening = snake_write_opening,
    .start = snake_round_start,
    .open_level = open_level,
    .apply = apply,
    .tick = tick,
    .status = snake_round_status,
};

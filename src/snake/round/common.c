#include "snake/round/common.h"

#include <limits.h>

#include "wend/snake/notation.h"

enum { CHANCE_STREAM = 1, USUAL_STEP_TIME = 140 };

/* A single segment, doubled by a meal, would be under its own head. */
enum { SHORTEST = 2 };

void snake_round_start(void *opaque, const Options *options, uint64_t seed, int seats) {
    SnakeRound *state = opaque;
    state->is_duel = options->values[SNAKE_RULES].word == SNAKE_DUEL;
    state->rng = rng_stream(seed, CHANCE_STREAM);
    state->pit.seats = seats;
    state->pit.hungers = state->is_duel;
}

/* The opening is that of solo play, whose snake only shows that there is room for one. */
const char *snake_round_open(SnakeRound *state, const Options *options, Span opening, Millis now) {
    Field field;
    if (!field_read(opening, option_is_on(options, SNAKE_WRAP), &field)) {
        return "a round must open with a whole field";
    }
    state->pit.field = (Field){
        .size = field.size, .wrap = field.wrap, .portals = field.portals, .walls = field.walls};
    state->pit.frenzy = frenzy_begin(snake_is_frenzy(options), now);
    state->step_time = option_number_or(options, SNAKE_SPEED, USUAL_STEP_TIME);
    state->start_length = clamp_int(options->values[SNAKE_LENGTH].number, SHORTEST, PIT_LENGTH_MAX);
    state->food_count = options->values[SNAKE_FOOD].number;
    state->due = now + POISE_TIME;
    state->ends_at = NEVER;
    state->is_open = true;
    return NULL;
}

Direction contender_heading(const SnakeRound *state, Seat seat) {
    const Contender *contender = &state->contenders[seat];
    return contender->turn_count > 0 ? contender->turns[0] : state->pit.snakes[seat].heading;
}

static const char *turn(SnakeRound *state, Seat seat, Direction way, bool replaces) {
    Contender *contender = &state->contenders[seat];
    int queued = replaces ? 0 : contender->turn_count;
    if (queued > 0 ? way == opposite(contender->turns[queued - 1])
                   : pit_is_reversal(&state->pit, seat, way)) {
        return "the snake cannot reverse";
    }
    if (way == (queued > 0 ? contender->turns[queued - 1] : contender_heading(state, seat))) {
        return "the snake is going that way";
    }
    if (queued == TURN_QUEUE_MAX) {
        return "too many turns are waiting";
    }
    contender->turns[queued] = way;
    contender->turn_count = queued + 1;
    contender->rethinks = contender->phase == PHASE_POISED;
    return NULL;
}

const char *contender_steer(SnakeRound *state, Seat seat, Span move) {
    Span letter = span_word(&move);
    Direction way = UP;
    int steps = state->steps;
    bool is_dated = move.length > 0;
    if (letter.length != 1 || !direction_parse(letter.start[0], &way) ||
        (is_dated && !span_int(span_trim(move), 0, INT_MAX, &steps))) {
        return "no such move";
    }
    if (steps != state->steps) {
        return "that is not the next step";
    }
    if (state->pit.snakes[seat].length == 0) {
        return "the snake is not on the field";
    }
    return turn(state, seat, way, is_dated || state->contenders[seat].rethinks);
}

static void note(Contender *contender, SnakeEvent event, Millis now) {
    contender->event = event;
    contender->event_at = now;
}

void contender_stepped(SnakeRound *state, Seat seat, SnakeEvent event, Millis now) {
    Contender *contender = &state->contenders[seat];
    contender->phase = PHASE_MOVING;
    contender->rethinks = false;
    contender->turns[0] = contender->turns[1];
    contender->turn_count = max_int(0, contender->turn_count - 1);
    if (event.kind == EVENT_ATE) {
        contender->score += frenzy_eat(&state->pit.frenzy, seat, &state->pit.field, event.at, now);
        note(contender, event, now);
    }
}

void contender_put_out(SnakeRound *state, Seat seat, SnakeEvent event, Millis now) {
    Contender *contender = &state->contenders[seat];
    contender->phase = PHASE_OUT;
    contender->turn_count = 0;
    contender->crashes += event.kind != EVENT_RESIGNED;
    note(contender, event, now);
    pit_remove(&state->pit, seat);
    state->pit.frenzy.streaks[seat] = (Streak){0};
}

void contender_imperil(Contender *contender, Millis now) {
    if (contender->phase != PHASE_IN_PERIL) {
        contender->phase = PHASE_IN_PERIL;
        contender->phase_ends = now + LATE_TURN_TIME;
    }
    contender->rethinks = true;
}

bool contender_has_resigned(const Contender *contender) {
    return contender->event.kind == EVENT_RESIGNED;
}

/* The higher, the better the place. */
static int standing(const SnakeRound *state, Seat seat) {
    const Contender *contender = &state->contenders[seat];
    if (contender_has_resigned(contender)) {
        return -1;
    }
    return state->is_duel ? contender->phase != PHASE_OUT : contender->score;
}

Status snake_round_status(const void *opaque) {
    const SnakeRound *state = opaque;
    Status status = {
        .outcome = state->ending != NULL ? WON : UNFINISHED,
        .ending = state->ending,
        .level = state->is_open,
        .levels = 1,
        .needs_level = !state->is_open,
        .clock_runs = true,
        .next_tick = earliest(state->due, state->ends_at),
    };
    for (Seat seat = 0; seat < state->pit.seats; seat++) {
        status.scores[seat] = state->contenders[seat].score;
        status.score = max_int(status.score, status.scores[seat]);
        status.places[seat] = 1;
        for (Seat other = 0; other < state->pit.seats; other++) {
            status.places[seat] += standing(state, other) > standing(state, seat);
        }
    }
    return status;
}

#include "wend/snake/rules.h"

#include "wend/snake/notation.h"
#include "wend/snake/opening.h"

enum { FOOD_STREAM = 1, DASH_SPEEDUP = 3, DASH_STEP_MIN = 35 };

/* In each stage, so many foods shorten the step by so much each. */
typedef struct {
    int first;
    struct {
        int foods, by;
    } stages[3];
} Ramp;

static const Ramp RAMPS[] = {
    [SPEED_RISING] = {140, {{5, 3}, {15, 2}, {25, 1}}},   /* to 125, 95 and 70 */
    [SPEED_ARCADE] = {500, {{20, 20}, {10, 5}, {25, 1}}}, /* to 100, 50 and 25 */
};

static int usual_step_time(const SnakeState *state) {
    if (state->speed == SPEED_FIXED) {
        return state->fixed_step_time;
    }
    const Ramp *ramp = &RAMPS[state->speed];
    int time = ramp->first;
    int foods = state->eaten;
    for (int i = 0; i < COUNT_OF(ramp->stages); i++) {
        int used = min_int(foods, ramp->stages[i].foods);
        time -= used * ramp->stages[i].by;
        foods -= used;
    }
    return time;
}

int snake_step_time(const SnakeState *state) {
    return frenzy_step_time(&state->frenzy, usual_step_time(state));
}

Direction snake_heading(const SnakeState *state) {
    return state->turn_count > 0 ? state->turns[0] : state->field.heading;
}

static bool step_would_cut(const SnakeState *state) {
    return state->frenzy.streaks[0].power == POWER_SCISSORS &&
           field_probe(&state->field, snake_heading(state)) == STEP_HITS_BODY;
}

static bool step_would_kill(const SnakeState *state) {
    return step_is_fatal(field_probe(&state->field, snake_heading(state))) &&
           !step_would_cut(state);
}

static void start(void *opaque, const Options *options, uint64_t seed, int seats) {
    (void)seats;
    SnakeState *state = opaque;
    state->levels = options->values[SNAKE_LEVELS].number;
    state->lives = options->values[SNAKE_LIVES].number;
    state->wants_pilot = options->values[SNAKE_PILOT].word != STEERED_BY_PLAYER;
    state->fate = SNAKE_PASSED;
    state->rng = rng_stream(seed, FOOD_STREAM);
}

static void skip_levels(void *opaque, int count) {
    SnakeState *state = opaque;
    state->level = count;
    state->levels += count;
}

/* A new snake then takes up the level, with what the last one had eaten to its credit. */
static bool awaits_next_life(const SnakeState *state) {
    return (state->fate == SNAKE_HIT_WALL || state->fate == SNAKE_HIT_BODY) && state->lives > 0;
}

static const char *open_level(void *opaque, const Options *options, Span opening, Millis now) {
    SnakeState *state = opaque;
    Field field;
    if (!field_read(opening, option_is_on(options, SNAKE_WRAP), &field)) {
        return "a level must open with a whole field";
    }
    state->speed = (SpeedWord)options->values[SNAKE_SPEED].word;
    state->fixed_step_time = options->values[SNAKE_SPEED].number;
    state->instant = option_is_on(options, SNAKE_INSTANT);
    state->quota = option_number_or(options, SNAKE_QUOTA, 0);
    state->field = field;
    if (!awaits_next_life(state)) {
        state->level++;
        state->eaten = 0;
        state->ends_at = snake_is_frenzy(options) ? now + snake_time_allowed(options) : NEVER;
    }
    state->fate = SNAKE_ALIVE;
    state->turn_count = 0;
    state->food_count = options->values[SNAKE_FOOD].number;
    state->frenzy = frenzy_begin(snake_is_frenzy(options), now);
    state->due = state->piloted ? now + snake_step_time(state) : NEVER;
    for (int i = 0; i < state->food_count; i++) {
        field_drop_food(&state->field, &state->rng);
    }
    frenzy_settle(&state->frenzy, &state->field.food, &state->rng, now);
    return NULL;
}

static const char *turn(SnakeState *state, Direction direction, Millis now) {
    /* A pilot's turn, and a late one, replace what was queued instead of waiting behind it. */
    int queued = state->piloted || state->in_grace ? 0 : state->turn_count;
    Direction before = queued > 0 ? state->turns[queued - 1] : state->field.heading;
    bool waiting = state->due == NEVER;
    if (state->field.length > 1 && direction == opposite(before)) {
        return "the snake cannot reverse";
    }
    if (!waiting && direction == (queued > 0 ? before : snake_heading(state))) {
        return "the snake is going that way";
    }
    if (queued == TURN_QUEUE_MAX) {
        return "too many turns are waiting";
    }
    state->turns[queued] = direction;
    state->turn_count = queued + 1;
    bool rescued = state->in_grace && !step_would_kill(state);
    if (!state->piloted && (waiting || rescued || (state->instant && !state->in_grace))) {
        state->due = now;
    }
    return NULL;
}

/* A dash only brings the next step forward. It takes no place in the queue of turns. */
static const char *dash(SnakeState *state, Millis now) {
    Millis soonest = latest(now, state->stepped_at +
                                     max_int(snake_step_time(state) / DASH_SPEEDUP, DASH_STEP_MIN));
    if (state->due == NEVER || state->piloted || state->turn_count > 0 || step_would_kill(state) ||
        soonest >= state->due) {
        return "the snake cannot dash now";
    }
    state->due = soonest;
    return NULL;
}

static const char *make_move(SnakeState *state, Span move, Millis now) {
    Direction direction = UP;
    if (move.length == 1 && direction_parse(move.start[0], &direction)) {
        return turn(state, direction, now);
    }
    if (span_is(move, "dash")) {
        return dash(state, now);
    }
    if (span_is(move, "pilot")) {
        state->piloted = !state->piloted;
        state->was_piloted = true;
        state->due = state->due == NEVER ? now + snake_step_time(state) : state->due;
        return NULL;
    }
    if (span_is(move, "stall") && state->piloted) {
        state->fate = SNAKE_STALLED;
        return NULL;
    }
    return "no such move";
}

static Ruling apply(void *opaque, Seat seat, Span move, Millis now) {
    (void)seat;
    return (Ruling){.refusal = make_move(opaque, move, now)};
}

static void drop_turn(SnakeState *state) {
    for (int i = 1; i < state->turn_count; i++) {
        state->turns[i - 1] = state->turns[i];
    }
    state->turn_count = max_int(0, state->turn_count - 1);
}

/* Clears the cell ahead, and all of the body behind that. */
static void cut(Field *field, Direction way) {
    Point ahead = field_neighbour(field, field_head(field), way);
    int kept = 1;
    while (!point_equal(field_segment(field, kept), ahead)) {
        kept++;
    }
    while (field->length > kept) {
        Point cleared = field_shorten(field);
        frenzy_spill(field, cleared, field->length - kept);
    }
}

/* Fruit that a power has added is not replaced. */
static void eat(SnakeState *state) {
    Field *field = &state->field;
    state->score += frenzy_eat(&state->frenzy, 0, field, field_head(field), state->due);
    state->eaten++;
    if (state->eaten == state->quota || field_free_count(field) == 0) {
        state->fate = SNAKE_PASSED;
    } else if (cells_count(&field->food) < state->food_count) {
        field_drop_food(field, &state->rng);
    }
}

static bool time_is_up(const SnakeState *state) {
    return state->due != NEVER && state->due > state->ends_at;
}

static void tick(void *opaque) {
    SnakeState *state = opaque;
    if (time_is_up(state)) {
        state->in_grace = false;
        state->fate = SNAKE_PASSED;
        return;
    }
    if (step_would_cut(state)) {
        cut(&state->field, snake_heading(state));
    }
    StepResult result = field_step(&state->field, snake_heading(state));
    state->in_grace = step_is_fatal(result) && !state->in_grace;
    if (state->in_grace) {
        state->due += GRACE;
        return;
    }
    state->steps++;
    if (step_is_fatal(result)) {
        state->fate = result == STEP_HITS_WALL ? SNAKE_HIT_WALL : SNAKE_HIT_BODY;
        state->lives--;
        return;
    }
    drop_turn(state);
    if (result == STEP_EATS) {
        eat(state);
    }
    if (!field_can_turn(&state->field, snake_heading(state))) {
        drop_turn(state); /* queued at length 1, but the snake has grown since */
    }
    frenzy_settle(&state->frenzy, &state->field.food, &state->rng, state->due);
    /* Counted from when the step was due, not from when it was taken, so steps never drift. */
    state->stepped_at = state->due;
    state->due += snake_step_time(state);
}

static const char *ending(const SnakeState *state) {
    switch (state->fate) {
    case SNAKE_HIT_WALL:
        return N_("The snake hit a wall");
    case SNAKE_HIT_BODY:
        return N_("The snake bit its own body");
    case SNAKE_STALLED:
        return N_("The pilot stalled");
    default:
        if (time_is_up(state)) {
            return N_("Time is up");
        }
        return state->levels > 1 || state->quota > 0 ? N_("Every level passed: you win!")
                                                     : N_("The field is full: you win!");
    }
}

static Status status(const void *opaque) {
    const SnakeState *state = opaque;
    bool repeats = awaits_next_life(state);
    Outcome outcome = state->fate > SNAKE_PASSED && !repeats ? LOST : UNFINISHED;
    if (state->fate == SNAKE_PASSED && state->level == state->levels) {
        outcome = WON;
    }
    return (Status){
        .outcome = outcome,
        .ending = outcome == UNFINISHED && !repeats ? NULL : ending(state),
        .score = state->score,
        .level = state->level,
        .levels = state->levels,
        .computer_seats = state->piloted,
        .forced_move = state->wants_pilot && !state->was_piloted ? "pilot" : NULL,
        .needs_level = state->fate == SNAKE_PASSED || repeats,
        .repeats_level = repeats,
        .clock_runs = state->due != NEVER,
        .next_tick = time_is_up(state) ? state->ends_at : state->due,
        .tick_loses = state->in_grace && step_would_kill(state) && !time_is_up(state),
        .marks = state->was_piloted ? MARK_PILOT : 0,
    };
}

const Game SNAKE_GAME = {
    .name = "snake",
    .title = N_("Snake"),
    .options = &SNAKE_OPTIONS,
    .state_size = sizeof(SnakeState),
    .second_chance = 3000,
    .write_opening = snake_write_opening,
    .start = start,
    .skip_levels = skip_levels,
    .open_level = open_level,
    .apply = apply,
    .tick = tick,
    .status = status,
};

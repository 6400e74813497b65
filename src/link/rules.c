#include "wend/link/rules.h"

#include "link/state.h"
#include "wend/link/notation.h"
#include "wend/link/opening.h"

enum { PERCENT_OF_TIME_MIN = 20 }; /* however many levels have squeezed it */

static void start(void *opaque, const Options *options, uint64_t seed, int seats) {
    (void)seats;
    LinkState *state = opaque;
    state->seed = seed;
    state->levels = options->values[LINK_LEVELS].number;
    state->hints = options->values[LINK_HINTS].number;
    state->shuffles = option_number_or(options, LINK_SHUFFLES, UNCOUNTED);
}

static void skip_levels(void *opaque, int count) {
    LinkState *state = opaque;
    state->level = count;
    state->levels += count;
}

static const char *open_level(void *opaque, const Options *options, Span opening, Millis now) {
    LinkState *state = opaque;
    bool is_first = state->tiles_dealt == 0;
    const char *refusal = link_open_board(state, options, opening, now);
    if (refusal != NULL) {
        return refusal;
    }
    if (!is_first) {
        state->hints++;
        state->shuffles += state->shuffles != UNCOUNTED;
    }
    int percent = 100 - options->values[LINK_SQUEEZE].number * (state->level - 1);
    state->time_bar = (Millis)option_number_or(options, LINK_TIME, 0) * 1000 *
                      max_int(percent, PERCENT_OF_TIME_MIN) / 100;
    state->refill = (Millis)options->values[LINK_REFILL].number * 1000;
    state->began_at = link_is_timed(state) ? NEVER : now;
    return NULL;
}

static const char *write_move(const void *opaque, Seat seat, Span request, Buffer *move) {
    (void)seat;
    return span_is(request, "shuffle") ? link_write_shuffle(opaque, "shuffle", move) : NULL;
}

static Ruling spend_hint(LinkState *state, Millis now) {
    if (state->hints == 0 && link_is_timed(state)) {
        return (Ruling){.refusal = N_("no hints left")};
    }
    link_start_clock(state, now);
    state->overhinted |= state->hints == 0;
    state->hints = max_int(0, state->hints - 1);
    return (Ruling){0};
}

static Ruling apply(void *opaque, Seat seat, Span move, Millis now) {
    (void)seat;
    LinkState *state = opaque;
    Pair pair;
    if (pair_parse(move, &pair)) {
        return link_join(state, pair, now);
    }
    if (span_is(move, "hint")) {
        return spend_hint(state, now);
    }
    /* In format 1, this could follow a shuffle at the same moment. */
    if (span_is(move, "start") && link_is_timed(state) && state->began_at >= now) {
        link_start_clock(state, now);
        return (Ruling){0};
    }
    return span_is(span_word(&move), "shuffle") ? link_shuffle(state, move, now)
                                                : (Ruling){.refusal = "no such move"};
}

static void tick(void *opaque) {
    ((LinkState *)opaque)->timed_out = true;
}

static Status status(const void *opaque) {
    const LinkState *state = opaque;
    bool counts_down = link_is_timed(state) && state->began_at != NEVER;
    Status status = {
        .score = state->score,
        .level = state->level,
        .levels = state->levels,
        /* Against the clock, a dead end does not wait to be noticed. */
        .forced_move = state->dead_end && link_is_timed(state) ? "shuffle" : NULL,
        .needs_level = state->tiles_left == 0,
        .clock_runs = state->began_at != NEVER,
        .next_tick = counts_down ? state->deadline : NEVER,
        .tick_loses = counts_down,
        .marks = state->overhinted ? MARK_HINTS : 0,
        .undo_size = link_is_timed(state) ? 0
                                          : offsetof(LinkState, board.cells) +
                                                (size_t)board_area(&state->board) * sizeof(Tile),
    };
    if (state->tiles_left == 0 && state->level == state->levels) {
        status.outcome = WON;
        status.ending = state->levels > 1 ? N_("Every level cleared!") : N_("Board cleared!");
    } else if (state->timed_out || (state->dead_end && state->shuffles == 0)) {
        status.outcome = LOST;
        status.ending = state->timed_out ? N_("Time is up") : N_("No moves and no shuffles left");
    }
    return status;
}

const Game LINK_GAME = {
    .name = "link",
    .title = N_("Link"),
    .options = &LINK_OPTIONS,
    .state_size = sizeof(LinkState),
    .second_chance = 10000,
    .complete_options = link_complete_options,
    .write_opening = link_write_opening,
    .write_move = write_move,
    .start = start,
    .skip_levels = skip_levels,
    .open_level = open_level,
    .apply = apply,
    .tick = tick,
    .status = status,
};

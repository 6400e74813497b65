#include "wend/link/rules.h"

#include "wend/link/notation.h"
#include "wend/link/opening.h"
#include "wend/link/route.h"
#include "wend/link/solve.h"

enum {
    PAIR_POINTS = 10,
    SHUFFLE_COST = 50,
    POINTS_A_SECOND = 2,
    PAR_A_TILE = 4000,     /* an untimed board's bonus counts down from this */
    PERCENT_LESS_TIME = 4, /* for each level after the first */
    SHUFFLES_MAX = 999,    /* bounds the undo history */
    SHUFFLE_STREAMS = 1000,
};

static void start(void *opaque, const Options *options, uint64_t seed, int seats) {
    (void)seats;
    LinkState *state = opaque;
    state->seed = seed;
    state->levels = options->values[LINK_LEVELS].number;
    state->hints = options->values[LINK_HINTS].number;
    state->shuffles = option_number_or(options, LINK_SHUFFLES, UNCOUNTED);
}

Millis link_time_left(const LinkState *state, Millis now) {
    return state->began_at == NEVER ? state->time_bar : latest(0, state->deadline - now);
}

static void start_clock(LinkState *state, Millis now) {
    if (state->began_at == NEVER) {
        state->began_at = now;
        state->deadline = now + state->time_bar;
    }
}

static Ruling board_changed(LinkState *state, LinkEvent event) {
    Pair any;
    state->changes++;
    state->event = event;
    state->tiles_left = board_tile_count(&state->board);
    state->dead_end = state->tiles_left > 0 && !find_any_move(&state->board, &state->rules, &any);
    return (Ruling){.undoable = event != LINK_DEALT};
}

static const char *open_level(void *opaque, const Options *options, Span opening, Millis now) {
    LinkState *state = opaque;
    Board board;
    if (!span_is(span_word(&opening), "board") || !position_read(opening, &board)) {
        return "a level must open with a whole board";
    }
    if (state->level++ > 0) {
        state->hints++;
        state->shuffles += state->shuffles != UNCOUNTED;
    }
    state->board = board;
    state->faces = board_highest_face(&board);
    state->tiles_dealt = board_tile_count(&board);
    state->rules = link_rules(options);
    state->difficulty = (Difficulty)options->values[LINK_DIFFICULTY].word;
    state->time_bar = (Millis)option_number_or(options, LINK_TIME, 0) * 1000 *
                      (100 - PERCENT_LESS_TIME * (state->level - 1)) / 100;
    state->refill = (Millis)options->values[LINK_REFILL].number * 1000;
    state->began_at = link_is_timed(state) ? NEVER : now;
    state->combo = 0;
    state->bonus = 0;
    board_changed(state, LINK_DEALT);
    return NULL;
}

static int clearing_bonus(const LinkState *state, Millis now) {
    Millis par = (Millis)state->tiles_dealt * PAR_A_TILE;
    Millis spare = link_is_timed(state) ? link_time_left(state, now)
                                        : latest(0, par - (now - state->began_at));
    return (int)(spare / 1000) * POINTS_A_SECOND;
}

static Ruling link_pair(LinkState *state, Pair pair, Millis now) {
    LinkRoute route;
    RouteVerdict verdict = route_find(&state->board, &state->rules, pair, &route);
    if (verdict != ROUTE_FOUND) {
        return (Ruling){.refusal = route_refusal(verdict)};
    }
    start_clock(state, now);
    board_take(&state->board, pair, state->rules.shift);
    state->pair = pair;
    state->combo =
        now - state->linked_at <= COMBO_WINDOW ? min_int(state->combo + 1, COMBO_MAX) : 1;
    state->linked_at = now;
    state->deadline = earliest(state->deadline + state->refill, now + state->time_bar);
    state->points = PAIR_POINTS * state->combo;
    state->bonus = state->tiles_left == 2 ? clearing_bonus(state, now) : 0;
    state->score += state->points + state->bonus;
    return board_changed(state, LINK_LINKED);
}

static bool is_rearrangement(const Board *before, const Board *after) {
    if (before->size.width != after->size.width || before->size.height != after->size.height) {
        return false;
    }
    int surplus[BOARD_PAIRS_MAX + 1] = {0};
    for (int i = 0; i < board_area(before); i++) {
        if ((before->cells[i].face == STONE) != (after->cells[i].face == STONE)) {
            return false;
        }
        if (before->cells[i].face != STONE) {
            surplus[before->cells[i].face]++;
            surplus[after->cells[i].face]--;
        }
    }
    for (int face = 0; face < COUNT_OF(surplus); face++) {
        if (surplus[face] != 0) {
            return false;
        }
    }
    return true;
}

static const char *shuffle_refusal(const LinkState *state) {
    return state->shuffles == 0 || state->shuffles_made == SHUFFLES_MAX ? N_("no shuffles left")
                                                                        : NULL;
}

static Ruling shuffle(LinkState *state, Span position, Millis now) {
    Board board;
    if (shuffle_refusal(state) != NULL) {
        return (Ruling){.refusal = shuffle_refusal(state)};
    }
    if (!position_read(position, &board) || !is_rearrangement(&state->board, &board)) {
        return (Ruling){.refusal = "a shuffle must keep the same tiles and stones"};
    }
    state->board = board;
    start_clock(state, now);
    state->shuffles_made++;
    state->shuffles -= state->shuffles != UNCOUNTED;
    /* A counted shuffle is its own price. */
    state->points = state->shuffles == UNCOUNTED ? -min_int(state->score, SHUFFLE_COST) : 0;
    state->score += state->points;
    state->combo = 0;
    return board_changed(state, LINK_SHUFFLED);
}

static const char *write_move(const void *opaque, Seat seat, Span request, Buffer *move) {
    (void)seat;
    const LinkState *state = opaque;
    if (!span_is(request, "shuffle")) {
        return NULL;
    }
    if (shuffle_refusal(state) != NULL) {
        return shuffle_refusal(state);
    }
    Board board = state->board;
    Rng rng = rng_stream(state->seed, SHUFFLE_STREAMS + (uint64_t)state->changes);
    if (!deal_shuffle(&board, &state->rules, state->difficulty, &rng)) {
        return N_("no shuffle can clear these cells");
    }
    position_write("shuffle", &board, move);
    return NULL;
}

static Ruling spend_hint(LinkState *state, Millis now) {
    if (state->hints == 0 && link_is_timed(state)) {
        return (Ruling){.refusal = N_("no hints left")};
    }
    start_clock(state, now);
    state->overhinted |= state->hints == 0;
    state->hints = max_int(0, state->hints - 1);
    return (Ruling){0};
}

static Ruling apply(void *opaque, Seat seat, Span move, Millis now) {
    (void)seat;
    LinkState *state = opaque;
    Pair pair;
    if (pair_parse(move, &pair)) {
        return link_pair(state, pair, now);
    }
    if (span_is(move, "hint")) {
        return spend_hint(state, now);
    }
    /* In format 1, this could follow a shuffle at the same moment. */
    if (span_is(move, "start") && link_is_timed(state) && state->began_at >= now) {
        start_clock(state, now);
        return (Ruling){0};
    }
    return span_is(span_word(&move), "shuffle") ? shuffle(state, move, now)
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
    .open_level = open_level,
    .apply = apply,
    .tick = tick,
    .status = status,
};

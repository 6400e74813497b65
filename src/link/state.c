#include "link/state.h"

#include "wend/link/opening.h"
#include "wend/link/route.h"
#include "wend/link/solve.h"

enum {
    PAIR_POINTS = 10,
    SHUFFLE_COST = 50,
    POINTS_A_SECOND = 2,
    PAR_A_TILE = 4000,  /* an untimed board's bonus counts down from this */
    SHUFFLES_MAX = 999, /* bounds the undo history */
    SHUFFLE_STREAMS = 1000,
};

Millis link_time_left(const LinkState *state, Millis now) {
    return state->began_at == NEVER ? state->time_bar : latest(0, state->deadline - now);
}

void link_start_clock(LinkState *state, Millis now) {
    if (state->began_at == NEVER) {
        state->began_at = now;
        state->deadline = now + state->time_bar;
    }
}

Ruling link_note_change(LinkState *state, LinkEvent event) {
    Pair any;
    state->changes++;
    state->event = event;
    state->tiles_left = board_tile_count(&state->board);
    state->dead_end = state->tiles_left > 0 && !find_any_move(&state->board, &state->rules, &any);
    return (Ruling){.undoable = event != LINK_DEALT};
}

const char *link_open_board(LinkState *state, const Options *options, Span opening, Millis now) {
    Board board;
    if (!span_is(span_word(&opening), "board") || !position_read(opening, &board)) {
        return "a level must open with a whole board";
    }
    state->level++;
    state->board = board;
    state->faces = board_highest_face(&board);
    state->tiles_dealt = board_tile_count(&board);
    state->rules = link_rules(options);
    state->difficulty = (Difficulty)options->values[LINK_DIFFICULTY].word;
    state->began_at = now;
    state->combo = 0;
    state->bonus = 0;
    link_note_change(state, LINK_DEALT);
    return NULL;
}

static int clearing_bonus(const LinkState *state, Millis now) {
    Millis par = (Millis)state->tiles_dealt * PAR_A_TILE;
    Millis spare = link_is_timed(state) ? link_time_left(state, now)
                                        : latest(0, par - (now - state->began_at));
    return (int)(spare / 1000) * POINTS_A_SECOND;
}

Ruling link_join(LinkState *state, Pair pair, Millis now) {
    LinkRoute route;
    RouteVerdict verdict = route_find(&state->board, &state->rules, pair, &route);
    if (verdict != ROUTE_FOUND) {
        return (Ruling){.refusal = route_refusal(verdict)};
    }
    link_start_clock(state, now);
    board_take(&state->board, pair, state->rules.shift);
    state->pair = pair;
    state->combo =
        now - state->linked_at <= COMBO_WINDOW ? min_int(state->combo + 1, COMBO_MAX) : 1;
    state->linked_at = now;
    state->deadline = earliest(state->deadline + state->refill, now + state->time_bar);
    state->points = PAIR_POINTS * state->combo;
    state->bonus = state->tiles_left == 2 ? clearing_bonus(state, now) : 0;
    state->score += state->points + state->bonus;
    return link_note_change(state, LINK_LINKED);
}

bool is_rearrangement(const Board *before, const Board *after, int added) {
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
    for (int face = 1; face < COUNT_OF(surplus); face++) {
        if (surplus[face] > 0) {
            return false;
        }
    }
    return surplus[EMPTY] == added;
}

static const char *shuffle_refusal(const LinkState *state) {
    return state->shuffles == 0 || state->shuffles_made == SHUFFLES_MAX ? N_("no shuffles left")
                                                                        : NULL;
}

Ruling link_shuffle(LinkState *state, Span position, Millis now) {
    Board board;
    if (shuffle_refusal(state) != NULL) {
        return (Ruling){.refusal = shuffle_refusal(state)};
    }
    if (!position_read(position, &board) || !is_rearrangement(&state->board, &board, 0)) {
        return (Ruling){.refusal = "a shuffle must keep the same tiles and stones"};
    }
    state->board = board;
    link_start_clock(state, now);
    state->shuffles_made++;
    state->shuffles -= state->shuffles != UNCOUNTED;
    /* A counted shuffle is its own price. */
    state->points = state->shuffles == UNCOUNTED ? -min_int(state->score, SHUFFLE_COST) : 0;
    state->score += state->points;
    state->combo = 0;
    return link_note_change(state, LINK_SHUFFLED);
}

const char *link_write_shuffle(const LinkState *state, const char *verb, Buffer *move) {
    if (shuffle_refusal(state) != NULL) {
        return shuffle_refusal(state);
    }
    Board board = state->board;
    Rng rng = rng_stream(state->seed, SHUFFLE_STREAMS + (uint64_t)state->changes);
    if (!deal_shuffle(&board, &state->rules, state->difficulty, &rng)) {
        return N_("no shuffle can clear these cells");
    }
    position_write(verb, &board, move);
    return NULL;
}

#include "wend/link/solve.h"

#include <stdlib.h>

#include "link/solver/beam.h"
#include "link/solver/local_search.h"
#include "link/solver/pairing.h"
#include "wend/base/memory.h"

static const struct {
    int64_t work;
    size_t positions;
} LIMITS[] = {
    [BUDGET_QUICK] = {3000000, 500000},
    [BUDGET_FRUGAL] = {300000000, 500000},
    [BUDGET_THOROUGH] = {600000000, 3000000},
};

/* A search can pause only between turns, so those must be short. */
enum { TURN_A_TILE = 1000, TURN_MAX = 1000000 };

struct Search {
    Position *position;
    int64_t limit;
    size_t beam_room;
    Solvability verdict;
    Pairing *pairing; /* where it applies, this does all the work */

    /* Otherwise a local search, which starts from the plan, takes turns with the beam. */
    Guide guide, line;
    int longest, idle_turns; /* how far the line has got, and for how long no further */
    Rng rng;
    Beam *beam; /* NULL until it is needed */
    int beam_turns_left;
};

/* Writes down the moves that have been made, and takes them back. */
static void write_solution(Position *position, Solution *solution) {
    solution->length = position->depth;
    for (int i = solution->length - 1; i >= 0; i--) {
        position_rewind(position, i);
        solution->moves[i] = position_pair(position, position->moves[i]);
    }
}

Search *search_new(const Board *board, const LinkRules *rules, Budget budget) {
    Search *search = allocate(1, sizeof *search);
    Position *position = search->position = position_new(board, rules);
    search->limit = LIMITS[budget].work;
    search->beam_room = LIMITS[budget].positions;
    search->verdict = UNKNOWN;
    guide_from_plan(&search->guide, position, board);
    search->line = search->guide;
    if (pairing_applies(position)) {
        search->pairing = pairing_new(position, &search->guide);
    }
    return search;
}

void search_free(Search *search) {
    if (search != NULL) {
        pairing_free(search->pairing);
        beam_free(search->beam);
        position_free(search->position);
        free(search);
    }
}

/* The beam does best on small boards, and the local search on large ones. */
static int beam_turns_in_a_row(const Position *position) {
    enum { TILES_FOR_EQUAL_SHARES = 550 };
    int tiles = position->tile_count + 1;
    return max_int(1, TILES_FOR_EQUAL_SHARES * TILES_FOR_EQUAL_SHARES / (tiles * tiles));
}

static Solvability mend_line(Search *search, int64_t limit) {
    enum { PATIENCE = 8 };
    int reached = local_search(search->position, &search->line, limit, &search->rng);
    search->idle_turns = reached > search->longest ? 0 : search->idle_turns + 1;
    search->longest = max_int(search->longest, reached);
    if (search->idle_turns == PATIENCE) { /* it has gone astray, so the next turn starts afresh */
        search->line = search->guide;
        search->longest = 0;
    }
    return position_cleared(search->position) ? SOLVED : UNKNOWN;
}

static Solvability take_turn(Search *search) {
    Position *position = search->position;
    if (search->pairing != NULL) {
        return pairing_take_turn(search->pairing, search->limit);
    }
    int turn = min_int(TURN_A_TILE * (position->tile_count + 1), TURN_MAX);
    int64_t limit = work_limit(position, turn, search->limit);
    if (search->beam_turns_left == 0) {
        search->beam_turns_left = beam_turns_in_a_row(position);
        return mend_line(search, limit);
    }
    if (search->beam == NULL) {
        search->beam = beam_new(position, search->beam_room);
    }
    search->beam_turns_left--;
    return beam_search(search->beam, limit);
}

static bool is_over(const Search *search) {
    return search->verdict != UNKNOWN || search->position->bitboard.work >= search->limit;
}

bool search_think(Search *search) {
    int64_t pause_at = search->position->bitboard.work + TURN_MAX;
    while (!is_over(search) && search->position->bitboard.work < pause_at) {
        search->verdict = take_turn(search);
    }
    return is_over(search);
}

Solvability search_finish(Search *search, Solution *solution) {
    Solvability verdict = search->verdict;
    if (verdict == SOLVED) {
        write_solution(search->position, solution);
    }
    search_free(search);
    return verdict;
}

Solvability solve_board(const Board *board, const LinkRules *rules, Budget budget,
                        Solution *solution) {
    Search *search = search_new(board, rules, budget);
    while (!search_think(search)) {
    }
    return search_finish(search, solution);
}

bool find_any_move(const Board *board, const LinkRules *rules, Pair *pair) {
    Position *position = position_glimpse(board, rules);
    Move move;
    bool found = position_any_move(position, &(Rng){0}, &move);
    if (found) {
        *pair = position_pair(position, move);
    }
    position_free(position);
    return found;
}

void solution_from_plan(const Board *board, Shift shift, Solution *solution) {
    Position *position = position_new(board, &(LinkRules){.shift = shift});
    Guide guide;
    guide_from_plan(&guide, position, board);
    for (int i = 0; i < guide.length; i++) {
        position_take(position, guide.moves[i]);
    }
    write_solution(position, solution);
    position_free(position);
}

void plan_from_solution(Board *board, Shift shift, const Solution *solution) {
    Position *position = position_new(board, &(LinkRules){.shift = shift});
    for (int i = 0; i < solution->length; i++) {
        Pair pair = solution->moves[i];
        position_take(position, (Move){position->tile_at[spot_of(pair.from)],
                                       position->tile_at[spot_of(pair.to)]});
    }
    position_write_plan(position, board);
    position_free(position);
}

#include "wend/link/solve.h"

#include "link/solver/depth_first.h"
#include "link/solver/local_search.h"
#include "link/solver/pairing.h"

static const int64_t WORK_LIMITS[] = {[BUDGET_HINT] = 3000000, [BUDGET_THOROUGH] = 400000000};

/* Writes down the moves that have been made, and takes them back. */
static void write_solution(Position *position, Solution *solution) {
    solution->length = position->depth;
    for (int i = solution->length - 1; i >= 0; i--) {
        position_rewind(position, i);
        solution->moves[i] = position_pair(position, position->moves[i]);
    }
}

/* The search for a win and the search for a proof take turns, each longer than the last. */
static Solvability search_moves(Position *position, const Guide *guide, int64_t limit) {
    /* Where games last longer than this, there are too many for a proof to be likely. */
    enum { PROVABLE_MOVES = 34 };
    Rng rng = {0};
    Guide line = *guide;
    HashSet lost = {0};
    int longest = 0;
    Solvability result = UNKNOWN;
    for (int64_t turn = 600 * (position->tile_count + 1);
         result == UNKNOWN && position->bitboard.work < limit; turn += turn / 4) {
        int reached = local_search(position, &line, work_limit(position, turn, limit), &rng);
        if (reached <= longest) {
            line = *guide; /* it has gone astray, so the next turn starts afresh */
        }
        longest = max_int(longest, reached);
        int64_t share = longest <= PROVABLE_MOVES ? 2 * turn : turn / 8;
        result = position_cleared(position)
                     ? SOLVED
                     : depth_first_search(position, &lost, work_limit(position, share, limit));
    }
    hash_set_free(&lost);
    return result;
}

Solvability solve_board(const Board *board, const LinkRules *rules, Budget budget,
                        Solution *solution) {
    Position *position = position_new(board, rules);
    Guide guide;
    guide_from_plan(&guide, position, board);
    Solvability result = pairing_applies(position)
                             ? pairing_search(position, &guide, WORK_LIMITS[budget])
                             : search_moves(position, &guide, WORK_LIMITS[budget]);
    if (result == SOLVED) {
        write_solution(position, solution);
    }
    position_free(position);
    return result;
}

bool find_any_move(const Board *board, const LinkRules *rules, Pair *pair) {
    LinkRules still = {rules->turns, rules->open_border, SHIFT_NONE}; /* no move is made */
    Position *position = position_new(board, &still);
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

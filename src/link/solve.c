#include "wend/link/solve.h"

#include "wend/link/explore.h"

static const int64_t WORK_LIMITS[] = {[BUDGET_HINT] = 1500000, [BUDGET_THOROUGH] = 300000000};

static Pair pair_of(const Position *position, Move move) {
    return (Pair){spot_point(position->spots[move.a]), spot_point(position->spots[move.b])};
}

/* Writes down the moves that have been made, and takes them back. */
static void write_solution(Position *position, Solution *solution) {
    solution->length = position->depth;
    for (int i = solution->length - 1; i >= 0; i--) {
        position_rewind(position, i);
        solution->moves[i] = pair_of(position, position->moves[i]);
    }
}

Solvability solve_board(const Board *board, const LinkRules *rules, Budget budget,
                        Solution *solution) {
    Position *position = position_new(board, rules);
    Guide guide;
    guide_from_plan(&guide, position, board);
    Solvability result = explore_moves(position, &guide, WORK_LIMITS[budget]);
    if (result == SOLVED) {
        write_solution(position, solution);
    }
    position_free(position);
    return result;
}

bool find_any_move(const Board *board, const LinkRules *rules, Pair *pair) {
    LinkRules still = {rules->turns, rules->open_border, SHIFT_NONE}; /* no move is made */
    Position *position = position_new(board, &still);
    bool found = false;
    for (int tile = 0; tile < position->tile_count && !found; tile++) {
        Move move = {(TileId)tile, (TileId)tile};
        found = position_next_twin(position, &move);
        if (found) {
            *pair = pair_of(position, move);
        }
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
    position_rewind(position, 0);
    for (int i = 0; i < solution->length; i++) {
        Pair pair = pair_of(position, position->moves[i]);
        board->cells[board_index(board, pair.from)].plan = (uint16_t)(i + 1);
        board->cells[board_index(board, pair.to)].plan = (uint16_t)(i + 1);
    }
    position_free(position);
}

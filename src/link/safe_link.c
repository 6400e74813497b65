#include "link/safe_link.h"

#include "wend/link/solve.h"

bool is_clearable(const Board *board, const LinkRules *rules) {
    Solution solution;
    return solve_board(board, rules, BUDGET_QUICK, &solution) == SOLVED;
}

bool find_safe_link(const Board *board, const LinkRules *rules, Pair *pair) {
    Solution solution;
    Solvability result = solve_board(board, rules, BUDGET_QUICK, &solution);
    if (result == SOLVED) {
        *pair = solution.moves[0];
        return true;
    }
    return result == IMPOSSIBLE && find_any_move(board, rules, pair);
}

#include "link/solver/depth_first.h"
#include "support/boards.h"
#include "support/suite.h"
#include "wend/link/deal.h"
#include "wend/link/notation.h"

static Solvability checked_solve(const Board *board, const LinkRules *rules, Budget budget) {
    Solution solution;
    Solvability result = solve_board(board, rules, budget, &solution);
    ck_assert(result != SOLVED || solution_clears(board, rules, &solution));
    return result;
}

static Solvability verdict(const char *picture, int turns, bool open_border, Shift shift) {
    Board board = board_of(picture);
    return checked_solve(&board, &(LinkRules){turns, open_border, shift}, BUDGET_QUICK);
}

START_TEST(small_boards_have_known_verdicts) {
    ck_assert_int_eq(verdict(".#", 2, true, SHIFT_NONE), SOLVED);
    ck_assert_int_eq(verdict(".#", 2, true, SHIFT_DOWN), SOLVED);
    ck_assert_int_eq(verdict("ab/ba", 2, true, SHIFT_NONE), IMPOSSIBLE);
    ck_assert_int_eq(verdict("ab/ba", 3, true, SHIFT_NONE), SOLVED);
    ck_assert_int_eq(verdict("a../bba", 0, false, SHIFT_NONE), IMPOSSIBLE);
    ck_assert_int_eq(verdict("a../bba", 0, false, SHIFT_DOWN), SOLVED);
}
END_TEST

/* Tries every game by the rules as the player meets them, and notes the boards that are lost. */
static bool can_clear(const Board *board, const LinkRules *rules, HashSet *lost, bool *any_move) {
    uint64_t hash = span_hash(span_of(picture_of(board)));
    if (hash_set_has(lost, hash)) {
        return false;
    }
    for (int a = 0; a < board_area(board); a++) {
        for (int b = 0; b < a && is_tile(board->cells[a]); b++) {
            Pair pair = {board_point(board, a), board_point(board, b)};
            if (is_legal(board, rules, pair)) {
                *any_move = true;
                Board next = *board;
                board_take(&next, pair, rules->shift);
                if (can_clear(&next, rules, lost, any_move)) {
                    return true;
                }
            }
        }
    }
    hash_set_add(lost, hash);
    return board_tile_count(board) == 0;
}

START_TEST(verdicts_match_trying_every_game) {
    Rng rng = {1};
    int seen[UNKNOWN + 1] = {0};
    for (int i = 0; i < 4000; i++) {
        Board board =
            random_board(&rng, random_size(&rng, (Size){5, 4}), 2 + i % 5, i % 21, i % 11);
        LinkRules rules = random_rules(&rng);
        for (int cell = 0; cell < board_area(&board); cell++) { /* plans must not matter */
            board.cells[cell].plan = (uint16_t)(rng_below(&rng, 4) - 1);
        }
        HashSet lost = {0};
        bool any_move = false;
        Solvability truth = can_clear(&board, &rules, &lost, &any_move) ? SOLVED : IMPOSSIBLE;
        hash_set_free(&lost);
        ck_assert_int_eq(checked_solve(&board, &rules, BUDGET_QUICK), truth);
        seen[truth]++;
        Pair pair;
        ck_assert(find_any_move(&board, &rules, &pair) == any_move);
        ck_assert(!any_move || is_legal(&board, &rules, pair));
    }
    ck_assert_int_gt(min_int(seen[SOLVED], seen[IMPOSSIBLE]), 500);
}
END_TEST

/* These boards are large enough for the search over pairings to need its cases. */
START_TEST(proofs_by_pairing_match_proofs_by_moves) {
    Rng rng = {2};
    for (int i = 0; i < 1500; i++) {
        Board board = random_board(&rng, (Size){6, 6}, 5 + i % 5, 10, 0);
        LinkRules rules = {1 + i % 2, i % 3 == 0, SHIFT_NONE};
        Position *position = position_new(&board, &rules);
        HashSet lost = {0};
        Solvability truth = depth_first_search(position, &lost, INT64_MAX);
        hash_set_free(&lost);
        position_free(position);
        ck_assert_int_eq(checked_solve(&board, &rules, BUDGET_THOROUGH), truth);
    }
}
END_TEST

static Board dealt(Size size, const LinkRules *rules, int faces, Rng *rng) {
    Board board = full_board(size);
    Error error = {0};
    ck_assert(deal_board(&board, rules, faces, DIFFICULTY_NORMAL, rng, &error));
    return board;
}

START_TEST(the_plan_guides_hints_on_the_largest_board) {
    Rng rng = {3};
    for (Shift shift = SHIFT_NONE; shift < SHIFT_COUNT; shift += 4) {
        LinkRules rules = {2, true, shift};
        Board board = dealt(BOARD_LIMIT, &rules, BOARD_CELLS_MAX / 4, &rng);
        ck_assert_int_eq(checked_solve(&board, &rules, BUDGET_QUICK), SOLVED);
    }
}
END_TEST

START_TEST(deals_are_solved_without_their_plans_which_can_then_be_renewed) {
    Rng rng = {4};
    for (int i = 0; i < 2 * SHIFT_COUNT; i++) {
        LinkRules rules = {2, true, (Shift)(i % SHIFT_COUNT)};
        Size size = rules.shift == SHIFT_NONE ? (Size){30, 16} : (Size){16, 9};
        Board board = dealt(size, &rules, i < SHIFT_COUNT ? size.width * size.height / 4 : 1, &rng);
        for (int cell = 0; cell < board_area(&board); cell++) {
            board.cells[cell].plan = 0;
        }
        Solution solution;
        ck_assert_int_eq(solve_board(&board, &rules, BUDGET_THOROUGH, &solution), SOLVED);
        plan_from_solution(&board, rules.shift, &solution);
        ck_assert(plan_clears(&board, &rules));
    }
}
END_TEST

START_TEST(a_search_that_runs_out_says_unknown) {
    /* One pair is walled apart, behind more games than any budget can try. */
    Board board = full_board((Size){20, 10});
    board.cells[0].face = board.cells[board_area(&board) - 1].face = 2;
    board.cells[1].face = board.cells[20].face = STONE;
    ck_assert_int_eq(checked_solve(&board, &(LinkRules){2, false, SHIFT_DOWN}, BUDGET_QUICK),
                     UNKNOWN);
}
END_TEST

TEST_MAIN("solve", small_boards_have_known_verdicts, verdicts_match_trying_every_game,
          proofs_by_pairing_match_proofs_by_moves, the_plan_guides_hints_on_the_largest_board,
          deals_are_solved_without_their_plans_which_can_then_be_renewed,
          a_search_that_runs_out_says_unknown)

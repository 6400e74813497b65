/* The search of boards that shift, and the hints that rest on it. */
#include "link/solver/beam.h"
#include "link/solver/depth_first.h"
#include "link/solver/open_moves.h"
#include "support/boards.h"
#include "support/setups.h"
#include "support/straying.h"
#include "support/suite.h"
#include "wend/link/notation.h"
#include "wend/link/rules.h"

/* The same for the same moves, in any order and either way round. */
static uint64_t digest_of(const Move *moves, int count) {
    uint64_t digest = 0;
    for (int i = 0; i < count; i++) {
        digest += scramble(scramble(moves[i].a + 1U) + scramble(moves[i].b + 1U));
    }
    return digest;
}

START_TEST(moves_found_by_cells_are_those_found_by_faces) {
    Rng rng = {1};
    for (int i = 0; i < 600; i++) {
        Size size = random_size(&rng, i % 20 == 0 ? BOARD_LIMIT : (Size){20, 9});
        Board board = random_board(&rng, size, 1 + size.width * size.height / 4, i % 31, i % 7);
        LinkRules rules = random_rules(&rng);
        Position *position = position_new(&board, &rules);
        for (int played = 0; played < 20; played++) {
            Move moves[OPEN_MOVES_MAX];
            OpenMoves open;
            open_moves_find(position, &open);
            ck_assert_int_eq(open.count, position_list_moves(position, moves, OPEN_MOVES_MAX));
            if (open.count == 0 || open.count == OPEN_MOVES_MAX) {
                break;
            }
            ck_assert_uint_eq(digest_of(open.moves, open.count), digest_of(moves, open.count));
            position_take(position, moves[rng_below(&rng, open.count)]);
        }
        position_free(position);
    }
}
END_TEST

START_TEST(a_beam_that_often_pauses_agrees_with_trying_every_game) {
    Rng rng = {2};
    int seen[UNKNOWN + 1] = {0};
    for (int i = 0; i < 2000; i++) {
        Board board = random_board(&rng, (Size){7, 5}, 6 + i % 8, i % 15, i % 3 * 4);
        LinkRules rules = {1 + i % 2, i % 5 == 0, (Shift)(i % SHIFT_COUNT)};
        Position *position = position_new(&board, &rules);
        HashSet lost = {0};
        Solvability truth = depth_first_search(position, &lost, INT64_MAX);
        Beam *beam = beam_new(position, SIZE_MAX);
        Solvability verdict = UNKNOWN;
        while (verdict == UNKNOWN) {
            verdict = beam_search(beam, position->bitboard.work + 2000);
        }
        ck_assert_int_eq(verdict, truth);
        ck_assert(position_cleared(position) == (truth == SOLVED));
        seen[truth]++;
        beam_free(beam);
        hash_set_free(&lost);
        position_free(position);
    }
    ck_assert_int_gt(min_int(seen[SOLVED], seen[IMPOSSIBLE]), 200);
}
END_TEST

START_TEST(too_many_moves_to_list_prove_nothing) {
    Board board = full_board((Size){20, 10});
    board.cells[0].face = board.cells[board_area(&board) - 1].face = 2;
    board.cells[1].face = board.cells[20].face = STONE;
    Position *position = position_new(&board, &(LinkRules){2, false, SHIFT_DOWN});
    OpenMoves open;
    open_moves_find(position, &open);
    ck_assert_int_eq(open.count, OPEN_MOVES_MAX);
    ck_assert_int_eq(open.faces, 1);
    Beam *beam = beam_new(position, SIZE_MAX);
    ck_assert_int_eq(beam_search(beam, 1000000), UNKNOWN);
    beam_free(beam);
    position_free(position);
}
END_TEST

START_TEST(a_beam_with_no_room_left_gives_up) {
    Rng rng = {4};
    Board board = random_board(&rng, (Size){18, 8}, 36, 0, 0);
    Position *position = position_new(&board, &(LinkRules){2, true, SHIFT_DOWN});
    Beam *beam = beam_new(position, 10);
    ck_assert_int_eq(beam_search(beam, INT64_MAX), UNKNOWN);
    beam_free(beam);
    position_free(position);
}
END_TEST

/* Thinks as a hint does, checks the answer, and returns how many frames it took. */
static int frames_to_decide(const Board *board, const LinkRules *rules) {
    Search *search = search_new(board, rules, BUDGET_THOROUGH);
    int frames = 1;
    while (!search_think(search)) {
        frames++;
    }
    Solution solution;
    Solvability verdict = search_finish(search, &solution);
    ck_assert_int_ne(verdict, UNKNOWN);
    ck_assert(verdict == IMPOSSIBLE || solution_clears(board, rules, &solution));
    return frames;
}

START_TEST(hints_on_the_hardest_levels_can_tell_and_most_at_once) {
    static const char *const levels[] = {"size=16x9 shift=left", "size=16x9 shift=meet-columns",
                                         "size=16x9 shift=implode", "mode=huge"};
    enum { HINTS = 30 };
    int at_once = 0;
    for (int i = 0; i < COUNT_OF(levels); i++) {
        Setup setup = built_in_setup(&LINK_GAME, 0, levels[i]);
        LinkRules rules = link_rules(&setup.options);
        for (uint64_t seed = 0; seed < HINTS; seed++) {
            Board board = strayed_board(&setup.options, seed);
            at_once += frames_to_decide(&board, &rules) == 1;
        }
    }
    ck_assert_int_ge(at_once, COUNT_OF(levels) * HINTS * 4 / 5);
    ck_assert_int_lt(at_once, COUNT_OF(levels) * HINTS);
}
END_TEST

START_TEST(random_boards_that_fall_are_all_decided) {
    Rng rng = {3};
    for (int i = 0; i < 100; i++) {
        Board board = random_board(&rng, (Size){18, 8}, 36, 0, 0);
        frames_to_decide(&board, &(LinkRules){2, true, SHIFT_DOWN});
    }
}
END_TEST

TEST_MAIN("beam", moves_found_by_cells_are_those_found_by_faces,
          a_beam_that_often_pauses_agrees_with_trying_every_game,
          too_many_moves_to_list_prove_nothing, a_beam_with_no_room_left_gives_up,
          hints_on_the_hardest_levels_can_tell_and_most_at_once,
          random_boards_that_fall_are_all_decided)

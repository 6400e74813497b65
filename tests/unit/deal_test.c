#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/boards.h"
#include "support/suite.h"
#include "wend/link/deal.h"
#include "wend/link/notation.h"

typedef struct {
    int of[BOARD_PAIRS_MAX + 1];
} Census;

static Census census(const Board *board) {
    Census counts = {0};
    for (int i = 0; i < board_area(board); i++) {
        if (is_tile(board->cells[i])) {
            counts.of[board->cells[i].face]++;
        }
    }
    return counts;
}

static bool same_cells(const Board *a, const Board *b, uint16_t face) {
    bool same = true;
    for (int i = 0; i < board_area(a); i++) {
        same &= (a->cells[i].face == face) == (b->cells[i].face == face);
    }
    return same;
}

static Board checked_deal(const Board *shape, const LinkRules *rules, int faces, Rng *rng) {
    Board board = *shape;
    Error error = {0};
    ck_assert_msg(deal_board(&board, rules, faces, (Difficulty)rng_below(rng, 3), rng, &error),
                  "%s, turns %d, shift %d: %s", picture_of(shape), rules->turns, rules->shift,
                  error.text);
    ck_assert(plan_clears(&board, rules));
    ck_assert(same_cells(shape, &board, EMPTY) && same_cells(shape, &board, STONE));
    Census counts = census(&board);
    int share = board_tile_count(shape) / 2 / faces * 2;
    for (int face = 1; face <= faces; face++) {
        ck_assert(counts.of[face] == share || counts.of[face] == share + 2);
    }
    return board;
}

static void checked_shuffle(Board *board, const LinkRules *rules, Rng *rng) {
    Board before = *board;
    ck_assert_msg(deal_shuffle(board, rules, (Difficulty)rng_below(rng, 3), rng), "%s",
                  picture_of(board));
    ck_assert(plan_clears(board, rules));
    ck_assert(same_cells(&before, board, STONE));
    Census was = census(&before);
    Census is = census(board);
    ck_assert_mem_eq(&was, &is, sizeof was);
}

START_TEST(full_boards_deal_under_any_rules) {
    Rng rng = {1};
    for (int i = 0; i < 800; i++) {
        Board shape = full_board(random_size(&rng, (Size){12, 9}));
        LinkRules rules = random_rules(&rng);
        checked_deal(&shape, &rules, 1 + rng_below(&rng, board_tile_count(&shape) / 2), &rng);
    }
}
END_TEST

START_TEST(the_largest_board_deals_with_no_turns_and_no_border) {
    Rng rng = {2};
    Board shape = full_board(BOARD_LIMIT);
    for (Shift shift = SHIFT_NONE; shift < SHIFT_COUNT; shift++) {
        checked_deal(&shape, &(LinkRules){0, false, shift}, shift % 2 ? 1 : BOARD_PAIRS_MAX, &rng);
    }
}
END_TEST

START_TEST(a_shape_that_can_be_cleared_deals_and_always_shuffles) {
    Rng rng = {3};
    for (int i = 0; i < 600; i++) {
        Board shape = random_board(&rng, random_size(&rng, (Size){7, 6}), 1, i % 40, i % 23);
        LinkRules rules = random_rules(&rng);
        Solution solution;
        if (solve_board(&shape, &rules, BUDGET_QUICK, &solution) != SOLVED ||
            solution.length == 0) {
            continue;
        }
        Board board = checked_deal(&shape, &rules, (solution.length + 1) / 2, &rng);
        while (board_tile_count(&board) > 0) {
            Pair pair;
            if (find_any_move(&board, &rules, &pair)) {
                board_take(&board, pair, rules.shift);
            } else {
                checked_shuffle(&board, &rules, &rng);
            }
        }
    }
}
END_TEST

static const char *refusal(const char *picture, LinkRules rules) {
    static Error error;
    Board board = board_of(picture);
    ck_assert(!deal_board(&board, &rules, 1, DIFFICULTY_NORMAL, &(Rng){0}, &error));
    return error.text;
}

START_TEST(a_hopeless_shape_is_refused_with_the_reason) {
    assert_contains(refusal("a#a/#a#/a#.", USUAL_RULES), "an odd number of tiles at 1a");
    assert_contains(refusal("aa#a#a", (LinkRules){.turns = 2}), "an odd number of tiles at 1d");
    assert_contains(refusal("a./.a", (LinkRules){.turns = 0}), "such as 1a are left with no route");
}
END_TEST

START_TEST(a_shuffle_moves_tiles_only_when_it_must) {
    Rng rng = {4};
    Board crossed = board_of("ab./ba.");
    checked_shuffle(&crossed, &USUAL_RULES, &rng);
    Board before = board_of("ab./ba.");
    ck_assert(same_cells(&before, &crossed, EMPTY));

    Board parted = board_of("a#a.");
    checked_shuffle(&parted, &(LinkRules){.turns = 2}, &rng);
    ck_assert_str_eq(picture_of(&parted), ".#aa");

    Board hopeless = board_of("a#a#.");
    ck_assert(!deal_shuffle(&hopeless, &(LinkRules){.turns = 2}, DIFFICULTY_NORMAL, &rng));
    ck_assert_str_eq(picture_of(&hopeless), "a#a#.");
}
END_TEST

static Board classic_deal(Difficulty difficulty, uint64_t seed) {
    Board board = full_board((Size){18, 8});
    Error error = {0};
    ck_assert(deal_board(&board, &USUAL_RULES, 36, difficulty, &(Rng){seed}, &error));
    return board;
}

START_TEST(careless_play_wins_less_as_difficulty_rises) {
    enum { GAMES = 100, CLEAR_GAP = 15 };
    int wins[DIFFICULTY_HARD + 1] = {0};
    for (int i = 0; i < GAMES * COUNT_OF(wins); i++) {
        Board board = classic_deal((Difficulty)(i / GAMES), (uint64_t)i);
        for (Pair pair; find_any_move(&board, &USUAL_RULES, &pair);) {
            board_take(&board, pair, SHIFT_NONE);
        }
        wins[i / GAMES] += board_tile_count(&board) == 0;
    }
    ck_assert_int_gt(wins[DIFFICULTY_EASY], wins[DIFFICULTY_NORMAL] + CLEAR_GAP);
    ck_assert_int_gt(wins[DIFFICULTY_NORMAL], wins[DIFFICULTY_HARD] + CLEAR_GAP);
}
END_TEST

START_TEST(face_numbers_do_not_betray_the_order) {
    enum { DEALS = 100 };
    int early_and_low = 0;
    for (uint64_t seed = 0; seed < DEALS; seed++) {
        Board board = classic_deal(DIFFICULTY_NORMAL, seed);
        for (int i = 0; i < board_area(&board); i++) {
            early_and_low += board.cells[i].plan <= 18 && board.cells[i].face <= 18;
        }
    }
    ck_assert_int_le(abs(early_and_low - 18 * DEALS), DEALS);
}
END_TEST

static Board read_layout(const char *path) {
    char text[1024] = "";
    FILE *file = fopen(path, "r");
    ck_assert_ptr_nonnull(file);
    Span span = {text, fread(text, 1, sizeof text - 1, file)};
    fclose(file);
    assert_contains(text, "about: ");
    Board shape;
    Error error = {0};
    ck_assert_msg(layout_read(path, span, &shape, &error), "%s", error.text);
    return shape;
}

START_TEST(every_layout_fits_a_small_terminal_and_deals_under_every_shift) {
    Rng rng = {5};
    glob_t paths;
    ck_assert_int_eq(glob("data/layouts/*.txt", 0, NULL, &paths), 0);
    ck_assert_uint_ge(paths.gl_pathc, 12);
    for (size_t i = 0; i < paths.gl_pathc; i++) {
        Board shape = read_layout(paths.gl_pathv[i]);
        ck_assert(shape.size.width <= 18 && shape.size.height <= 9);
        for (int round = 0; round < 3 * SHIFT_COUNT; round++) {
            LinkRules rules = USUAL_RULES;
            rules.shift = (Shift)(round % SHIFT_COUNT);
            checked_deal(&shape, &rules, board_tile_count(&shape) / 4, &rng);
        }
    }
    globfree(&paths);
}
END_TEST

static uint64_t digest_deal(uint64_t digest, Board board, LinkRules rules, uint64_t seed) {
    Rng rng = rng_stream(seed, 1);
    Error error = {0};
    int faces = (board_tile_count(&board) + 3) / 4;
    ck_assert(deal_board(&board, &rules, faces, (Difficulty)(seed % 3), &rng, &error));
    for (int i = 0; i < board_area(&board); i++) {
        digest = scramble(digest + ((uint64_t)board.cells[i].face << 16) + board.cells[i].plan);
    }
    return digest;
}

START_TEST(a_seed_deals_what_it_did_in_the_first_release) {
    uint64_t digest = 0;
    for (int i = 0; i < 10 * SHIFT_COUNT; i++) {
        LinkRules rules = {i % 4, i % 5 != 0, (Shift)(i % SHIFT_COUNT)};
        Size size = i % 10 == 0 ? (Size){30, 16} : (Size){18, 8};
        digest = digest_deal(digest, full_board(size), rules, (uint64_t)i);
    }
    ck_assert_uint_eq(digest, UINT64_C(0xb4a18f96bf638f10));

    /* On some of these seeds, only the dealer's last resort clears these shapes. */
    Board still = board_of("a#a#aa/aaa#a#/a##aaa/aaa##a/##aaaa/#aaaa#/aa#aaa/a#aaaa");
    Board meeting = board_of("aaaaa./aa##aa/aa##aa/aaa...");
    digest = 0;
    for (uint64_t seed = 0; seed < 6; seed++) {
        digest = digest_deal(digest, still, (LinkRules){0, false, SHIFT_NONE}, seed);
        digest = digest_deal(digest, meeting, (LinkRules){0, true, SHIFT_MEET_COLUMNS}, seed);
    }
    ck_assert_uint_eq(digest, UINT64_C(0x91573d009212aef5));
}
END_TEST

TEST_MAIN("deal", a_seed_deals_what_it_did_in_the_first_release, full_boards_deal_under_any_rules,
          the_largest_board_deals_with_no_turns_and_no_border,
          a_shape_that_can_be_cleared_deals_and_always_shuffles,
          a_hopeless_shape_is_refused_with_the_reason, a_shuffle_moves_tiles_only_when_it_must,
          careless_play_wins_less_as_difficulty_rises, face_numbers_do_not_betray_the_order,
          every_layout_fits_a_small_terminal_and_deals_under_every_shift)

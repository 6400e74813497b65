#include "link/solver/position.h"
#include "support/boards.h"
#include "support/suite.h"

static const char *shifted(const char *picture, Shift shift) {
    Board board = board_of(picture);
    shift_board(&board, shift);
    return picture_of(&board);
}

START_TEST(each_shift_moves_tiles_its_own_way) {
    /* With five rows and columns, the first halves have two. */
    static const char start[] = "a..b./.c..d/..e../f..g./.h..i";
    static const char *const after[SHIFT_COUNT] = {
        [SHIFT_NONE] = "a..b./.c..d/..e../f..g./.h..i",
        [SHIFT_DOWN] = "...../...../...../ac.bd/fhegi",
        [SHIFT_UP] = "acebd/fh.gi/...../...../.....",
        [SHIFT_LEFT] = "ab.../cd.../e..../fg.../hi...",
        [SHIFT_RIGHT] = "...ab/...cd/....e/...fg/...hi",
        [SHIFT_PART_ROWS] = "ac.bd/...../...../...../fhegi",
        [SHIFT_MEET_ROWS] = "...../ac.bd/fhegi/...../.....",
        [SHIFT_PART_COLUMNS] = "a...b/c...d/....e/f...g/h...i",
        [SHIFT_MEET_COLUMNS] = ".ab../.cd../..e../.fg../.hi..",
        [SHIFT_SHEAR_COLUMNS] = "..ebd/...gi/...../ac.../fh...",
        [SHIFT_SHEAR_ROWS] = "ab.../cd.../....e/...fg/...hi",
        [SHIFT_EXPLODE] = "a...b/c...d/....e/f...g/h...i",
        [SHIFT_IMPLODE] = ".ab../.cd../.fe../.hg../..i..",
    };
    for (Shift shift = SHIFT_NONE; shift < SHIFT_COUNT; shift++) {
        ck_assert_str_eq(shifted(start, shift), after[shift]);
    }
}
END_TEST

START_TEST(columns_go_before_rows) {
    ck_assert_str_eq(shifted("a.../.b../..../....", SHIFT_EXPLODE), "a.../b.../..../....");
    ck_assert_str_eq(shifted("..../.a../..b./....", SHIFT_EXPLODE), "a.../..../..../...b");
    ck_assert_str_eq(shifted("a.../.b../..../....", SHIFT_IMPLODE), ".a../.b../..../....");
}
END_TEST

START_TEST(stones_stop_tiles) {
    ck_assert_str_eq(shifted("a.#b.c.", SHIFT_RIGHT), ".a#..bc");
    ck_assert_str_eq(shifted("./a/#/./b", SHIFT_UP), "a/./#/b/.");
}
END_TEST

START_TEST(a_single_line_is_all_second_half) {
    ck_assert_str_eq(shifted("a..", SHIFT_SHEAR_ROWS), "..a");
    ck_assert_str_eq(shifted("././a", SHIFT_SHEAR_COLUMNS), "a/./.");
}
END_TEST

/* The tiles of `board` carry their numbers in `position` as their plan. */
static bool agree(const Position *position, const Board *board) {
    bool same = board_tile_count(board) == position->tile_count - 2 * position->depth;
    for (int i = 0; i < board_area(board); i++) {
        Tile tile = board->cells[i];
        Spot spot = spot_of(board_point(board, i));
        same &= spots_have(&position->bitboard.open, spot) == (tile.face == EMPTY);
        same &= !is_tile(tile) || position->spots[tile.plan] == spot;
    }
    return same;
}

START_TEST(a_position_slides_and_rewinds_like_the_board) {
    Rng rng = {3};
    for (int i = 0; i < 1000; i++) {
        Size size = i < SHIFT_COUNT ? (Size){BOARD_WIDTH_MAX, BOARD_HEIGHT_MAX}
                                    : random_size(&rng, (Size){9, 9});
        Board start = random_board(&rng, size, 3, 25, i % 20);
        LinkRules rules = {TURNS_ANY, true, (Shift)(i % SHIFT_COUNT)};
        Position *position = position_new(&start, &rules);
        for (int tile = 0; tile < position->tile_count; tile++) {
            start.cells[board_index(&start, position_point(position, tile))].plan = (uint16_t)tile;
        }
        Board board = start;
        for (Move move; position->depth < 40 && position_any_move(position, &rng, &move);) {
            board_take(&board, position_pair(position, move), rules.shift);
            position_take(position, move);
            ck_assert(agree(position, &board));
        }
        position_rewind(position, 0);
        ck_assert(agree(position, &start) && position->hash == 0);
        position_free(position);
    }
}
END_TEST

TEST_MAIN("shift", each_shift_moves_tiles_its_own_way, columns_go_before_rows, stones_stop_tiles,
          a_single_line_is_all_second_half, a_position_slides_and_rewinds_like_the_board)

#include <string.h>

#include "support/boards.h"
#include "support/suite.h"
#include "wend/link/notation.h"

START_TEST(every_cell_name_reads_back) {
    ck_assert_str_eq(cell_name((Point){2, 2}).text, "3c");
    ck_assert_str_eq(pair_name((Pair){{0, 0}, {51, 31}}).text, "1a-32Z");
    Board board = {.size = BOARD_LIMIT};
    for (int i = 0; i < board_area(&board); i++) {
        Point at;
        ck_assert(cell_parse(span_of(cell_name(board_point(&board, i)).text), &at));
        ck_assert_int_eq(board_index(&board, at), i);
    }
}
END_TEST

START_TEST(bad_moves_are_refused) {
    static const char *const moves[] = {"",      "1a",    "1a-",    "-1a",      "a1-b2",
                                        "0a-1a", "1a-2?", "1aa-2b", "1a-2b-3c", "99999999999a-1a"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        Pair pair;
        ck_assert_msg(!pair_parse(span_of(moves[i]), &pair), "%s", moves[i]);
    }
}
END_TEST

/* A board file as Wend writes it back, or the error. */
static const char *rewritten(const char *text) {
    static Sheet sheet;
    static Error error;
    static Buffer out;
    Reader reader;
    Board board;
    ck_assert(reader_open(&reader, "f", span_of(text), &error));
    ck_assert(sheet_read(&reader, CELLS_ARE_WORDS, BOARD_LIMIT, &sheet, &error));
    board_from_sheet(&sheet, span_of("."), &board);
    if (!board_check_pairs(&sheet, &board, &error)) {
        return error.text;
    }
    buffer_clear(&out);
    board_write(&board, &out);
    return buffer_text(&out);
}

START_TEST(faces_are_numbered_as_they_appear) {
    ck_assert_str_eq(rewritten("owl cat .\n# cat owl\n"), "1 2 .\n# 2 1\n");
    ck_assert_str_eq(rewritten("a A\nA a\n"), "1 2\n2 1\n");
}
END_TEST

START_TEST(an_odd_face_is_named_with_its_line) {
    assert_contains(rewritten("a a\n\nb .\n"), "f:3: face 'b' has an odd count (1)");
}
END_TEST

static const char *layout(const char *text) {
    static Error error;
    Board board;
    return layout_read("f", span_of(text), &board, &error) ? picture_of(&board) : error.text;
}

START_TEST(layouts_are_pictures) {
    ck_assert_str_eq(layout("about: a test\no . o\no # o\n"), "a.a/a#a");
    assert_contains(layout("oo\no?\n"), "f:2: '?' is no cell");
    assert_contains(layout("oo\no.\n"), "has 3 tiles");
    assert_contains(layout("..\n"), "has 0 tiles");
}
END_TEST

TEST_MAIN("notation", every_cell_name_reads_back, bad_moves_are_refused,
          faces_are_numbered_as_they_appear, an_odd_face_is_named_with_its_line,
          layouts_are_pictures)

/* Boards, layouts and mazes as programs print them and people type them. */
#include "support/boards.h"
#include "support/suite.h"
#include "wend/link/board_file.h"
#include "wend/link/notation.h"
#include "wend/link/opening.h"

/* The board as rows of letters, or the error. */
static const char *board(const char *text) {
    static Sheet sheet;
    static Error error;
    Options options;
    options_init(&options, &LINK_OPTIONS);
    Reader reader;
    Board read;
    bool good = reader_open(&reader, "f", span_of(text), &error) &&
                sheet_read(&reader, CELLS_ARE_WORDS, BOARD_LIMIT, &sheet, &error) &&
                link_read_header(&sheet, &options, &error) &&
                board_file_read(&sheet, &options, &read, &error);
    return good ? picture_of(&read) : error.text;
}

static const char *layout(const char *text) {
    static Error error;
    Board read;
    return layout_read("f", span_of(text), &read, &error) ? picture_of(&read) : error.text;
}

START_TEST(one_board_in_many_hands) {
    static const char *const forms[] = {
        "[[1, 2, 3], [3, 2, 1]]",
        "[1, 2, 3]\n[3, 2, 1]\n",
        "(1, 2, 3),\n(3, 2, 1),\n",
        "[[ 1 12  3]\n [ 3 12  1]]\n",
        "array([[1, 2,\n        3],\n       [3, 2,\n        1]], dtype=int8)\n",
        "board = [\n    ['a', 'b', 'sea lion'],\n    ['sea lion', \"b\", 'a'],\n]\n",
        "[\n [\n  1,\n  2,\n  3\n ],\n [\n  3,\n  2,\n  1\n ]\n]\n",
        "int board[2][3] = {\n  {1, 2, 3}, // top\n  {3, 2, 1}\n};\n",
        "turns: 1\n{1,2,3},\n{3,2,1},\nborder: closed\n",
        "[1 2 3; 3 2 1]",
        "{1, 2, 3,\n 3, 2, 1}",
        "1，2，3\n3、2、1\n",
        "| 1 | 2 | 3 |\n|---|:---:|---|\n| 3 | 2 | 1 |\n",
        "+---+---+---+\n1|2|3\n3|2|1\n",
        "red fox,owl,bamboo 1\nbamboo 1, owl, red fox\n",
        "red fox\towl\tcat\ncat\towl\tred fox\n",
        "\"red fox\" owl \"Smith, Jr\"\n\"Smith, Jr\" owl \"red fox\"\n",
        "'red fox' 'b' 'c'\n'c' 'b' 'red fox'\n",
        "\"fox owl cat\"\n\"cat owl fox\"\n",
        "fox owl cat,,\ncat owl fox,,\n",
        "1 2, 3\n3 2, 1\n",
        "() [a] {\n{ [a] ()\n",
        "( ) ]\n] ) (\n",
        "+ - *\n* - +\n",
        "empty: .\n0 2 3\n3 2 0\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        ck_assert_msg(span_is(span_of(board(forms[i])), "abc/cba"), "%s\n%s", forms[i],
                      board(forms[i]));
    }
}
END_TEST

START_TEST(a_board_in_doubt_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {"4 4\n0 0\n", "f:2: '0' may be an empty cell: if it is, give --empty 0"},
        {"[[1, None], [None, 1]]", "--empty None"},
        {"a _\n_ a\n", "--empty _"},
        {"abba\nabba\n", "f:1: cells need separators"},
        {"[\"abba\", \"abba\"]", "cells need separators"},
        {"2 2\n1 2\n2 1\n", "may be a size, which must be removed; if the board is right as it is, "
                            "add the line 'size: 2x3'"},
        {"2 4\n1 2 2 1\n1 2 2 1\n", "f:1: this line looks like a size"},
        {"A,B,C\n7,8,9\n9,8,7\n", "may be headings"},
        {"1 x y\n2 y x\n3 z z\n", "may be headings"},
        {"1 2; 2 1", "each row needs a line of its own"},
        {"[[1, 2], [2, 1]\n", "do not pair off"},
        {"[[1 ... 2]\n [2 ... 1]]\n", "'...' stands for cells that were left out"},
        {"[['a', ''], ['', 'a']]", "a cell is blank"},
        {"| a |   | a |\n", "a cell is blank"},
        {"{\"rows\": [[1, 2], [2, 1]]}", "keep only the list of rows"},
        {"[1, 2]\n2, 1\n", "f:2: this stands outside the list's brackets"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(board(cases[i][0]), cases[i][1]);
    }
}
END_TEST

START_TEST(a_header_or_the_board_itself_settles_the_doubt) {
    ck_assert_str_eq(board("empty: 0\n0 4 .\n4 0 #\n"), ".a./a.#");
    ck_assert_str_eq(board("0 . 0\n"), "a.a");
    ck_assert_str_eq(board("0 1 2 3\n3 2 1 0\n"), "abcd/dcba");
    ck_assert_str_eq(board("size: 2x3\n2 2\n1 2\n2 1\n"), "aa/ba/ab");
    ck_assert_str_eq(board("size: 1x2\n10\n10\n"), "a/a");
    ck_assert_str_eq(board("1 2\n2 1\n"), "ab/ba");
    ck_assert_str_eq(board("2 3\n1 1\n2 3\n4 4\n"), "ab/cc/ab/dd");
}
END_TEST

START_TEST(a_written_board_is_never_in_doubt) {
    Board tall = {.size = {2, 3}, .cells = {{2, 0}, {2, 0}, {1, 0}, {1, 0}, {1, 0}, {1, 0}}};
    Buffer text = {0};
    board_file_write(&tall, &text);
    ck_assert_str_eq(board(buffer_text(&text)), "aa/bb/bb");
    buffer_free(&text);
}
END_TEST

START_TEST(spaces_are_cells_where_they_draw_a_shape) {
    ck_assert_str_eq(layout("  o\n ooo\noo#oo\n"), "..a../.aaa./aa#aa");
    ck_assert_str_eq(layout("\xef\xbb\xbf oo\no  o\n"), ".aa./a..a");
    ck_assert_str_eq(layout("  o o o\n  o   o\n  o o o\n"), "aaa/a.a/aaa");
    ck_assert_str_eq(layout(" o o\n o o\n"), "aa/aa");
    ck_assert_str_eq(layout("o o o\nooo\n"), "aaa/aaa");
    ck_assert_str_eq(layout("['o o', 'o#o']"), "a.a/a#a");
    ck_assert_str_eq(layout("[['o', '.'], ['#', 'o']]"), "a./#a");
    assert_contains(layout("oooo\noo\n"), "this row is 2 wide");
    assert_contains(layout("oooo\n\no  o\n"), "f:2: this blank line may be a row");
    assert_contains(layout("  oo\n o  o\n"), "the spaces before the rows may be cells");
    assert_contains(layout("o█\n"), "'█' is no cell");
}
END_TEST

TEST_MAIN("board file", one_board_in_many_hands, a_board_in_doubt_is_refused_with_its_cause,
          a_header_or_the_board_itself_settles_the_doubt, a_written_board_is_never_in_doubt,
          spaces_are_cells_where_they_draw_a_shape)

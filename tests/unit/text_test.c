#include <string.h>

#include "support/suite.h"
#include "wend/base/buffer.h"
#include "wend/base/rng.h"
#include "wend/base/sheet.h"

/* The cells of the first sheet in `text` as "a b/c d/", or the error. */
static const char *cells_of(const char *text, CellStyle style) {
    static Sheet sheet;
    static Error error;
    static Buffer out;
    Reader reader;
    if (!reader_open(&reader, "f", span_of(text), &error) ||
        !sheet_read(&reader, style, (Size){4, 3}, &sheet, &error)) {
        return error.text;
    }
    buffer_clear(&out);
    for (int i = 0; i < sheet.field_count; i++) {
        buffer_printf(&out, "%.*s=%.*s/", SPAN_BRIEF(sheet.fields[i].name),
                      SPAN_BRIEF(sheet.fields[i].value));
    }
    for (int y = 0; y < sheet.size.height; y++) {
        for (int x = 0; x < sheet.size.width; x++) {
            buffer_add(&out, sheet.cells[y][x]);
            buffer_add_char(&out, x + 1 < sheet.size.width ? ' ' : '/');
        }
    }
    return buffer_text(&out);
}

START_TEST(a_sheet_reads_alike_however_it_was_saved) {
    static const char *const forms[] = {
        "shift: up\n1 22\n. #\n",
        "\xef\xbb\xbfshift: up\r\n1 22\r\n\r\n. #",
        "shift\xef\xbc\x9aup\n1 22\n. #\n",
        "shift:up\r1\t22\r.\t#\r",
        "sep=;\nshift: up;;\n;;\n1;22;\n.;#;\n---;;\n",
        "\"shift:\",\"up\"\n\"1\",\"22\"\n\".\",\"#\"\n",
        ",shift: up\n,1, 22\n,., #\n",
        "  shift : up\xc2\xa0\n 1\xc2\xa0 22\n .\xe3\x80\x80#  \n\x1a",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        ck_assert_str_eq(cells_of(forms[i], CELLS_ARE_WORDS), "shift=up/1 22/. #/");
    }
    ck_assert_str_eq(cells_of("#.#\n. , # , .\n", CELLS_ARE_LETTERS), "# . #/. # ./");
}
END_TEST

START_TEST(a_bad_sheet_is_named_with_its_line) {
    static const char *const cases[][2] = {
        {"1 2\n\n1\n", "f:3: this row is 1 wide, but the row on line 1 is 2 wide"},
        {"1 2 3 4 5\n", "f:1: more than 4 columns"},
        {"1\n1\n1\n1\n", "f:4: more than 3 rows"},
        {"1,,2\n", "f:1: a cell is blank; write '.' for an empty cell"},
        {"1,\n,1\n", "f:2: a cell is blank; write '.' for an empty cell"},
        {"shift: up\n", "f:1: there are no rows of cells"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(cells_of(cases[i][0], CELLS_ARE_WORDS), cases[i][1]);
    }
    Reader reader;
    Error error = {0};
    ck_assert(!reader_open(&reader, "f", (Span){"\xff\xfe#\0", 4}, &error));
    assert_contains(error.text, "UTF-16");
}
END_TEST

START_TEST(any_kind_of_space_parts_words) {
    Span rest = span_of(u8"\u3000 16\u00a0on\t\u00a0\u6c34\u3000");
    ck_assert(span_is(span_word(&rest), "16") && span_is(span_word(&rest), "on"));
    ck_assert(span_is(rest, u8"\u6c34"));
}
END_TEST

START_TEST(a_chinese_colon_can_still_be_a_face) {
    ck_assert_str_eq(cells_of(u8"ab \uff1a\n\uff1a ab\n", CELLS_ARE_WORDS),
                     u8"ab \uff1a/\uff1a ab/");
}
END_TEST

START_TEST(a_quotation_is_cut_between_characters) {
    Span text = span_of(u8"01234567890123456789012345678901234567\u6c34");
    ck_assert_int_eq(span_brief_length(text), 38);
    ck_assert_int_eq(span_brief_length(span_skip(text, 1)), 40);
}
END_TEST

START_TEST(numbers_stop_at_their_limit) {
    uint64_t number = 0;
    ck_assert(span_number(span_of("18446744073709551615"), UINT64_MAX, &number));
    ck_assert_uint_eq(number, UINT64_MAX);
    ck_assert(!span_number(span_of("18446744073709551616"), UINT64_MAX, &number));
    ck_assert(!span_number(span_of("7"), 5, &number));
    ck_assert(!span_number(span_of("-1"), 5, &number));
    ck_assert(!span_number(span_of(""), 5, &number));
}
END_TEST

START_TEST(the_generator_gives_the_published_sequence) {
    Rng rng = {0};
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(0xe220a8397b1dcdaf));
    ck_assert_uint_eq(rng_next(&rng), UINT64_C(0x6e789e6aa1b965f4));
}
END_TEST

TEST_MAIN("text", a_sheet_reads_alike_however_it_was_saved, a_bad_sheet_is_named_with_its_line,
          any_kind_of_space_parts_words, a_chinese_colon_can_still_be_a_face,
          a_quotation_is_cut_between_characters, numbers_stop_at_their_limit,
          the_generator_gives_the_published_sequence)

/* Characters in cells: combining marks, and stand-ins for what a terminal cannot show. */
#include "support/suite.h"
#include "wend/draw/canvas.h"

#define ACUTE "\u0301"
#define DOT "\u0323"

static const Theme THEME;

static Canvas one_row(int width) {
    Canvas canvas = {0};
    language_start();
    canvas_reset(&canvas, (Size){width, 1}, &THEME, false);
    return canvas;
}

static void expect_row_and_free(Canvas *canvas, const char *expected) {
    Buffer row = {0};
    for (Point at = {0, 0}; at.x < canvas->size.width; at.x++) {
        if (canvas_glyph(canvas, at) != WIDE_TAIL) {
            text_add_char(&row, canvas_glyph(canvas, at));
        }
        buffer_printf(&row, "%ls", canvas_marks(canvas, at).text);
    }
    ck_assert_str_eq(buffer_text(&row), expected);
    buffer_free(&row);
    canvas_free(canvas);
}

START_TEST(marks_stay_with_their_character) {
    const struct {
        const char *text, *shown;
    } cases[] = {
        {"e" ACUTE DOT "xy", "e" ACUTE DOT "xy "},
        {"か\u3099ab", "か\u3099ab"},
        {"น้ำใจ", "น้ำใจ"},
        {"abcd" ACUTE, "abcd" ACUTE},
        {"abcde" ACUTE, "abc…"},
        {"abc" ACUTE "de", "abc" ACUTE "…"},
        {"a" ACUTE DOT ACUTE DOT ACUTE DOT "bcd", "a" ACUTE DOT ACUTE DOT "bcd"},
        {"a\u200fb\ufe0fcd", "abcd"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Canvas canvas = one_row(4);
        canvas_fit(&canvas, 0, 0, 4, ROLE_TEXT, cases[i].text);
        expect_row_and_free(&canvas, cases[i].shown);
    }
}
END_TEST

START_TEST(marks_never_pass_to_another_character) {
    Canvas canvas = one_row(6);
    canvas_text(&canvas, 0, 0, ROLE_TEXT, "e" ACUTE "か\u3099");
    canvas_text(&canvas, 0, 0, ROLE_TEXT, "a");
    canvas_text(&canvas, 2, 0, ROLE_TEXT, "b");
    canvas_text(&canvas, 3, 0, ROLE_TEXT, ACUTE "cdef" DOT);
    expect_row_and_free(&canvas, "a bcde");
}
END_TEST

START_TEST(a_copy_is_cut_between_glyphs) {
    language_start();
    char copy[4];
    text_copy_clean(copy, sizeof copy, span_of("ae" ACUTE));
    ck_assert_str_eq(copy, "a");
    text_copy_clean(copy, sizeof copy, span_of("e" ACUTE "a"));
    ck_assert_str_eq(copy, "e" ACUTE);
}
END_TEST

START_TEST(stand_ins_keep_every_column) {
    const char *text = "╭─“连”e" ACUTE "→";
    Canvas canvas = one_row(8);
    canvas_text(&canvas, 0, 0, ROLE_TEXT, text);
    canvas_to_sure_widths(&canvas);
    expect_row_and_free(&canvas, "+-\"连\"e" ACUTE ">");

    canvas = one_row(8);
    canvas_text(&canvas, 0, 0, ROLE_TEXT, text);
    canvas_to_ascii(&canvas);
    expect_row_and_free(&canvas, "+-\"? \"e>");
}
END_TEST

START_TEST(a_pattern_keeps_its_phase_when_clipped_and_splits_no_wide_character) {
    Canvas canvas = one_row(6);
    Style plain = BLANK_CELL.style;
    const Cell pattern[] = {{.glyph = L'a'}, {.glyph = L'b'}, {.glyph = L'c'}, {.glyph = L'd'}};
    canvas_reset(&canvas, (Size){6, 2}, NULL, false);
    canvas_write(&canvas, 0, 0, plain, "连连看");
    canvas.clip = (Rect){1, 0, 4, 9};
    canvas_repeat(&canvas, (Rect){-2, -1, 20, 20}, pattern, (Size){2, 2});
    for (int i = 0; i < 12; i++) {
        ck_assert_int_eq(canvas.cells[i].glyph, L" dcdc  baba "[i]);
    }
    canvas_free(&canvas);
}
END_TEST

TEST_MAIN("canvas", a_pattern_keeps_its_phase_when_clipped_and_splits_no_wide_character,
          marks_stay_with_their_character, marks_never_pass_to_another_character,
          a_copy_is_cut_between_glyphs, stand_ins_keep_every_column)

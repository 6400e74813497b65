#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/scene.h"
#include "wend/link/board.h"
#include "wend/views/link/tileset.h"

enum { BLACKISH = 233, WHITE = 231 };

/* Relative luminance, as the Web Content Accessibility Guidelines define it, of xterm's colours. */
static double luminance(int colour) {
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    static const int places[] = {36, 6, 1};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        int step = (colour - 16) / places[i] % 6;
        double level = step == 0 ? 0 : 55 + 40 * step;
        if (colour < 16 || colour >= 232) {
            level = colour >= 232 ? 8 + 10 * (colour - 232)
                                  : (colour >> i & 1) * (colour < 8 ? 205 : 255);
        }
        level /= 255;
        sum += weights[i] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(int a, int b) {
    return (fmax(luminance(a), luminance(b)) + 0.05) / (fmin(luminance(a), luminance(b)) + 0.05);
}

START_TEST(every_theme_has_contrast_on_its_backgrounds) {
    /* A theme for one background meets the guidelines' 4.5 for text, and one for both their 3. */
    static const struct {
        const char *name;
        int paper;
        double least;
    } cases[] = {
        {"dark", BLACKISH, 4.5}, {"light", WHITE, 4.5},        {"default", BLACKISH, 3},
        {"default", WHITE, 3},   {"colourblind", BLACKISH, 3}, {"colourblind", WHITE, 3},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Theme theme;
        Error error = {0};
        ck_assert(theme_load(&theme, &scene_open()->store->catalogue.library, cases[i].name, 256,
                             &error));
        for (Role role = ROLE_TEXT; role < ROLE_COUNT; role++) {
            for (int nth = 0; nth < PALETTE_MAX; nth++) {
                Style style = theme_shade(&theme, role, nth);
                bool is_solid = role == ROLE_BODY || role == ROLE_WALL || role == ROLE_FOOD;
                double least = role == ROLE_FRAME || is_solid ? 3 : cases[i].least;
                double ratio =
                    style.ink == DEFAULT_COLOUR
                        ? least
                        : contrast(style.ink,
                                   style.ground != DEFAULT_COLOUR ? style.ground : cases[i].paper);
                ck_assert_msg(ratio >= (role == ROLE_FACES ? 4.5 : least), "%s, role %d: %.2f",
                              cases[i].name, role, ratio);
                ck_assert_msg(!is_solid || contrast(style.ground, cases[i].paper) >= 2.3,
                              "%s, ground %d", cases[i].name, style.ground);
            }
        }
    }
}
END_TEST

START_TEST(the_colourblind_theme_never_sets_red_against_green) {
    Theme theme;
    Error error = {0};
    theme_load(&theme, &scene_open()->store->catalogue.library, "colourblind", 256, &error);
    /* What tells the snake from its food must be the amount of blue, which these players see. */
    int food_blue = (theme_style(&theme, ROLE_FOOD).ground - 16) % 6;
    for (int nth = 0; nth < PALETTE_MAX; nth++) {
        ck_assert_int_ge((theme_shade(&theme, ROLE_BODY, nth).ground - 16) % 6 - food_blue, 3);
    }
    ck_assert_int_ge((theme_style(&theme, ROLE_GOOD).ink - 16) % 6 -
                         (theme_style(&theme, ROLE_BAD).ink - 16) % 6,
                     3);
}
END_TEST

static TileSet set;

static const char *read_set(const char *text) {
    static Error error;
    sandbox_enter();
    tileset_free(&set);
    return tileset_read(&set, &(Asset){"f", "f", span_of(text)}, &error) ? "" : error.text;
}

static int compare_glyphs(const void *a, const void *b) {
    return strcmp(((const Face *)a)->glyphs, ((const Face *)b)->glyphs);
}

static void assert_distinct_pairs(void) {
    qsort(set.faces, (size_t)set.count, sizeof(Face), compare_glyphs);
    for (int i = 0; i < set.count; i++) {
        ck_assert_int_eq(text_width(set.faces[i].glyphs), 2);
        ck_assert(i == 0 || compare_glyphs(&set.faces[i - 1], &set.faces[i]) != 0);
    }
}

START_TEST(every_shipped_set_has_distinct_glyphs_for_any_board) {
    for (const BuiltIn *file = BUILT_INS; file->name != NULL; file++) {
        if (strcmp(file->kind, "tiles") == 0) {
            Buffer text = {0};
            buffer_add(&text, (Span){(const char *)file->text, file->length});
            ck_assert_str_eq(read_set(buffer_text(&text)), "");
            ck_assert_int_ge(set.count, strcmp(file->name, "heroes") == 0 ? 150 : 36);
            tileset_deal(&set, BOARD_PAIRS_MAX, 1);
            assert_distinct_pairs();
            buffer_free(&text);
        }
    }
}
END_TEST

START_TEST(a_plain_list_of_names_is_a_tile_set) {
    ck_assert_str_eq(read_set("\xef\xbb\xbf"
                              "Anna\r\nAnn Lee\r\n\r\nanne\r\nAnna\r\n王小明\r\n王大明\r\nX\r\n"),
                     "");
    static const char *const glyphs[] = {"An", "AL", "Ae", "王", "大", "X "};
    ck_assert_int_eq(set.count, COUNT_OF(glyphs));
    for (int i = 0; i < set.count; i++) {
        ck_assert_str_eq(set.faces[i].glyphs, glyphs[i]);
    }
    Buffer alike = {0};
    for (int i = 0; i < TILE_SET_MAX; i++) {
        buffer_printf(&alike, "name%d\n", i);
    }
    ck_assert_str_eq(read_set(buffer_text(&alike)), "");
    assert_distinct_pairs();
    buffer_printf(&alike, "one more\n");
    ck_assert_str_eq(read_set(buffer_text(&alike)), "f:1001: more than 1000 tiles");
    buffer_free(&alike);
}
END_TEST

/* Each tile as "name=glyphs/", or the error. */
static const char *tiles_of(const char *text) {
    static Buffer out;
    buffer_clear(&out);
    buffer_add(&out, span_of(read_set(text)));
    for (int i = 0; i < set.count; i++) {
        buffer_printf(&out, "%s=%s/", set.faces[i].name, set.faces[i].glyphs);
    }
    return buffer_text(&out);
}

START_TEST(a_list_of_names_reads_alike_whoever_wrote_it) {
    static const char *const forms[] = {
        "'Io moon',\n'Titan',\n'Rhea'\n",
        "['Io moon', 'Titan', 'Rhea']\n",
        "[\n  \"Io moon\",\n  \"Titan\",\n  \"Rhea\"\n]\n",
        "moons = ['Io moon', 'Titan',\n         'Rhea']\n",
        "Io moon, Titan, Rhea\n",
        "// moons\n['Io moon', 'Titan', 'Rhea']\n",
        "My moons\nname,glyphs\nIo moon\nTitan\nRhea\n",
        "Io moon、Titan、Rhea\n",
        "“Io moon”\n‘Titan’\nRhea\n",
        "1. Io moon\n2. Titan\n3) Rhea\n",
        "```\n- Io moon\n- Titan\n* Rhea\n```\n",
        "Name,,\n,Io moon,\n,Titan,\n,\"Rhea\",\"\"\n",
        "Io moon，IM\n\"Titan, Ti, 117\"\n\"Rhea\";\"Rh\"\n",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        ck_assert_str_eq(tiles_of(forms[i]), "Io moon=IM/Titan=Ti/Rhea=Rh/");
    }
    ck_assert_str_eq(tiles_of("\"Lee, Sr\"\n'Tis Pity\nno, ''\n"),
                     "Lee, Sr=LS/'Tis Pity='P/no=''/");
    ck_assert_str_eq(tiles_of("你好，世界\n再见\n"), "你好，世界=你/再见=再/");
}
END_TEST

START_TEST(glyphs_keep_their_marks_and_never_look_alike) {
    ck_assert_str_eq(tiles_of("e\u0301te\u0301\nete\nปีก\nx, a\u0300\n"),
                     "e\u0301te\u0301=E\u0301t/ete=Et/=ปีก/x=a\u0300 /");
    ck_assert_str_eq(tiles_of("Морж\nMole\nΜορφέας\n"), "Морж=Мо/Mole=Ml/Μορφέας=Μρ/");
}
END_TEST

START_TEST(a_bad_tile_set_is_named_with_its_line) {
    ck_assert_str_eq(read_set("Name,Glyphs\na, XY\nb;XY\n"),
                     "f:3: another tile has the glyphs 'XY'");
    ck_assert_str_eq(read_set("ok\n\033[2Jevil\n"),
                     "f:2: this line has a control code or is not UTF-8");
    ck_assert_str_eq(read_set("caf\xe9\n"), "f:1: this line has a control code or is not UTF-8");
    assert_contains(read_set("Smith, John\n"), "f:1: glyphs are one or two columns wide");
}
END_TEST

START_TEST(every_face_of_a_set_can_be_dealt) {
    bool seen[8] = {false};
    for (uint64_t seed = 0; seed < 40; seed++) {
        read_set("a\nb\nc\nd\ne\nf\ng\nh\n");
        tileset_deal(&set, 2, seed);
        seen[set.faces[0].glyphs[0] - 'a'] = true;
    }
    ck_assert_ptr_null(memchr(seen, false, sizeof seen));
}
END_TEST

START_TEST(text_is_cut_at_a_character_and_has_no_control_codes) {
    sandbox_enter();
    char name[8];
    text_copy_clean(name, sizeof name, span_of("王小明"));
    ck_assert_str_eq(name, "王小");
    text_copy_clean(name, sizeof name, span_of("a\033[m\xc2\x9b\xff"));
    ck_assert_str_eq(name, "a?[m??");
    text_copy_clean(name, sizeof name, span_of("e\u0301\u200f"));
    ck_assert_str_eq(name, "e\u0301");
}
END_TEST

TEST_MAIN("look", every_theme_has_contrast_on_its_backgrounds,
          the_colourblind_theme_never_sets_red_against_green,
          every_shipped_set_has_distinct_glyphs_for_any_board, a_plain_list_of_names_is_a_tile_set,
          a_list_of_names_reads_alike_whoever_wrote_it,
          glyphs_keep_their_marks_and_never_look_alike, a_bad_tile_set_is_named_with_its_line,
          every_face_of_a_set_can_be_dealt, text_is_cut_at_a_character_and_has_no_control_codes)

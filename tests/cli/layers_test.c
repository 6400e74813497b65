#include <string.h>

#include "support/sandbox.h"
#include "support/suite.h"

#define ENGINE "\"${WEND%%/*}/libwend.a\""

START_TEST(the_engine_calls_nothing_but_memory_and_string_functions) {
    /* Names that start with an underscore belong to the compiler and its sanitizers. */
    Outputs got = shell(
        "nm -P " ENGINE " | awk '$2 == \"U\" {used[$1]} $2 != \"U\" {own[$1]} "
        "END {for (name in used) if (!(name in own)) print name}' | "
        "grep -Ev "
        "'^(_|mem|str|bcmp|[cm]alloc|realloc|aligned_alloc|free|abort|abs|qsort|v?snprintf)'");
    ck_assert_str_eq(got.err, "");
    ck_assert_str_eq(got.out, "");
}
END_TEST

START_TEST(the_engine_has_no_mutable_globals) {
    Outputs got = shell("objdump -t " ENGINE
                        " | grep -E ' O \\.(data|bss)' | grep -Ev '\\.data\\.rel\\.ro| __|\\.L'");
    ck_assert_str_eq(got.err, "");
    ck_assert_str_eq(got.out, "");
}
END_TEST

START_TEST(dependencies_point_one_way) {
    /* Each folder, and all that it may include beside itself. */
    static const char *const rules[][2] = {
        {"base", "base"},
        {"engine", "base"},
        {"link", "base|engine"},
        {"snake", "base|engine"},
        {"store", "base|engine"},
        {"driver", "base|engine|store"},
        {"draw", "base|engine|store"},
        {"app", "base|engine|store|driver|draw"},
        {"views", "base|engine|link|snake|store|driver|draw|app"},
        {"screens", "base|engine|store|driver|draw|app|views"},
        {"term", "base|engine|store|driver|draw|app"},
    };
    for (int i = 0; i < COUNT_OF(rules); i++) {
        const char *folder = rules[i][0];
        Outputs got = shell("grep -r '#include \"' src/%s include/wend/%s | "
                            "grep -Ev '\"(wend/(%s|%s)|%s)/'",
                            folder, folder, folder, rules[i][1], folder);
        ck_assert_msg(got.status == 1, "%.2000s%s", got.out, got.err);
    }
    ck_assert_str_eq(
        shell("grep -rl curses.h src include --include='*.[ch]' | grep -v ^src/term/").out, "");
}
END_TEST

START_TEST(no_generic_file_names_a_game) {
    Outputs got = shell(
        "for folder in base engine store driver app screens term; do "
        "grep -rE '\\b(Link|LINK_|[Ss]nake|SNAKE_|\"link)' src/$folder include/wend/$folder; done");
    ck_assert_str_eq(got.out, "");
}
END_TEST

START_TEST(every_header_can_be_included_with_every_other) {
    Outputs got =
        shell("find include src -name '*.h' | sort | sed 's/.*/#include \"&\"/' | "
              "${CC:-cc} -std=c11 -D_XOPEN_SOURCE=700 -I. -Iinclude -Isrc -Werror -pedantic "
              "-fsyntax-only -xc -");
    ck_assert_msg(got.status == 0, "%.2000s", got.err);
}
END_TEST

START_TEST(every_text_on_a_screen_is_translated) {
    Outputs got =
        shell("command -v xgettext >/dev/null || { [ -z \"$CI\" ]; exit; }; "
              "sh data/scripts/po-template.sh >~/wend.pot && for po in data/po/*.po; do msgcmp "
              "$po ~/wend.pot || exit; done");
    ck_assert_msg(got.status == 0, "%.2000s", got.err);
}
END_TEST

TEST_MAIN("layers", no_generic_file_names_a_game, every_header_can_be_included_with_every_other,
          the_engine_calls_nothing_but_memory_and_string_functions,
          the_engine_has_no_mutable_globals, dependencies_point_one_way,
          every_text_on_a_screen_is_translated)

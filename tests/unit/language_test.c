/* Which language is spoken, and keys from keyboards that are not set to English. */
#include <stdlib.h>
#include <string.h>

#include "support/sandbox.h"
#include "support/suite.h"
#include "wend/draw/keymap.h"
#include "wend/draw/language.h"

/* Starts with nothing but these variables, "NAME=value" each. Returns whether that is UTF-8. */
static bool start_with(const char *settings) {
    const char *const names[] = {"LC_ALL", "LC_CTYPE", "LC_MESSAGES", "LANG", "LANGUAGE"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        unsetenv(names[i]);
    }
    for (Span rest = span_of(settings); rest.length > 0;) {
        Span value = span_word(&rest);
        Span name = span_cut(&value, '=');
        setenv(label("%.*s", SPAN_BRIEF(name)).text, label("%.*s", SPAN_BRIEF(value)).text, 1);
    }
    bool unicode = language_start();
    language_translate(unicode);
    return unicode;
}

static bool speaks_chinese(void) {
    return strcmp(translate("Pause"), "暂停") == 0;
}

START_TEST(the_environment_chooses_whatever_locales_the_machine_has) {
    const struct {
        const char *settings;
        bool chinese;
    } cases[] = {
        {"LANG=zh_CN.UTF-8", true},
        {"LANG=zh_TW.UTF-8", true},
        {"LANG=zh_SG.utf8", true},
        {"LANG=zh", true},
        {"LANG=zh-Hans.UTF-8", true},
        {"LANG=C.UTF-8 LC_MESSAGES=zh_HK", true},
        {"LANG=C.UTF-8 LANGUAGE=zh_CN", true},
        {"LANG=C.UTF-8 LANGUAGE=fr:zh:en", true},
        {"LANG=zh_CN.UTF-8 LANGUAGE=", true},
        {"LANG=zh_CN.UTF-8 LANGUAGE=en_GB:zh_CN", false},
        {"LANG=zh_CN.UTF-8 LC_ALL=C.UTF-8", false},
        {"LANG=C.UTF-8 LC_MESSAGES=C LANGUAGE=zh_CN", false},
        {"LANG=zh_CN.GBK", false},
        {"LANG=zha_CN.UTF-8", false},
        {"LANG=C.UTF-8", false},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        start_with(cases[i].settings);
        ck_assert_msg(speaks_chinese() == cases[i].chinese, "%s", cases[i].settings);
    }
}
END_TEST

START_TEST(a_choice_beats_the_environment) {
    start_with("LANG=zh_CN.UTF-8");
    ck_assert(!language_choose("en") && !speaks_chinese());
    ck_assert(!language_choose("auto") && speaks_chinese());
    ck_assert(!start_with("LANG=C"));
    ck_assert(language_choose("zh_CN"));
    language_translate(true);
    ck_assert(speaks_chinese());
    ck_assert_str_eq(translate("No text of Wend's"), "No text of Wend's");
    ck_assert_str_eq(translate(""), "");
}
END_TEST

START_TEST(only_finished_entries_are_compiled_in) {
    Outputs got =
        shell("cat >~/xx.po <<'END'\n%s\nEND\nawk -f data/scripts/embed-po.awk ~/xx.po",
              "#, fuzzy\nmsgid \"\"\nmsgstr \"Language: xx\\n\"\n\n"
              "#, c-format\nmsgid \"\"\n\"a \\\"%d\\\" \"\r\n\"b\"\nmsgstr \"c\"\n\"%d\"\n\n"
              "#, fuzzy, c-format\n#| msgid \"old\"\nmsgid \"guess\"\nmsgstr \"%s\"\n\n"
              "msgid \"untranslated\"\nmsgstr \"\"\n\n"
              "#, fuzzy\n#~ msgid \"gone\"\n#~ msgstr \"e\"\n\n"
              "msgid \"last\"\nmsgstr \"1\"");
    assert_contains(got.out, "{\"xx\", \"\"\n"
                             "    \"a \\\"%d\\\" b\\0\" \"c%d\\0\"\n"
                             "    \"last\\0\" \"1\\0\"\n"
                             "    },\n");
}
END_TEST

START_TEST(a_key_in_disguise_does_what_the_plain_one_does) {
    const struct {
        int key;
        Action action;
        bool is_foreign;
    } cases[] = {
        {'W', ACTION_UP, false},        {'w' - 'a' + 1, ACTION_UP, false},
        {L'ｗ', ACTION_UP, false},      {L'Ｗ', ACTION_UP, false},
        {L'Ｕ', ACTION_REDO, false},    {L'？', ACTION_HELP, false},
        {0x3000, ACTION_CHOOSE, false}, {'n' - 'a' + 1, ACTION_NONE, false},
        {L'ц', ACTION_NONE, true},      {L'我', ACTION_NONE, true},
        {L'ｚ', ACTION_NONE, false},    {KEYCODE_END, ACTION_NONE, false},
    };
    start_with("LANG=C.UTF-8");
    Options keys;
    options_init(&keys, &KEYMAP_OPTIONS);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_msg(keymap_action(&keys, cases[i].key) == cases[i].action &&
                          keycode_is_foreign(cases[i].key) == cases[i].is_foreign,
                      "the key %d", cases[i].key);
    }
}
END_TEST

TEST_MAIN("language", the_environment_chooses_whatever_locales_the_machine_has,
          a_choice_beats_the_environment, only_finished_entries_are_compiled_in,
          a_key_in_disguise_does_what_the_plain_one_does)

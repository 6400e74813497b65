/* Kinds of terminal, locales and languages. */
#include "pty/games.h"

static bool sent_only_ascii(const Pty *pty) {
    return text_is_ascii(buffer_span(&pty->output));
}

/* Whether a control sequence with this final letter was sent. */
static bool sent_sequence(const Pty *pty, char final) {
    for (const char *at = buffer_text(&pty->output); (at = strstr(at, "\033[")) != NULL;) {
        at += 2 + strspn(at + 2, "0123456789;");
        if (*at == final) {
            return true;
        }
    }
    return false;
}

static bool shows_colour(Pty *pty) {
    Size size = pty->screen.size;
    for (int i = 0; i < size.width * size.height; i++) {
        Style style = emulator_cell(&pty->screen, (Point){i % size.width, i / size.width}).style;
        if (style.ink != DEFAULT_COLOUR || style.ground != DEFAULT_COLOUR) {
            return true;
        }
    }
    return false;
}

START_TEST(every_terminal_and_locale_plays) {
    const struct {
        const char *setting;
        bool unicode, colour;
    } cases[] = {
        {"TERM=xterm-256color", true, true},
        {"TERM=xterm-of-tomorrow", true, true},
        {"TERM", true, true},
        {"TERM=xterm", true, true},
        {"TERM=screen", true, true},
        {"TERM=tmux-256color", true, true},
        {"TERM=linux", true, true},
        {"TERM=vt100", true, false},
        {"NO_COLOR=1", true, false},
        {"LANG=xx_XX.UTF-8", true, true},
        {"LC_CTYPE=UTF-8", true, true},
        {"LANG=xx_XX.ISO-8859-1", false, true},
        {"LANG=C", false, true},
        {"LANG", false, true},
    };
    Pty *ptys[COUNT_OF(cases)];
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = start_link((PtyOptions){.env = STRINGS(cases[i].setting)}, SIX_TILES, "");
        expect_tiles(pty, 6);
        ck_assert_msg(shows_colour(pty) == cases[i].colour, "colour with %s", cases[i].setting);
        pty_send(pty, "\r" ARROW_RIGHT "\r" OTHER_PAIRS);
        ptys[i] = pty;
    }
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_text(ptys[i], SAYS_CLEARED);
        ck_assert_msg(sent_only_ascii(ptys[i]) != cases[i].unicode, "Unicode with %s",
                      cases[i].setting);
        ck_assert_msg(strstr(buffer_text(&ptys[i]->output), "\033(0") == NULL &&
                          strchr(buffer_text(&ptys[i]->output), '\016') == NULL &&
                          !sent_sequence(ptys[i], 'b'),
                      "a VT100 shift or a repeat with %s", cases[i].setting);
        end_game(ptys[i]);
    }
}
END_TEST

START_TEST(bold_survives_every_change_of_colour) {
    const char *const colours[] = {"default", "244", "default on 17", "244 on 17"};
    Path home = home_make();
    for (int i = 0; i < COUNT_OF(colours) * COUNT_OF(colours); i++) {
        Buffer theme = {0};
        buffer_printf(&theme, "text: %s bold\nstrong: %s bold\nfaint: %s bold\n",
                      colours[i / COUNT_OF(colours)], colours[i % COUNT_OF(colours)],
                      colours[i / COUNT_OF(colours)]);
        write_in_home(home.text, ".local/share/wend/themes/heavy.txt", buffer_text(&theme));
        buffer_free(&theme);
        Pty *pty = start_link((PtyOptions){.home = home.text}, SIX_TILES, "--theme heavy");
        for (Point at = {0, 23}; at.x < 80; at.x++) { /* the keys, and what they do */
            Cell cell = emulator_cell(&pty->screen, at);
            expect_that(pty, cell.glyph == L' ' || cell.style.attributes == STYLE_BOLD);
        }
        end_game(pty);
    }
    home_remove(home.text);
}
END_TEST

START_TEST(no_terminal_gets_one_line_and_status_2) {
    const char *const commands[] = {
        "TERM=dumb exec \"$WEND\"",
        "TERM=dumb exec \"$WEND\" snake",
        "exec \"$WEND\" link </dev/null",
        "exec \"$WEND\" link >/dev/null",
    };
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = pty_start(STRINGS("sh", "-c", commands[i]), (PtyOptions){0});
        expect_exit(pty, 2);
        assert_contains(buffer_text(&pty->output), "terminal");
        ck_assert_int_eq(count_of(buffer_text(&pty->output), "\n"), 1);
        ck_assert_int_eq(count_of(buffer_text(&pty->output), "\033"), 0);
        ck_assert(pty_is_restored(pty));
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_board_can_come_down_a_pipe) {
    Pty *pty =
        pty_start(STRINGS("sh", "-c", "echo 1 1 | \"$WEND\" link --board -"), (PtyOptions){0});
    expect_text(pty, SAYS_SCORE);
    pty_send(pty, FIRST_PAIR);
    expect_text(pty, SAYS_CLEARED);
    end_game(pty);
}
END_TEST

START_TEST(every_face_is_dealt_and_differs_in_plain_ascii) {
    Pty *pty = pty_wend((PtyOptions){0}, "link --ascii --no-color");
    expect_text(pty, SAYS_SCORE);
    pty_settle(pty);
    ck_assert(sent_only_ascii(pty) && !shows_colour(pty));
    Buffer set = {0};
    ck_assert_int_eq(file_read_start("data/tiles/2-letters.txt", 4096, &set), 0);
    Span lines = buffer_span(&set);
    span_cut(&lines, '\n'); /* what the set is about */
    while (lines.length > 0) {
        char face[8] = "";
        span_copy(span_cut(&lines, '\n'), face, sizeof face);
        expect_that(pty, count_of(emulator_text(&pty->screen), face) >= 4);
    }
    buffer_free(&set);
    end_game(pty);
}
END_TEST

/* If Wend and the terminal disagreed on a width, changes would land beside their cells. */
static void expect_same_after_redraw(Pty *pty) {
    pty_settle(pty);
    uint64_t patched = emulator_digest(&pty->screen);
    emulator_feed(&pty->screen, span_of("\033[2J"));
    pty_send(pty, CTRL_L);
    expect_screen(pty, patched);
}

START_TEST(wide_faces_keep_their_places) {
    const char *const sets[] = {"hanzi", "emoji", "mahjong"};
    for (int i = 0; i < COUNT_OF(sets); i++) {
        Pty *pty = pty_wend((PtyOptions){0}, "link --tiles %s", sets[i]);
        expect_text(pty, SAYS_SCORE);
        pty_send(pty, "ddsp");
        expect_text(pty, SAYS_PAUSED);
        pty_send(pty, "p");
        expect_gone(pty, SAYS_PAUSED);
        expect_same_after_redraw(pty);
        end_game(pty);

        pty = pty_wend((PtyOptions){.env = STRINGS("LANG=C")}, "link --tiles %s", sets[i]);
        expect_text(pty, "Ax"); /* a set that cannot be shown gives way to letters */
        ck_assert(sent_only_ascii(pty));
        end_game(pty);
    }
}
END_TEST

static bool shows_chinese(Pty *pty, const void *unused) {
    (void)unused;
    /* These are the first bytes of the common Chinese characters in UTF-8. */
    return strpbrk(emulator_text(&pty->screen), "\xE4\xE5\xE6\xE7\xE8\xE9") != NULL;
}

START_TEST(chinese_is_chosen_the_usual_way) {
    const char *const commands[] = {"", "link", "snake"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = pty_wend((PtyOptions){.env = STRINGS("LANG=zh_CN.UTF-8")}, "%s", commands[i]);
        expect_that(pty, pty_wait_until(pty, shows_chinese, NULL));
        pty_settle(pty);
        expect_that(pty, !pty_shows(pty, SAYS_SCORE));
        uint64_t first = emulator_digest(&pty->screen);
        pty_send(pty, "?");
        expect_change(pty, first);
        expect_same_after_redraw(pty);
        end_game(pty);
    }
}
END_TEST

START_TEST(direct_colour_shows_the_colours_of_the_palette) {
    const struct {
        const char *type, *ink, *sent;
    } cases[] = {
        {"TERM=xterm-direct", "208", "[38:2::255:135:0m"},
        {"TERM=xterm-direct", "244", "[38:2::128:128:128m"},
        {"TERM=xterm-direct", "18", "[38:2::0:0:135m"},
        {"TERM=xterm-direct", "11", "[38:2::255:255:0m"},
        {"TERM=xterm-direct", "5", "[35m"},
        {"TERM=xterm-direct256", "18", "[38;5;18m"},
    };
    Path home = home_make();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_in_home(home.text, ".local/share/wend/themes/own.txt",
                      label("faint: %s\n", cases[i].ink).text);
        Pty *pty = start_link((PtyOptions){.home = home.text, .env = STRINGS(cases[i].type)},
                              SIX_TILES, "--theme own");
        ck_assert_msg(pty_has_sent(pty, cases[i].sent), "%s with %s", cases[i].ink, cases[i].type);
        end_game(pty);
    }
    home_remove(home.text);
}
END_TEST

/* Returns at the menu. */
static Pty *first_visit(const char *name) {
    Path home = home_make();
    write_in_home(home.text, "key", "publickey ssh-ed25519 AAAAC3NzaC1lZDI1NTE5\n");
    Label key = label("SSH_USER_AUTH=%s/key", home.text);
    Pty *pty = pty_wend((PtyOptions){.env = STRINGS(key.text), .home = home.text},
                        "host --dir %s/host", home.text);
    pty->owns_home = true;
    expect_text(pty, "Pick a name");
    pty_send(pty, label("%s\r", name).text);
    expect_text(pty, "Welcome, ");
    pty_settle(pty);
    return pty;
}

START_TEST(a_hosted_player_has_the_mouse_on_the_first_visit) {
    Pty *pty = first_visit("Ann");
    pty_click(pty, emulator_find(&pty->screen, SAYS_MENU));
    expect_text(pty, "Theme");
    end_game(pty);
}
END_TEST

#define WIDTH_QUERY "\033[6n"

static bool shows_only_sure_widths(Pty *pty, const void *unused) {
    (void)unused;
    /* All that is from U+0080 to U+00FF and from U+2000 to U+2FFF starts with these in UTF-8. */
    return pty_shows(pty, "?") && strpbrk(emulator_text(&pty->screen), "\xC2\xC3\xE2") == NULL;
}

START_TEST(wide_box_characters_are_noticed_after_the_first_screen) {
    const char *const commands[] = {"", "link", "snake", "snake --size 64x36"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = pty_wend((PtyOptions){.env = STRINGS("LANG=zh_CN.UTF-8"), .mute = true}, "%s",
                            commands[i]);
        expect_that(pty, pty_wait_until(pty, shows_chinese, NULL));
        pty_settle(pty);
        expect_that(pty, pty_has_sent(pty, "─" WIDTH_QUERY) && !shows_only_sure_widths(pty, NULL));
        pty_send(pty, "\033[1;3R");
        expect_that(pty, pty_wait_until(pty, shows_only_sure_widths, NULL));
        expect_that(pty, shows_chinese(pty, NULL));
        end_game(pty);
    }
}
END_TEST

START_TEST(a_function_key_does_not_pass_for_the_width) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    pty_send(pty, "\033[1;3Rp"); /* Alt-F3 */
    expect_text(pty, SAYS_PAUSED);
    expect_text(pty, "─");
    ck_assert_int_eq(count_of(buffer_text(&pty->output), WIDTH_QUERY), 1);
    end_game(pty);
}
END_TEST

START_TEST(the_language_is_an_option_and_a_setting) {
    const struct {
        const char *locale, *settings, *arguments;
        bool chinese;
    } cases[] = {
        {"LANG=C", "", "--language zh_CN", true},
        {"LANG=C.UTF-8", "language: zh_CN\n", "", true},
        {"LANG=zh_CN.UTF-8", "language: en\n", "", false},
        {"LANG=zh_TW.UTF-8", "language: en\n", "--language auto", true},
        {"LANG=C.UTF-8", "language: zh_CN\n", "--ascii", false},
    };
    Path home = home_make();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_in_home(home.text, ".config/wend/settings", cases[i].settings);
        Pty *pty = pty_wend((PtyOptions){.env = STRINGS(cases[i].locale), .home = home.text}, "%s",
                            cases[i].arguments);
        expect_text(pty, cases[i].chinese ? "设置" : SAYS_MENU);
        end_game(pty);
    }
    home_remove(home.text);
}
END_TEST

START_TEST(a_setting_of_colour_beats_no_color) {
    Path home = home_make();
    write_in_home(home.text, ".config/wend/settings", "color: on\n");
    Pty *pty = start_menu((PtyOptions){.env = STRINGS("NO_COLOR=1"), .home = home.text});
    ck_assert(shows_colour(pty));
    end_game(pty);
    home_remove(home.text);
}
END_TEST

START_TEST(a_hosted_name_keeps_its_marks) {
    const char *const names[] = {"Zoe\u0308", "น้ำ", "नमस्ते"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Pty *pty = first_visit(names[i]);
        expect_that(pty, pty_has_sent(pty, label("Welcome, %s", names[i]).text));
        end_game(pty);
    }
}
END_TEST

TEST_MAIN("terminals and locales", every_terminal_and_locale_plays,
          bold_survives_every_change_of_colour, no_terminal_gets_one_line_and_status_2,
          a_board_can_come_down_a_pipe, every_face_is_dealt_and_differs_in_plain_ascii,
          wide_faces_keep_their_places, chinese_is_chosen_the_usual_way,
          direct_colour_shows_the_colours_of_the_palette,
          a_hosted_player_has_the_mouse_on_the_first_visit,
          wide_box_characters_are_noticed_after_the_first_screen,
          a_function_key_does_not_pass_for_the_width, the_language_is_an_option_and_a_setting,
          a_setting_of_colour_beats_no_color, a_hosted_name_keeps_its_marks)

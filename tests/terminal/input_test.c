/* Bytes from the terminal, however they are cut up and whatever they hold. */
#include "pty/games.h"
#include "wend/base/rng.h"
#include "wend/store/clock.h"

START_TEST(a_burst_is_taken_whole) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    Buffer burst = {0};
    for (int i = 0; i < 300; i++) {
        buffer_add(&burst, span_of(ARROW_LEFT));
    }
    buffer_add(&burst, span_of(FIRST_PAIR OTHER_PAIRS));
    pty_send(pty, buffer_text(&burst));
    expect_text(pty, SAYS_CLEARED);
    buffer_free(&burst);
    end_game(pty);
}
END_TEST

START_TEST(an_arrow_may_be_split_by_a_slow_link) {
    enum { GAP = 40, GAP_MAX = 60 };
    for (;;) {
        Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
        Millis began = clock_millis();
        pty_send(pty, "\r\033");
        pty_watch(pty, GAP);
        pty_send(pty, "OC\r");
        if (clock_millis() - began <= GAP_MAX) {
            end_game_with_moves(pty, "1a-1b");
            return;
        }
        pty_close(pty); /* a busy machine stretched the gap */
    }
}
END_TEST

START_TEST(escdelay_is_honoured) {
    Pty *pty = start_link((PtyOptions){.env = STRINGS("ESCDELAY=20000")}, SIX_TILES, "");
    pty_send(pty, "\r");
    for (const char *byte = ARROW_RIGHT; *byte != '\0'; byte++) {
        pty_send(pty, (char[]){*byte, '\0'});
        pty_watch(pty, 150);
    }
    pty_send(pty, "\r");
    end_game_with_moves(pty, "1a-1b");
}
END_TEST

START_TEST(unknown_sequences_never_pass_for_keys) {
    /* Each holds a key that would quit, restart, pause, move or pick. */
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    pty_send(pty, "1a"
                  "\033[1;5q"
                  "\033[15;2~"
                  "\033[?62;4c"
                  "\033[>0;1r"
                  "\033[[A"
                  "\033[I"
                  "\033OP"
                  "\033[<35;9;9m"
                  "\033]11;rgb:aaaa/dddd/1c1c\033\\"
                  "\033]0;q\a"
                  "\033P>|prq\033\\"
                  "\377"
                  "1b");
    end_game_with_moves(pty, "1a-1b");
}
END_TEST

START_TEST(the_number_pad_types_digits) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    pty_send(pty, "\033Ora\033Orb");
    end_game_with_moves(pty, "2a-2b");
}
END_TEST

START_TEST(escape_destroys_nothing) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    pty_send(pty, FIRST_PAIR "\033\033\033");
    pty_watch(pty, 300);
    pty_send(pty, OTHER_PAIRS);
    expect_text(pty, SAYS_CLEARED);
    end_game(pty);
}
END_TEST

START_TEST(control_s_does_not_stop_the_screen) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    pty_send(pty, "\023p");
    expect_text(pty, SAYS_PAUSED);
    end_game(pty);
}
END_TEST

START_TEST(control_l_mends_the_screen) {
    Pty *pty = start_menu((PtyOptions){0});
    uint64_t whole = emulator_digest(&pty->screen);
    emulator_feed(&pty->screen, span_of("\033[9;1H\033[41mA message from the operator\033[J"));
    pty_send(pty, CTRL_L);
    expect_screen(pty, whole);
    end_game(pty);
}
END_TEST

START_TEST(noise_does_no_harm) {
    Rng rng = rng_stream(1, 0);
    const char *const commands[] = {"link --size 6x4", "snake", ""};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = pty_wend((PtyOptions){.env = STRINGS("ESCDELAY=1")}, "%s", commands[i]);
        expect_text(pty, "?");
        for (int sent = 0; sent < 2000; sent++) {
            char byte = (char)(1 + rng_below(&rng, 255));
            /* No key that could leave: Enter and Space can, from the menu or a dialog. */
            if (strchr("qQ \r\n" CTRL_C CTRL_Z, byte) == NULL) {
                pty_send(pty, (char[]){byte, '\0'});
            }
            pty_read(pty, 0);
        }
        pty_send(pty, "\a\a\a\a"); /* ends any sequence that the noise began */
        end_game(pty);
    }
}
END_TEST

START_TEST(a_key_that_has_only_begun_stops_nothing) {
    const char *const beginnings[] = {"\033", "\033[1;", "\033]11;", "\033[M ", "\344\270"};
    for (int i = 0; i < COUNT_OF(beginnings); i++) {
        Pty *pty = start_snake((PtyOptions){.env = STRINGS("ESCDELAY=100000"), .mute = true},
                               "--size 8x8 --speed 20");
        pty_send(pty, label("d%s", beginnings[i]).text);
        expect_text(pty, SAYS_WALL);
        pty_close(pty);
    }
}
END_TEST

static bool shows_while_escape_is_held(Pty *pty, const void *text) {
    enum { KEY_REPEAT = 30 };
    pty_send(pty, "\033");
    pty_watch(pty, KEY_REPEAT);
    return pty_has_sent(pty, text);
}

START_TEST(holding_escape_stops_no_clock) {
    Pty *snake = start_snake((PtyOptions){0}, "--size 8x8 --speed 200");
    pty_send(snake, "d");
    expect_that(snake, pty_wait_until(snake, shows_while_escape_is_held, SAYS_WALL));
    pty_close(snake);

    Pty *link = start_link((PtyOptions){0}, SIX_TILES, "--time 2");
    pty_send(link, "1a");
    expect_that(link, pty_wait_until(link, shows_while_escape_is_held, "Time is up"));
    pty_close(link);
}
END_TEST

START_TEST(a_lone_escape_arrives_without_another_key) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    pty_send(pty, "1a");
    expect_text(pty, "Picked 1a");
    pty_send(pty, "\033");
    expect_gone(pty, "Picked 1a");
    end_game(pty);
}
END_TEST

START_TEST(steering_works_with_shift_ctrl_and_full_width_letters) {
    const char *const ways[] = {
        "\033[1;2A\033[1;2D\033[1;2B", /* Shift */
        "\033[1;5A\033[1;5D\033[1;6B", /* Ctrl, and both */
        "\033[a\033Od\033[b",          /* the same in rxvt */
        "\033O2A\033O5D\033O1;2B",     /* and in older terminals */
        "WAS",
        "\027\001\023",
        "ｗａＳ",
    };
    for (int i = 0; i < COUNT_OF(ways); i++) {
        Pty *pty = start_snake((PtyOptions){0}, "--instant --speed 10000");
        pty_send(pty, ways[i]);
        end_game_with_moves(pty, "U L D");
    }
}
END_TEST

START_TEST(full_width_letters_name_cells_and_another_alphabet_gets_a_hint) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    pty_send(pty, "１ａ１ｂ");
    expect_tiles(pty, 4);
    expect_that(pty, !pty_shows(pty, "Switch your keyboard"));
    pty_send(pty, "ц");
    expect_text(pty, "Switch your keyboard");
    end_game_with_moves(pty, "1a-1b");
}
END_TEST

TEST_MAIN("terminal input", a_burst_is_taken_whole, an_arrow_may_be_split_by_a_slow_link,
          escdelay_is_honoured, unknown_sequences_never_pass_for_keys, the_number_pad_types_digits,
          escape_destroys_nothing, control_s_does_not_stop_the_screen, control_l_mends_the_screen,
          noise_does_no_harm, a_key_that_has_only_begun_stops_nothing,
          holding_escape_stops_no_clock, a_lone_escape_arrives_without_another_key,
          steering_works_with_shift_ctrl_and_full_width_letters,
          full_width_letters_name_cells_and_another_alphabet_gets_a_hint)

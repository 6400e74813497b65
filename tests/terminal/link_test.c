/* Link, played by keys and by mouse. */
#include "pty/games.h"

#define ALL_MOVES "1a-1b 1c-2c 2a-2b"

START_TEST(a_dealt_board_is_cleared_by_typing_names) {
    Pty *dealer = pty_wend((PtyOptions){0}, "link deal --seed 7 --solution");
    expect_exit(dealer, 0);
    assert_contains(buffer_text(&dealer->output), "solution:");
    Span rest = span_of(strstr(buffer_text(&dealer->output), "solution:") + strlen("solution:"));
    Span moves = span_cut(&rest, '\r');

    Pty *pty = pty_wend((PtyOptions){0}, "link --seed 7");
    expect_text(pty, SAYS_SCORE);
    for (size_t i = 0; i < moves.length; i++) {
        if (moves.start[i] != ' ' && moves.start[i] != '-') {
            pty_send(pty, (char[]){moves.start[i], '\0'});
            pty_read(pty, 0);
        }
    }
    expect_text(pty, SAYS_CLEARED);
    pty_send(pty, "q");
    expect_exit(pty, 0);
    pty_close(pty);
    pty_close(dealer);
}
END_TEST

START_TEST(a_board_is_cleared_with_the_cursor) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    pty_send(pty, "\r" ARROW_RIGHT "\r"); /* 1a-1b */
    pty_send(pty, "l \t\r");              /* 1c, and Tab to its twin */
    pty_send(pty, "aa \033[C ");          /* 2a-2b, with the arrow's other form */
    expect_text(pty, SAYS_CLEARED);
    end_game_with_moves(pty, ALL_MOVES);
}
END_TEST

static bool shows_face(Pty *pty, Point at, const char *face) {
    return emulator_cell(&pty->screen, at).glyph == (wchar_t)face[0] &&
           emulator_cell(&pty->screen, point_step(at, RIGHT)).glyph == (wchar_t)face[1];
}

/* The clicks go out in one burst, so they must also be taken in order. */
static void click_every_pair(Pty *pty) {
    Size size = pty->screen.size;
    for (int face = 0; face < FACE_COUNT; face++) {
        for (int i = 0; i < size.width * size.height; i++) {
            Point at = {i % size.width, i / size.width};
            if (shows_face(pty, at, FACES[face])) {
                pty_click(pty, at);
            }
        }
    }
}

START_TEST(a_board_is_cleared_with_the_mouse) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    click_every_pair(pty);
    expect_text(pty, SAYS_CLEARED);
    end_game(pty);
}
END_TEST

START_TEST(clicks_work_beyond_column_250) {
    Pty *pty = start_link((PtyOptions){.size = {600, 24}}, SIX_TILES, "");
    ck_assert_int_ge(emulator_find(&pty->screen, FACES[0]).x, 250);
    click_every_pair(pty);
    expect_text(pty, SAYS_CLEARED);
    end_game(pty);
}
END_TEST

START_TEST(the_mouse_can_be_left_to_the_terminal) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "--no-mouse");
    ck_assert(!pty->screen.mouse_on);
    end_game(pty);
}
END_TEST

START_TEST(the_pick_stands_out_and_escape_drops_it) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    Point first = emulator_find(&pty->screen, FACES[0]);

    uint64_t before = emulator_digest(&pty->screen);
    pty_click(pty, first);
    expect_change(pty, before);
    pty_settle(pty);
    int gold_cells = 0;
    for (int x = 0; x < pty->screen.size.width; x++) {
        Style style = emulator_cell(&pty->screen, (Point){x, first.y}).style;
        gold_cells += style.ink == 220 || style.ground == 220;
    }
    ck_assert_int_ge(gold_cells, 2);
    pty_send(pty, "\033"
                  "1a\033"
                  "1b\177"
                  "1a\b"
                  "1b");
    end_game_with_moves(pty, "");
}
END_TEST

START_TEST(keys_during_an_animation_act_on_the_settled_board) {
    Pty *pty = start_link((PtyOptions){0},
                          "2 3 3\n"
                          "1 1 2\n",
                          "--shift down --trail 5000");
    /* The first match drops a 2 into 2a, which is named before it is seen there. */
    pty_send(pty, "2a2b"
                  "i"
                  "2a2c");
    end_game_with_moves(pty, "2a-2b hint 2a-2c");
}
END_TEST

START_TEST(refusals_say_why) {
    Pty *pty = start_link((PtyOptions){0},
                          "1 2 3 3\n"
                          "2 1 . .\n",
                          "--border closed --bell");
    pty_send(pty, "1a1b");
    expect_text(pty, "different");
    pty_send(pty, "2a");
    expect_text(pty, "no route");
    pty_settle(pty);
    ck_assert_int_eq(pty->screen.bells, 2);
    end_game_with_moves(pty, "");
}
END_TEST

START_TEST(a_dead_end_is_noticed_at_once_and_a_shuffle_ends_it) {
    Pty *pty = start_link((PtyOptions){0},
                          "1 2 3 3\n"
                          "2 1 # #\n",
                          "");
    pty_send(pty, "1c1d");
    expect_text(pty, "No moves");
    pty_send(pty, "x");
    expect_gone(pty, "No moves");
    end_game(pty);
}
END_TEST

START_TEST(the_clock_starts_again_with_a_restart) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    pty_send(pty, FIRST_PAIR);
    expect_gone(pty, "0:00");
    pty_send(pty, "rrp");
    expect_text(pty, "0:00");
    pty_send(pty, "p");
    expect_tiles(pty, 6);
    end_game(pty);
}
END_TEST

START_TEST(a_pause_hides_the_board) {
    Pty *pty = start_link((PtyOptions){.size = {200, 30}}, "1 1 2 2 3 3 1 1 2 2 3 3\n", "");
    pty_send(pty, "p");
    expect_text(pty, SAYS_PAUSED);
    expect_tiles(pty, 0);
    pty_send(pty, "p");
    expect_tiles(pty, 12);
    end_game(pty);
}
END_TEST

START_TEST(stray_keys_do_not_skip_the_result) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    pty_send(pty, FIRST_PAIR OTHER_PAIRS "\r 3c" ARROW_DOWN "\rz");
    expect_text(pty, SAYS_CLEARED);
    pty_send(pty, "z3c\033\t");
    pty_watch(pty, 300);
    expect_that(pty, pty_shows(pty, SAYS_CLEARED));
    end_game_with_moves(pty, ALL_MOVES);
}
END_TEST

START_TEST(the_menu_starts_a_game_and_is_returned_to) {
    Pty *pty = start_menu((PtyOptions){0});
    pty_click(pty, emulator_find(&pty->screen, "Link"));
    pty_send(pty, "\r");
    expect_gone(pty, SAYS_MENU);
    pty_send(pty, "q");
    expect_text(pty, SAYS_MENU);
    pty_send(pty, "q");
    expect_exit(pty, 0);
    pty_close(pty);
}
END_TEST

TEST_MAIN("link on a terminal", a_dealt_board_is_cleared_by_typing_names,
          a_board_is_cleared_with_the_cursor, a_board_is_cleared_with_the_mouse,
          clicks_work_beyond_column_250, the_mouse_can_be_left_to_the_terminal,
          the_pick_stands_out_and_escape_drops_it,
          keys_during_an_animation_act_on_the_settled_board, refusals_say_why,
          a_dead_end_is_noticed_at_once_and_a_shuffle_ends_it,
          the_clock_starts_again_with_a_restart, a_pause_hides_the_board,
          stray_keys_do_not_skip_the_result, the_menu_starts_a_game_and_is_returned_to)

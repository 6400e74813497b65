/* Snake, played by keys. */
#include "pty/games.h"

/* With these, the snake moves only when it turns, so a test is never too late. */
#define BY_TURNS "--instant --speed 10000 "

START_TEST(a_wall_ends_the_game) {
    Pty *pty = start_snake((PtyOptions){0}, "--size 8x8 --speed 20");
    pty_send(pty, ARROW_UP);
    expect_text(pty, SAYS_WALL);
    end_game_with_moves(pty, "U");
}
END_TEST

START_TEST(its_own_body_ends_the_game) {
    Pty *pty = start_snake((PtyOptions){0}, BY_TURNS "--length 6");
    pty_send(pty, ARROW_UP ARROW_LEFT ARROW_DOWN);
    expect_text(pty, SAYS_BODY);
    end_game_with_moves(pty, "U L D");
}
END_TEST

START_TEST(a_full_field_wins) {
    /* Wherever the last cell lies, the fatal keys before its own are late turns in time. */
    Pty *pty = start_snake((PtyOptions){0}, "--size 4x4 --length 15");
    pty_send(pty, "dsaw");
    expect_text(pty, "win");
    end_game(pty);
}
END_TEST

START_TEST(two_quick_keys_make_two_turns) {
    Pty *pty = start_snake((PtyOptions){0}, "--size 8x8 --speed 20");
    pty_send(pty, "d"
                  "wa");
    expect_text(pty, SAYS_WALL);
    end_game_with_moves(pty, "R U L");
}
END_TEST

START_TEST(a_reversal_is_ignored) {
    Pty *pty = start_snake((PtyOptions){0}, "--size 8x8 --speed 20");
    pty_send(pty, "da");
    expect_text(pty, SAYS_WALL);
    end_game_with_moves(pty, "R");
}
END_TEST

START_TEST(mashed_and_held_keys_do_not_play_on) {
    Pty *pty = start_snake((PtyOptions){0}, "--speed 10000");
    pty_send(pty, "d"
                  "wwwwwwwwww"
                  "a"
                  "sdwasdwasd");
    end_game_with_moves(pty, "R U L");
}
END_TEST

START_TEST(a_turn_shows_before_the_next_step) {
    Pty *pty = start_snake((PtyOptions){0}, "--speed 10000");
    for (const char *key = "dw"; *key != '\0'; key++) {
        uint64_t before = emulator_digest(&pty->screen);
        pty_send(pty, (char[]){*key, '\0'});
        expect_change(pty, before);
        pty_settle(pty);
    }
    pty_send(pty, "as"); /* had the snake stepped, the queue would have room for both */
    end_game_with_moves(pty, "R U L");
}
END_TEST

/* The room inside the first frame on the screen, whose corners are plus signs in ASCII. */
static Size inside_frame(Pty *pty) {
    Point corner = emulator_find(&pty->screen, "+-");
    Size room = {0, 0};
    while (emulator_cell(&pty->screen, (Point){corner.x + 1 + room.width, corner.y}).glyph == '-') {
        room.width++;
    }
    while (emulator_cell(&pty->screen, (Point){corner.x, corner.y + 1 + room.height}).glyph ==
           '|') {
        room.height++;
    }
    return room;
}

START_TEST(cells_are_square) {
    const Size sizes[] = {{80, 24}, {170, 50}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Pty *pty = start_snake((PtyOptions){.size = sizes[i]}, "--size 12x12 --ascii");
        Size field = inside_frame(pty);
        ck_assert_int_ge(field.height, 12);
        ck_assert_int_eq(field.width, 2 * field.height); /* a character is half as wide as tall */
        end_game(pty);
    }
}
END_TEST

START_TEST(a_step_in_a_full_arena_costs_at_most_500_bytes) {
    enum { STEPS = (8000 - 1000) / 130 }; /* from the end of the first second to 1:22 */
    Pty *pty = pty_wend((PtyOptions){0}, "snake --mode arena --rivals 5 --seed 1");
    expect_text(pty, "1:30");
    pty_settle(pty);
    size_t start = pty->output.length;
    expect_text(pty, "1:22");
    ck_assert_uint_le((pty->output.length - start) / STEPS, 500);
    pty_close(pty);
}
END_TEST

START_TEST(a_broken_data_folder_does_no_harm) {
    Path home = home_make();
    write_in_home(home.text, ".local/share/wend/mazes/torn.txt", "#\001\377\n..");
    write_in_home(home.text, ".local/share/wend/themes", "a file where a folder belongs");
    Pty *pty = pty_wend((PtyOptions){.home = home.text}, "snake --mode tour");
    expect_text(pty, SAYS_SCORE);
    end_game(pty);
    home_remove(home.text);
}
END_TEST

TEST_MAIN("snake on a terminal", a_wall_ends_the_game, its_own_body_ends_the_game,
          a_full_field_wins, two_quick_keys_make_two_turns, a_reversal_is_ignored,
          mashed_and_held_keys_do_not_play_on, a_turn_shows_before_the_next_step, cells_are_square,
          a_step_in_a_full_arena_costs_at_most_500_bytes, a_broken_data_folder_does_no_harm)

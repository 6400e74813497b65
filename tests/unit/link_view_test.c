#include <string.h>

#include "support/scene.h"
#include "wend/link/rules.h"

/* Faces are drawn from the set at random, so a set of one shows which is which. */
static App *play_plain(const char *board, const char *options) {
    sandbox_write(".config/wend/settings", "color: off\n");
    sandbox_write(".local/share/wend/tiles/One.txt", "Zz\n");
    App *app = scene_play_board(board, label("tiles=one %s", options).text);
    app->size = (Size){40, 14};
    return app;
}

START_TEST(a_route_is_drawn_with_true_corners_through_the_ring) {
    play_plain("z a z\nb a b\nc c .\n. . .", "");
    scene_type("1a1c");
    Point first = scene_find("Zz");
    ck_assert_str_eq(scene_crop((Rect){first.x, first.y - 1, 10, 4}), //
                     "┏━━━━━━━┓ \n"
                     "Zz  Aa  Zz\n"
                     "          \n"
                     "Ba  Aa  Ba\n");
    scene_wait(300);
    assert_hides("Zz");
}
END_TEST

START_TEST(keys_that_are_typed_ahead_mean_the_settled_board) {
    scene_play_board("shift: down\nb c\na a\nb c", "");
    scene_type("2a2b2a3a");
    assert_shows("Linked 2a and 3a");
    assert_shows("Left 2");
}
END_TEST

START_TEST(tiles_slide_and_then_the_screen_rests) {
    play_plain("shift: left\nz . . . . a a z", "trail=0");
    Point far = scene_find("Aa");
    scene_type("1f1g");
    scene_wait(60);
    const char *row = scene_crop((Rect){0, far.y, 40, 1});
    ptrdiff_t gap = strstr(strstr(row, "Zz") + 1, "Zz") - strstr(row, "Zz");
    ck_assert(gap > 4 && gap < 28);
    scene_wait(100);
    assert_shows("Zz  Zz");
}
END_TEST

START_TEST(a_refusal_tells_different_tiles_from_no_route) {
    scene_play_board("a b c\nc b a", "");
    scene_type("1a1b");
    assert_shows("1a and 1b: different tiles");
    scene_type(KEY_ESCAPE_TEXT "1a2c");
    assert_shows("1a and 2c: no route; it would take 3 turns, and 2 are allowed");
}
END_TEST

START_TEST(cursor_tab_and_mouse_all_pick) {
    App *app = play_plain("z z a b\nc c a b", "");
    scene_type("\rl ");
    assert_shows("Linked 1a and 1b");
    scene_type("l\r\t\r");
    assert_shows("Linked 1c and 2c");
    scene_wait(1000);
    Point twin = scene_find("Ba");
    app_clicked(app, twin);
    app_clicked(app, (Point){twin.x, twin.y + 3});
    assert_shows("Linked 1d and 2d");
}
END_TEST

START_TEST(a_cells_name_beats_the_keys_that_its_letter_is_bound_to) {
    scene_play(&LINK_GAME, "mode=large");
    scene_type("12q");
    assert_shows("Picked 12q");
    scene_type(KEY_ESCAPE_TEXT "1P");
    assert_shows("Picked 1p");
    scene_type("3z");
    assert_shows("There is no cell 3z");
}
END_TEST

START_TEST(a_pause_hides_the_board_and_stops_the_clock) {
    play_plain("z z", "");
    scene_wait(2000);
    scene_type("p");
    scene_wait(1);
    ck_assert_int_eq(scene_wait(60000), 0);
    assert_hides("Zz");
    scene_type("p");
    assert_shows("0:02");
}
END_TEST

START_TEST(a_hint_is_safe_and_a_lost_board_can_be_rewound) {
    scene_play_board("border: closed\nturns: 0\na a a a\nb # # b\nc c d d\nb # # b", "");
    scene_type("i");
    assert_shows("keep the board winnable");
    for (int pairs = 6; pairs > 0; pairs--) {
        scene_type("i\r\t\r");
    }
    assert_shows("Left 0");
    scene_play_board("border: closed\nturns: 0\na a # c\n# a # c\n# a # #\nb b d d", "");
    scene_type("1b2b1d2di");
    assert_shows("can no longer be won: i rewinds");
    scene_type("i");
    scene_wait(200);
    assert_shows("the board can be won from here");
    assert_shows("Left 10");
}
END_TEST

START_TEST(a_dead_end_offers_a_shuffle_or_against_the_clock_spends_one) {
    const char *board = "border: closed\nturns: 0\nc c\na b\nb a";
    scene_play_board(board, "");
    scene_type("1a1b");
    assert_shows("No moves left: x shuffles");
    scene_type("xi");
    assert_shows("keep the board winnable");
    scene_play_board(board, "time=60 shuffles=2");
    scene_type("1a1b");
    scene_wait(500);
    assert_shows("the tiles were shuffled");
    assert_shows("shuffle 1");
}
END_TEST

START_TEST(the_status_line_names_the_hero_under_the_cursor) {
    sandbox_write("pool", "Hua Mulan\n");
    scene_play(&LINK_GAME, label("mode=heroes size=2x1 tiles=%s", sandbox_path("pool").text).text);
    assert_contains(scene_crop((Rect){40, 22, 40, 1}), "Hua Mulan");
}
END_TEST

START_TEST(a_given_board_shows_its_own_words) {
    scene_play_board("cat dog\ncat dog", "");
    ck_assert_int_lt(scene_find("cat").x, scene_find("dog").x);
}
END_TEST

START_TEST(a_set_that_cannot_be_shown_gives_way_to_letters) {
    sandbox_write(".config/wend/settings", "ascii: on\n");
    scene_play(&LINK_GAME, "tiles=hanzi");
    assert_shows("Ax");
    ck_assert(text_is_ascii(span_of(scene_text())));
}
END_TEST

START_TEST(the_bell_sounds_only_when_asked_for) {
    App *app = scene_play_board("a a b b", "");
    scene_type("1a1b");
    ck_assert(!app->bell);
    sandbox_write(".config/wend/settings", "bell: on\n");
    scene_play_board("a a b b", "time=20");
    scene_type("1a");
    scene_wait(9000);
    ck_assert(!app->bell);
    scene_wait(1000);
    ck_assert(app->bell);
}
END_TEST

TEST_MAIN("link view", a_route_is_drawn_with_true_corners_through_the_ring,
          keys_that_are_typed_ahead_mean_the_settled_board, tiles_slide_and_then_the_screen_rests,
          a_refusal_tells_different_tiles_from_no_route, cursor_tab_and_mouse_all_pick,
          a_cells_name_beats_the_keys_that_its_letter_is_bound_to,
          a_pause_hides_the_board_and_stops_the_clock,
          a_hint_is_safe_and_a_lost_board_can_be_rewound,
          a_dead_end_offers_a_shuffle_or_against_the_clock_spends_one,
          the_status_line_names_the_hero_under_the_cursor, a_given_board_shows_its_own_words,
          a_set_that_cannot_be_shown_gives_way_to_letters, the_bell_sounds_only_when_asked_for)

/* Link's animations and signs, and what a click or a name means while they run. */
#include <string.h>

#include "support/scene.h"
#include "wend/link/rules.h"

/* Linking 3a and 3b lets the rows above fall. */
static const char FALLING[] = "shift: down\nbb cc\ndd dd\naa aa\nbb cc";

static App *play_mono(const char *board, const char *options) {
    sandbox_write(".config/wend/settings", "color: off\n");
    return scene_play_board(board, options);
}

static App *show_trail(void) {
    App *app = play_mono(FALLING, "");
    scene_type("3a3b");
    scene_wait(50);
    assert_shows("aa");
    return app;
}

START_TEST(a_name_means_the_tile_that_a_trail_shows) {
    show_trail();
    scene_type("2a2b");
    assert_shows("Left 4");
    scene_wait(1000);
    assert_hides("dd");
}
END_TEST

START_TEST(so_does_a_click_at_any_moment) {
    for (Millis wait = 0; wait < 500; wait += 20) {
        App *app = show_trail();
        scene_wait(wait);
        app_clicked(app, scene_find("dd"));
        assert_shows("Picked 3a");
    }
}
END_TEST

START_TEST(so_does_the_cursor) {
    show_trail();
    scene_type("k\rh\r");
    assert_shows("Left 4");
    show_trail();
    scene_type("k\t\r");
    assert_shows("Picked 3a");
}
END_TEST

START_TEST(a_linked_tile_cannot_be_picked_for_the_one_that_will_replace_it) {
    show_trail();
    scene_type("3a");
    assert_shows("3a is empty");
}
END_TEST

START_TEST(a_shuffle_is_on_show_at_once) {
    play_mono("border: closed\nturns: 0\ncc cc\naa bb\nbb aa", "time=60 shuffles=2 trail=5000");
    scene_type("1a1b");
    scene_wait(500);
    assert_shows("shuffled");
    assert_hides("cc");
}
END_TEST

START_TEST(tiles_pop_and_their_points_rise) {
    play_mono("aa aa bb bb", "");
    Point won = scene_find("bb");
    scene_type("1c1d");
    scene_wait(200);
    assert_hides("bb");
    ck_assert(canvas_glyph(scene_canvas(), won) != L' ');
    scene_wait(150);
    int start = scene_find("+10").y;
    scene_wait(600);
    ck_assert_int_lt(scene_find("+10").y, start);
    scene_wait(200);
    ck_assert_ptr_null(strstr(scene_crop((Rect){0, 2, 80, 20}), "+10"));
}
END_TEST

START_TEST(the_combo_bar_runs_out) {
    scene_play_board("a a b b c c", "");
    scene_type("1a1b1c1d");
    assert_shows("×2 ━━━━━━━━");
    scene_wait(COMBO_WINDOW / 2);
    assert_shows("×2 ━━━━────");
    scene_wait(COMBO_WINDOW / 2);
    assert_shows("×1 ────────");
}
END_TEST

START_TEST(a_win_has_fireworks_and_sets_the_score_to_beat) {
    scene_play(&LINK_GAME, "size=2x1 seed=any");
    assert_hides("Best");
    scene_type("1a1b");
    scene_wait(1000);
    assert_shows("●");
    scene_wait(2000);
    assert_hides("●");
    ck_assert_int_le(scene_wait(60000), 1);
    scene_play(&LINK_GAME, "size=2x1 seed=any");
    assert_contains(scene_crop((Rect){0, 0, 80, 1}), "Best 26");
}
END_TEST

START_TEST(every_shift_is_announced_in_words_and_arrows) {
    for (Shift shift = SHIFT_NONE + 1; shift < SHIFT_COUNT; shift++) {
        scene_play(&LINK_GAME, label("shift=%s", shift_name(shift)).text);
        assert_shows("After each link, t");
        const char *board = scene_crop((Rect){0, 2, 80, 20});
        ck_assert(strstr(board, "↓") || strstr(board, "↑") || strstr(board, "→") ||
                  strstr(board, "←"));
    }
    play_mono("shift: shear-columns\naa aa\nbb bb", "");
    assert_shows("↓↑ the left falls, the right rises");
    const char *board = scene_crop((Rect){0, 2, 80, 20});
    ck_assert(strstr(board, "↓") < strstr(board, "↑"));
    scene_type("1a1b");
    ck_assert_ptr_null(strstr(scene_crop((Rect){0, 2, 80, 20}), "↓"));
}
END_TEST

TEST_MAIN("link feel", a_name_means_the_tile_that_a_trail_shows, so_does_a_click_at_any_moment,
          so_does_the_cursor, a_linked_tile_cannot_be_picked_for_the_one_that_will_replace_it,
          a_shuffle_is_on_show_at_once, tiles_pop_and_their_points_rise, the_combo_bar_runs_out,
          a_win_has_fireworks_and_sets_the_score_to_beat,
          every_shift_is_announced_in_words_and_arrows)

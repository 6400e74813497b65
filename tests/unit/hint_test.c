/* Hints that take longer than a frame. */
#include <string.h>

#include "support/scene.h"
#include "support/setups.h"
#include "support/straying.h"
#include "wend/link/notation.h"
#include "wend/link/rules.h"

/* It takes a dozen frames to prove that this board is lost. */
static void ask_on_hard_board(void) {
    Setup setup = built_in_setup(&LINK_GAME, 0, "size=16x9 shift=left");
    Board board = strayed_board(&setup.options, 58);
    Buffer text = {0};
    board_write(&board, &text);
    scene_play_board(buffer_text(&text), "shift=left");
    buffer_free(&text);
    scene_type("i");
    assert_shows("Thinking of a hint");
}

START_TEST(a_hint_thinks_between_frames) {
    ask_on_hard_board();
    scene_wait(100);
    assert_shows("can no longer be won");
    ck_assert_int_le(scene_wait(2000), 2); /* only the clock wakes it now */
}
END_TEST

START_TEST(asking_again_settles_for_any_link_and_all_is_paid_for_once) {
    ask_on_hard_board();
    scene_type("i");
    assert_shows("the search cannot tell");
    scene_type("i");
    assert_shows("Thinking of a hint");
    assert_shows("hint 2");
}
END_TEST

START_TEST(a_hint_that_is_owed_follows_the_board) {
    ask_on_hard_board();
    scene_type("x");
    scene_wait(100);
    assert_shows("keep the board winnable");
    assert_shows("hint 2");
}
END_TEST

START_TEST(a_hint_waits_out_a_pause) {
    ask_on_hard_board();
    scene_type("p");
    ck_assert_int_le(scene_wait(100), 1);
    scene_type("p");
    assert_shows("Thinking of a hint");
    scene_wait(100);
    assert_shows("can no longer be won");
}
END_TEST

TEST_MAIN("hint", a_hint_thinks_between_frames,
          asking_again_settles_for_any_link_and_all_is_paid_for_once,
          a_hint_that_is_owed_follows_the_board, a_hint_waits_out_a_pause)

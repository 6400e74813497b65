/* Connections that fall silent, and the way back from a loss. */
#include <string.h>

#include "support/scene.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"

/* Lets time pass with a terminal that answers at once. */
static void wait_connected(App *app, Millis time) {
    for (; time > 0; time -= 50) {
        scene_wait(50);
        if (app->ping.wanted) {
            app->ping.wanted = false;
            ping_answered(&app->ping);
        }
    }
}

START_TEST(a_stall_just_before_the_deadline_gives_the_time_back) {
    App *app = scene_play_board("a a b b", "time=10");
    scene_type("1a1b");
    wait_connected(app, 9500);
    scene_wait(5000);
    assert_shows("The connection stalled");
    scene_type("p");
    wait_connected(app, 450);
    scene_type("1c1d");
    scene_wait(1000);
    assert_shows("Board cleared");
}
END_TEST

START_TEST(with_a_good_connection_time_runs_out) {
    App *app = scene_play_board("a a b b", "time=10");
    scene_type("1a1b");
    wait_connected(app, 11000);
    assert_shows("Time is up");
    scene_type("u");
    assert_shows("Left 2");
    assert_shows("0:10");
}
END_TEST

START_TEST(a_dead_snake_can_go_back_and_its_clean_score_stands) {
    scene_play(&SNAKE_GAME, "seed=any speed=200 start=corner");
    scene_type("l");
    scene_wait(10000);
    assert_shows("Go back and play on");
    scene_type("u");
    assert_shows("Get ready");
    scene_type("j");
    scene_wait(1200 + 17 * 200);
    assert_hides("hit a wall");
    scene_wait(1000);
    assert_shows("undo");
    ck_assert_str_eq(shell("wend scores | awk 'NR > 2 {print $4, $7}'").out, "0:07 \n0:07 *undo\n");
}
END_TEST

START_TEST(each_return_to_the_same_loss_goes_further_back) {
    scene_play(&SNAKE_GAME, "speed=1000 start=corner");
    scene_type("l");
    scene_wait(60000);
    for (int seconds = 3; seconds <= 12; seconds *= 2) {
        scene_type("u");
        scene_wait(1200 + seconds * 1000 - 1);
        assert_shows("steer");
        scene_wait(2000);
        assert_shows("hit a wall");
    }
}
END_TEST

START_TEST(an_untimed_board_goes_back_a_move) {
    scene_play_board("border: closed\nturns: 0\nd d c c\na b # #\nb a # #", "shuffles=0");
    scene_type("1a1b1c1d");
    scene_wait(1000);
    assert_shows("no shuffles left");
    scene_type("u");
    assert_shows("Left 6");
}
END_TEST

START_TEST(a_pause_hides_the_field) {
    sandbox_write(".config/wend/settings", "color: off\n");
    scene_play(&SNAKE_GAME, "start=corner food=99");
    assert_shows("()");
    scene_type("p");
    assert_hides("()");
    assert_hides(":>");
}
END_TEST

START_TEST(help_stops_a_player_but_not_the_pilot) {
    scene_play(&SNAKE_GAME, "speed=100 size=6x6");
    scene_type("l?");
    scene_wait(60000);
    scene_type("q");
    assert_shows("Get ready");
    scene_type("\t?");
    scene_wait(60000);
    scene_type("q");
    assert_shows("The field is full");
}
END_TEST

START_TEST(a_pilot_that_cannot_go_on_hands_the_snake_back) {
    sandbox_write(".local/state/wend/saves/a.wend", "wend: 2\ngame: snake\nseed: 1\nfood: 99\n---\n"
                                                    "0 field 1,1 R L #.##/..../..../#.##\n");
    scene_resume();
    scene_type("p\t++++++++");
    scene_wait(5000);
    assert_shows("The pilot cannot go on");
    ck_assert_str_eq(
        shell("wend replay --check ~/.local/state/wend/saves/*.wend | cut -d' ' -f2").out,
        "result=unfinished\n");
}
END_TEST

TEST_MAIN("stalls", a_stall_just_before_the_deadline_gives_the_time_back,
          with_a_good_connection_time_runs_out, a_dead_snake_can_go_back_and_its_clean_score_stands,
          each_return_to_the_same_loss_goes_further_back, an_untimed_board_goes_back_a_move,
          a_pause_hides_the_field, help_stops_a_player_but_not_the_pilot,
          a_pilot_that_cannot_go_on_hands_the_snake_back)

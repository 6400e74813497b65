#include <string.h>

#include "support/scene.h"
#include "wend/snake/rules.h"

static App *play_plain(const char *options) {
    sandbox_write(".config/wend/settings", "color: off\n");
    return scene_play(&SNAKE_GAME, options);
}

START_TEST(a_turn_shows_on_the_head_before_the_step) {
    play_plain("speed=100");
    scene_type("l");
    Point head = scene_find(":>");
    scene_type("k");
    ck_assert_str_eq(scene_crop((Rect){head.x - 4, head.y, 6, 1}), "====/\\\n");
    scene_wait(100);
    ck_assert_str_eq(scene_crop((Rect){head.x - 4, head.y - 1, 6, 2}), //
                     "    /\\\n"
                     "  ==[]\n");
}
END_TEST

START_TEST(a_held_key_dashes_and_a_tapped_one_does_not) {
    for (int gap = 30; gap <= 300; gap += 270) {
        play_plain("speed=150 start=corner");
        for (int time = 0; time < 900; time += gap) {
            scene_type("l");
            scene_wait(gap);
        }
        int cell = (scene_find(":>").x - 1) / 2;
        ck_assert(gap == 30 ? cell > 15 : cell == 3 + 900 / 150);
    }
}
END_TEST

START_TEST(a_countdown_follows_a_pause) {
    play_plain("speed=100");
    scene_type("lpp");
    Point head = scene_find(":>");
    scene_wait(1100);
    assert_shows("Get ready: 1");
    ck_assert_int_eq(scene_find(":>").x, head.x);
    scene_wait(200);
    ck_assert_int_eq(scene_find(":>").x, head.x + 2);
}
END_TEST

START_TEST(the_result_survives_stray_keys_and_spares_the_crash) {
    play_plain("speed=100");
    scene_type("k");
    scene_wait(1100);
    scene_type("\r nr");
    scene_wait(2000);
    scene_type("zx1\t" KEY_ESCAPE_TEXT);
    assert_shows("The snake hit a wall");
    assert_shows("XX");
    ck_assert_int_eq(scene_wait(60000), 0);
}
END_TEST

START_TEST(the_pilot_shows_its_plan_and_its_game_is_marked) {
    play_plain("size=6x6 speed=100");
    scene_type("\t");
    assert_shows("planner pilot is steering");
    scene_type("++++++++");
    ck_assert_int_le(scene_wait(5000), 5000 / 33);
    assert_shows("The field is full");
    assert_shows("Assisted");
}
END_TEST

START_TEST(food_out_of_sight_is_marked_on_the_edge) {
    bool marked = false;
    for (int seed = 1; seed <= 6; seed++) {
        play_plain(label("mode=meadow seed=%d", seed).text);
        const char *text = scene_text();
        bool has_mark = strstr(text, "▲") != NULL || strstr(text, "▼") != NULL ||
                        strstr(text, "◀") != NULL || strstr(text, "▶") != NULL;
        ck_assert(has_mark != (strstr(text, "()") != NULL));
        marked |= has_mark;
    }
    ck_assert(marked);
}
END_TEST

START_TEST(the_classic_field_fills_80x23_and_fit_fills_any) {
    App *app = play_plain("");
    app->size = (Size){80, 23};
    ck_assert(point_equal(scene_find("╭"), (Point){0, 1}));
    ck_assert(point_equal(scene_find("╯"), (Point){79, 20}));
    play_plain("size=fit");
    ck_assert(point_equal(scene_find("╯"), (Point){79, 21}));
}
END_TEST

START_TEST(a_silent_connection_pauses_the_game_before_anyone_dies) {
    App *app = play_plain("speed=100 size=8x8");
    scene_type("l");
    ping_answered(&app->ping);
    scene_wait(5000);
    assert_shows("The connection stalled");
    ping_answered(&app->ping);
    scene_type("pj");
    assert_shows("\\/");
}
END_TEST

TEST_MAIN("snake view", a_turn_shows_on_the_head_before_the_step,
          a_held_key_dashes_and_a_tapped_one_does_not, a_countdown_follows_a_pause,
          the_result_survives_stray_keys_and_spares_the_crash,
          the_pilot_shows_its_plan_and_its_game_is_marked, food_out_of_sight_is_marked_on_the_edge,
          the_classic_field_fills_80x23_and_fit_fills_any,
          a_silent_connection_pauses_the_game_before_anyone_dies)

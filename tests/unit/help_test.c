#include <string.h>

#include "support/scene.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"

#define FIRST_ADVICE "Find twins"
#define ROW_OF_TWINS "size=10x1 faces=1 seed=any"

static App *start_hosted(const char *name, const char *options) {
    App *app = scene_open_hosted(name);
    scene_start(&LINK_GAME, options);
    return app;
}

START_TEST(a_first_game_teaches_itself_once_and_holds_up_no_key) {
    scene_play(&LINK_GAME, ROW_OF_TWINS);
    assert_shows(FIRST_ADVICE);
    scene_type("1a");
    assert_shows("Tab visits its twins");
    scene_type("1b");
    assert_shows("Linked! Next");
    scene_type("1c1d1e1f");
    assert_shows("That is all");
    scene_type("1g1h");
    assert_hides("skip lesson");
    scene_type("1i1j");
    scene_wait(5000);
    assert_shows("Board cleared");
    assert_hides("Assisted");
}
END_TEST

START_TEST(the_lesson_is_skipped_but_not_by_dropping_a_pick) {
    scene_play(&LINK_GAME, ROW_OF_TWINS);
    scene_type("1a" KEY_ESCAPE_TEXT);
    assert_shows("Esc skip lesson");
    scene_type(KEY_ESCAPE_TEXT);
    assert_hides(FIRST_ADVICE);
    scene_play(&LINK_GAME, ROW_OF_TWINS);
    assert_hides(FIRST_ADVICE);
}
END_TEST

START_TEST(a_seed_a_board_or_the_daily_game_has_no_lesson_and_uses_none_up) {
    scene_play(&LINK_GAME, "seed=5");
    assert_hides(FIRST_ADVICE);
    scene_play(&LINK_GAME, "seed=daily");
    assert_hides(FIRST_ADVICE);
    scene_play_board("a a", "seed=any");
    assert_hides(FIRST_ADVICE);
    scene_play(&LINK_GAME, "seed=any");
    assert_shows(FIRST_ADVICE);
}
END_TEST

START_TEST(a_player_with_a_save_or_a_score_has_no_lesson) {
    scene_play_board("a a b b", "");
    scene_type("1a1b");
    scene_play(&LINK_GAME, "seed=any");
    assert_hides(FIRST_ADVICE);

    shell("rm -r ~/.local/state/wend");
    scene_play_board("a a", "");
    scene_type("1a1b");
    scene_play(&LINK_GAME, "seed=any");
    assert_hides(FIRST_ADVICE);
}
END_TEST

START_TEST(on_a_host_only_the_players_own_scores_count) {
    start_hosted("ann", "size=2x1");
    scene_type("1a1b");
    start_hosted("ann", ROW_OF_TWINS);
    assert_hides(FIRST_ADVICE);
    start_hosted("bob", ROW_OF_TWINS);
    assert_shows(FIRST_ADVICE);
    start_hosted("bob", ROW_OF_TWINS);
    assert_hides(FIRST_ADVICE);
}
END_TEST

START_TEST(the_help_brings_the_lesson_back_from_anywhere) {
    scene_play(&LINK_GAME, "");
    scene_type("p?i");
    assert_shows(FIRST_ADVICE);
    menu_open(scene_open());
    scene_type("?i");
    assert_shows(FIRST_ADVICE);
    scene_type("q\r?i");
    assert_shows(FIRST_ADVICE);
}
END_TEST

START_TEST(the_help_explains_the_rules_in_force) {
    scene_play(&LINK_GAME, "mode=campaign shift=down");
    scene_type("?");
    assert_shows("too many turns");
    assert_shows("Eleven timed levels");
    assert_shows("6:00");
    scene_play(&LINK_GAME, "mode=heroes");
    scene_type("?");
    assert_shows("three turns");
    scene_play(&SNAKE_GAME, "wrap=on");
    scene_type("?");
    assert_shows("Each edge leads");
}
END_TEST

START_TEST(in_a_replay_the_help_shows_the_replays_keys) {
    scene_play_board("a a", "");
    scene_type("1a1b");
    scene_wait(5000);
    scene_type("v?");
    assert_shows("jump to that tenth");
    assert_hides("pick a tile");
}
END_TEST

START_TEST(the_key_line_can_be_clicked) {
    App *app = scene_play(&LINK_GAME, "size=22x1 faces=1");
    scene_type("1a1b1");
    app_clicked(app, scene_find("undo"));
    assert_shows("Undone");
    app_clicked(app, scene_find("? help"));
    app_clicked(app, scene_find("→ game"));
    assert_shows("Steer the snake");
    app_clicked(app, scene_find("back"));
    assert_shows("Left 22");
}
END_TEST

START_TEST(a_timed_game_keeps_the_pause_on_the_key_line) {
    App *app = scene_play(&LINK_GAME, "mode=quick");
    for (app->size.width = SCREEN_WIDTH_MIN; app->size.width < 100; app->size.width++) {
        assert_shows("p pause");
        assert_shows("? help");
    }
}
END_TEST

TEST_MAIN("help", a_first_game_teaches_itself_once_and_holds_up_no_key,
          the_lesson_is_skipped_but_not_by_dropping_a_pick,
          a_seed_a_board_or_the_daily_game_has_no_lesson_and_uses_none_up,
          a_player_with_a_save_or_a_score_has_no_lesson,
          on_a_host_only_the_players_own_scores_count,
          the_help_brings_the_lesson_back_from_anywhere, the_help_explains_the_rules_in_force,
          in_a_replay_the_help_shows_the_replays_keys, the_key_line_can_be_clicked,
          a_timed_game_keeps_the_pause_on_the_key_line)

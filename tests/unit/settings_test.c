#include <stdlib.h>
#include <string.h>

#include "support/scene.h"
#include "wend/link/rules.h"

#define SETTINGS ".config/wend/settings"

static const char *in_force(const char *options, LinkOption option) {
    return match_setup(scene_match(&LINK_GAME, options))->options.values[option].text;
}

static App *open_settings(const char *text) {
    sandbox_write(SETTINGS, text);
    App *app = scene_open();
    settings_open(app);
    return app;
}

START_TEST(the_order_is_defaults_file_environment_command_line) {
    ck_assert_str_eq(in_force("", LINK_TURNS), "2");
    sandbox_write(SETTINGS, "\xef\xbb\xbfLink.Turns:\t3  # mine\r\n");
    ck_assert_str_eq(in_force("", LINK_TURNS), "3");
    setenv("WEND_LINK_TURNS", "4", 1);
    ck_assert_str_eq(in_force("", LINK_TURNS), "4");
    ck_assert_str_eq(in_force("turns=5", LINK_TURNS), "5");
}
END_TEST

START_TEST(a_file_may_be_typed_as_yaml_or_on_a_chinese_keyboard) {
    sandbox_write(SETTINGS, u8"---\nlink.size\uff1a8 \u00d7 6\n");
    ck_assert_str_eq(buffer_text(&scene_open()->store->notices), "");
    ck_assert_str_eq(in_force("", LINK_SIZE), "8x6");
}
END_TEST

START_TEST(a_mode_ranks_just_below_what_is_given_beside_it) {
    sandbox_write(SETTINGS, "link.size: 8x8\nlink.mode: quick\n");
    ck_assert_str_eq(in_force("", LINK_SIZE), "8x8");
    ck_assert_str_eq(in_force("", LINK_TIME), "100");
    ck_assert_str_eq(in_force("mode=large", LINK_SIZE), "24x12");
    ck_assert_str_eq(in_force("mode=large", LINK_TIME), "off");
    ck_assert_str_eq(in_force("size=4x4 mode=large", LINK_SIZE), "4x4");
}
END_TEST

START_TEST(the_daily_game_ignores_the_settings_rules) {
    sandbox_write(SETTINGS, "link.mode: quick\nlink.turns: 9\nlink.tiles: hanzi\n");
    Store *store = scene_open()->store;
    Request request = scene_request(&LINK_GAME, "");
    request.daily = true;
    request.has_seed = false;
    Setup setup;
    Error error = {0};
    ck_assert(request_resolve(&request, store, &setup, &error));
    ck_assert_str_eq(setup.options.values[LINK_MODE].text, "classic");
    ck_assert_str_eq(setup.options.values[LINK_TURNS].text, "2");
    ck_assert_str_eq(setup.options.values[LINK_TILES].text, "hanzi");
}
END_TEST

START_TEST(comments_survive_a_change_from_the_menu) {
    open_settings("# mine\r\nTheme: dark  # at night\r\n\r\nbell: on\r\nfuture: 1");
    scene_type("ljjjjx\tjjjl");
    ck_assert_str_eq(file_text(sandbox_path(SETTINGS).text),
                     "# mine\r\ntheme: light  # at night\r\n\r\nfuture: 1\r\nlink.turns: 3\r\n");
}
END_TEST

START_TEST(a_bad_line_is_named_and_the_rest_still_counts) {
    open_settings("link.turns: lots\ntheme: light\n");
    assert_shows("settings:1: turns cannot be 'lots'");
    assert_shows("light");
}
END_TEST

START_TEST(a_newer_file_is_left_alone) {
    open_settings("wend: 2\ntheme: light\n");
    assert_shows("newer version");
    assert_hides("‹ light");
    scene_type("l");
    ck_assert_str_eq(file_text(sandbox_path(SETTINGS).text), "wend: 2\ntheme: light\n");
}
END_TEST

START_TEST(a_typed_value_is_checked_and_a_conflict_named) {
    App *app = open_settings("");
    scene_type("\tj\r");
    app_clicked(app, scene_find("Other"));
    scene_type("99x99\r");
    assert_shows("size cannot be '99x99'");
    scene_type("\x15"
               "3x3\r");
    assert_shows("a 3x3 board has an odd number of tiles");
}
END_TEST

START_TEST(a_rebound_key_beats_its_old_meaning_and_is_the_one_named) {
    open_settings("");
    scene_press(KEYCODE_SHIFT_TAB);
    scene_type("jjjjjjjjjjjjj\rq");
    assert_shows("q is the only key for 'Save and leave'");
    scene_type("\rw");
    ck_assert_str_eq(strstr(file_text(sandbox_path(SETTINGS).text), "key."), "key.undo: w\n");
    scene_play_board("a a b b", "");
    assert_shows("w undo");
    scene_type("1a1bw");
    assert_shows("Undone");
}
END_TEST

START_TEST(a_shape_in_the_settings_gives_way_to_a_size_or_mode_asked_for) {
    sandbox_write(SETTINGS, "link.layout: heart\n");
    ck_assert_str_eq(in_force("", LINK_LAYOUT), "heart");
    ck_assert_str_eq(in_force("size=4x4", LINK_LAYOUT), "none");
    ck_assert_str_eq(in_force("mode=huge", LINK_LAYOUT), "none");
    ck_assert_str_eq(in_force("mode=huge layout=fish", LINK_LAYOUT), "fish");
    sandbox_write(SETTINGS, "link.size: 3x3\n");
    assert_contains(shell("wend link deal").err,
                    "make one side even (the settings change the rules)");
}
END_TEST

START_TEST(no_color_changes_only_the_default) {
    sandbox_enter();
    setenv("NO_COLOR", "1", 1);
    ck_assert(!app_look(scene_open(), LOOK_COLOR));
    sandbox_write(SETTINGS, "color: on\n");
    ck_assert(app_look(scene_open(), LOOK_COLOR));
}
END_TEST

START_TEST(a_resumed_game_takes_the_present_looks) {
    sandbox_write(".local/share/wend/tiles/one.txt", "Zz\n");
    sandbox_write(".local/share/wend/tiles/two.txt", "Qq\n");
    sandbox_write(SETTINGS, "link.tiles: one\ncolor: off\n");
    scene_play(&LINK_GAME, "size=4x1 faces=1");
    assert_shows("Zz");
    scene_type("1a1bq");
    sandbox_write(SETTINGS, "link.tiles: two\nlink.size: 2x2\ncolor: off\n");
    scene_resume();
    scene_type("p");
    assert_shows("Qq");
    assert_shows("Left 2");
}
END_TEST

START_TEST(a_look_changed_from_the_pause_shows_at_once_and_stays) {
    sandbox_write(".local/share/wend/tiles/one.txt", "Zz\n");
    sandbox_write(".local/share/wend/tiles/two.txt", "Qq\n");
    sandbox_write(SETTINGS, "color: off\n");
    App *app = scene_play(&LINK_GAME, "size=4x1 faces=1 tiles=one");
    scene_type("p");
    app_clicked(app, scene_find("Settings"));
    scene_type("\r");
    app_clicked(app, scene_find("two"));
    scene_type("qp");
    assert_shows("Qq");
    scene_type("n");
    assert_shows("Qq");
}
END_TEST

START_TEST(an_overridden_setting_says_so) {
    open_settings("link.layout: heart\n");
    scene_type("\tj");
    assert_shows("Layout overrides this");
}
END_TEST

TEST_MAIN("settings", a_look_changed_from_the_pause_shows_at_once_and_stays,
          an_overridden_setting_says_so, the_order_is_defaults_file_environment_command_line,
          a_file_may_be_typed_as_yaml_or_on_a_chinese_keyboard,
          a_mode_ranks_just_below_what_is_given_beside_it,
          the_daily_game_ignores_the_settings_rules, comments_survive_a_change_from_the_menu,
          a_bad_line_is_named_and_the_rest_still_counts, a_newer_file_is_left_alone,
          a_shape_in_the_settings_gives_way_to_a_size_or_mode_asked_for,
          no_color_changes_only_the_default, a_resumed_game_takes_the_present_looks,
          a_typed_value_is_checked_and_a_conflict_named,
          a_rebound_key_beats_its_old_meaning_and_is_the_one_named)

/* Maps, stars, lives, and games that start at a later level. */
#include <string.h>

#include "support/clearing.h"
#include "support/model_player.h"
#include "wend/engine/mode.h"
#include "wend/engine/record.h"
#include "wend/engine/retrace.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"
#include "wend/store/profile.h"

static App *open_map(const Game *game, const char *options) {
    App *app = scene_open();
    Request request = scene_request(game, label("seed=any %s", options).text);
    ck_assert_int_ne(map_kind(app, &request), MAP_NONE);
    map_open(app, &request);
    return app;
}

static int journey_stars(int level) {
    return profile_stars(scene_open()->store, &LINK_GAME, "journey").of_level[level - 1];
}

static LevelMap journey_map(void) {
    LevelMap map;
    App *app = scene_open();
    Request request = scene_request(&LINK_GAME, "mode=journey");
    mode_read_map(&request.options, &app->store->catalogue.library, &map);
    return map;
}

static void click_on(App *app, const char *text) {
    app_clicked(app, scene_find(text));
}

START_TEST(each_chapter_is_harder_than_the_last_and_every_level_can_be_cleared) {
    enum { DEALS = 8 };
    LevelMap map = journey_map();
    double chapters[LEVELS_MAX] = {0};
    int last = -1;
    ck_assert_int_ge(map.count, 40);
    for (int i = 0; i < map.count; i++) {
        last += map.levels[i].chapter.length > 0;
        chapters[last] += measure_level("journey", i + 1, PACE_CASUAL, 1, DEALS).seconds_a_clear;
        LevelMeasure practised = measure_level("journey", i + 1, PACE_PRACTISED, 1, DEALS);
        ck_assert_msg(map.levels[i].par > 0 && practised.stars > 2, "level %d", i + 1);
    }
    for (int i = 1; i <= last; i++) {
        ck_assert_msg(chapters[i] > chapters[i - 1], "chapter %d", i + 1);
    }
}
END_TEST

START_TEST(no_level_brings_in_more_than_one_new_rule) {
    LevelMap map = journey_map();
    bool is_known[OPTIONS_MAX] = {0};
    for (int level = 1; level <= map.count; level++) {
        int new_rules = 0;
        for (int i = 0; i < LINK_GAME.options->count; i++) {
            bool is_used = level_value(&map.rules, level, i) != NULL;
            new_rules += is_used && !is_known[i];
            is_known[i] |= is_used;
        }
        ck_assert_msg(level == 1 || new_rules <= 1, "level %d", level);
    }
    ck_assert(measure_level("journey", 1, PACE_CASUAL, 1, 50).dead_ends == 0);
}
END_TEST

START_TEST(a_result_says_what_more_stars_take_and_when_the_map_ends) {
    clear_board(scene_play(&LINK_GAME, "mode=journey level=2 seed=any"), 30000);
    assert_shows("★★★ within 0:25");
    clear_board(scene_play(&LINK_GAME, "mode=journey level=2 seed=5"), 0);
    assert_shows("★★★ without help");
    clear_board(scene_play(&LINK_GAME, "mode=journey level=2 seed=any turns=any"), 0);
    assert_shows("★★★ by the usual rules");
    clear_board(scene_play(&LINK_GAME, "mode=journey level=48 seed=any"), 0);
    assert_shows("You have cleared the last level!");
    assert_hides("Next level");
}
END_TEST

START_TEST(the_menu_points_a_newcomer_to_the_journey_and_then_keeps_to_it) {
    menu_open(scene_open());
    assert_shows("new here? try the journey");
    scene_type("h\r");
    assert_shows("Open the map");
    assert_hides("Difficulty");
    clear_board(scene_play(&LINK_GAME, "mode=journey seed=any"), 0);
    menu_open(scene_open());
    assert_shows("‹ journey ★ 3 ›");
    scene_type("l");
    assert_shows("‹ classic ›");
    assert_hides("new players");
    sandbox_write(".config/wend/settings", "link.shift: down\n");
    menu_open(scene_open());
    assert_shows("‹ classic ›");
}
END_TEST

START_TEST(the_scores_list_levels_in_order_and_open_on_the_furthest) {
    static const int levels[] = {3, 1, 4, 2};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        clear_board(scene_play(&LINK_GAME, label("mode=journey level=%d", levels[i]).text), 0);
    }
    App *app = scene_open();
    scores_open(app);
    assert_shows("‹ Link · journey · level 4 ›");
    scene_type("h");
    assert_shows("‹ Link · journey · level 3 ›");
    app_resize(app, (Size){120, 30});
    click_on(app, "level 2");
    assert_shows("‹ Link · journey · level 2 ›");
    scene_type("g");
    clear_board(app, 0);
    scene_type("q");
    Point second = scene_find("2  tester");
    app_clicked(app, second);
    assert_shows("race its ghost");
    app_clicked(app, second);
    assert_shows("seek");
}
END_TEST

START_TEST(a_dialog_waits_for_the_snakes_celebration) {
    App *app = scene_play(&SNAKE_GAME, "mode=tour levels=1 quota=1 pilot=chase");
    for (int impatient = 0; impatient <= 1; impatient++) {
        while (match_status(match_in_play(app))->outcome == UNFINISHED) {
            scene_text();
            scene_wait(50);
        }
        scene_wait(1000);
        assert_hides("New game");
        scene_type(impatient ? "\r" : "");
        scene_wait(impatient ? 0 : 1000);
        assert_shows("New game");
        scene_type("r");
    }
}
END_TEST

START_TEST(a_cleared_level_opens_the_next_and_leads_to_it) {
    App *app = open_map(&LINK_GAME, "mode=journey");
    scene_type("\t\r");
    assert_shows("Clear level 1 to open this one");
    scene_press(KEYCODE_LEFT);
    scene_type("\r");
    clear_board(app, 0);
    assert_shows("Level 1 cleared");
    scene_type("\r");
    assert_shows("journey · level 2");
    clear_board(app, 0);
    scene_type("q");
    assert_shows("Stars 6/144");
    assert_shows("Level 3 · Acorn");
    open_map(&LINK_GAME, "mode=journey");
    assert_shows("Level 3 · Acorn");
}
END_TEST

START_TEST(the_map_can_be_walked_to_its_end_by_keys_or_by_mouse) {
    static const Size sizes[] = {{40, 14}, {80, 24}, {120, 30}, {200, 55}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        App *app = open_map(&LINK_GAME, "mode=journey");
        app_resize(app, sizes[i]);
        for (int level = 2; level <= 48; level++) {
            if (sizes[i].width >= 80) {
                click_on(app, "Tab");
            } else {
                scene_type("\t");
            }
            assert_shows(label("Clear level %d to", level - 1).text);
            assert_shows(label("%d", level).text);
        }
        for (int row = 0; row < 12; row++) {
            scene_press(KEYCODE_UP);
            scene_text();
        }
        assert_shows("First steps");
        scene_press(KEYCODE_END);
        assert_shows("Clear level 47 to");
        scene_press(KEYCODE_PAGE_UP);
        assert_hides("Clear level 47 to");
        scene_press(KEYCODE_HOME);
        assert_hides("Clear level");
    }
    App *app = open_map(&LINK_GAME, "mode=journey");
    click_on(app, "12");
    assert_shows("Clear level 11 to");
    click_on(app, "☆☆☆");
    click_on(app, "☆☆☆");
    assert_shows("Left 8");
}
END_TEST

START_TEST(stars_follow_the_time_and_are_never_lost) {
    Millis par = (Millis)journey_map().levels[2].par * 1000;
    const Millis times[] = {2 * par, par + 1000, par + 999, 2 * par};
    for (int i = 0; i < COUNT_OF(times); i++) {
        clear_board(scene_play(&LINK_GAME, "mode=journey level=3 seed=any"), times[i]);
        ck_assert_int_eq(journey_stars(3), min_int(i + 1, STARS_MAX));
    }
    ck_assert_int_eq(journey_stars(2), 0);
}
END_TEST

START_TEST(help_or_other_rules_leave_one_star_and_the_pilot_earns_none) {
    clear_board(scene_play(&LINK_GAME, "mode=journey level=1 seed=5"), 0);
    clear_board(scene_play(&LINK_GAME, "mode=journey level=2 seed=any turns=any"), 0);
    ck_assert_int_eq(journey_stars(1), 1);
    ck_assert_int_eq(journey_stars(2), 1);
    App *app = scene_play(&SNAKE_GAME, "mode=tour levels=1 pilot=chase seed=any");
    scene_wait(120000);
    ck_assert_int_eq(match_status(match_in_play(app))->outcome, WON);
    ck_assert_int_eq(profile_stars(app->store, &SNAKE_GAME, "tour").total, 0);
}
END_TEST

START_TEST(a_race_earns_no_stars_when_it_is_played_alone) {
    App *app = scene_play(&LINK_GAME, "mode=race rules=solo levels=1 seed=any");
    clear_board(app, 0);
    assert_hides("★");
    ck_assert_int_eq(profile_stars(app->store, &LINK_GAME, "race").total, 0);
}
END_TEST

START_TEST(a_campaign_level_is_practised_as_it_is_in_the_whole_game) {
    Setup whole = *match_setup(scene_match(&LINK_GAME, "mode=campaign seed=7"));
    App *app = scene_play(&LINK_GAME, "mode=campaign level=5 seed=7");
    Buffer opening = {0};
    Error error = {0};
    ck_assert(setup_write_opening(&whole, 5, &app->store->catalogue.library, &opening, &error));
    Span moves = match_moves(match_in_play(app));
    assert_contains(moves.start, buffer_text(&opening));
    buffer_free(&opening);
    assert_shows("level 5 of 11");
    assert_shows("5:03");
    clear_board(app, 0);
    scene_type("q");
    scene_resume();
    scene_type("p");
    scene_wait(1000);
    scene_type("\r");
    assert_shows("level 6 of 11");
    open_map(&LINK_GAME, "mode=campaign");
    assert_shows("The whole game");
    scene_type("\t");
    assert_shows("Practice from here on");
}
END_TEST

START_TEST(only_comparable_games_share_a_table) {
    static const char *const games[] = {"mode=tour", "mode=tour lives=1", "mode=tour level=2",
                                        "levels=2", "levels=3 level=2"};
    uint64_t tables[COUNT_OF(games)];
    for (int i = 0; i < COUNT_OF(games); i++) {
        tables[i] = table_of(match_setup(scene_match(&SNAKE_GAME, games[i])));
        for (int j = 0; j < i; j++) {
            ck_assert_uint_ne(tables[i], tables[j]);
        }
    }
    ck_assert_uint_eq(tables[0],
                      table_of(match_setup(scene_match(&SNAKE_GAME, "mode=tour level=1"))));
    clear_board(scene_play(&LINK_GAME, "mode=journey level=4"), 0);
    assert_contains(shell("wend scores").out, "link journey level 4\n");
}
END_TEST

START_TEST(the_tour_goes_on_until_its_lives_are_spent) {
    App *app = scene_play(&SNAKE_GAME, "mode=tour level=2");
    for (int lives = 3; lives > 0; lives--) {
        assert_shows(label("Lives %d", lives).text);
        assert_shows("level 2 of 15");
        scene_press(KEYCODE_UP);
        scene_wait(20000);
        assert_shows(lives > 1 ? "Next life" : "New game");
        scene_type(lives > 1 ? "\r" : "");
    }
    const Match *match = match_in_play(app);
    ck_assert_int_eq(match_status(match)->outcome, LOST);
    ck_assert_int_eq(profile_stars(app->store, &SNAKE_GAME, "tour").total, 0);
    assert_contains(shell("wend replay --check ~/.local/state/wend/scores/tables/*/*").out,
                    "result=lost");
    Match *again = match_restart(match);
    ck_assert_int_eq(match_status(again)->level, 2);
    match_free(again);
}
END_TEST

START_TEST(deal_prints_any_level_and_names_the_last) {
    assert_contains(shell("wend link deal --mode journey --level 17").out, "shift: down\n");
    ck_assert_int_eq(shell("wend link deal --mode journey --level 48 | wend link solve").status, 0);
    assert_contains(shell("wend link deal --mode journey --level 49").err,
                    "no level 49; the last is 48");
    assert_contains(shell("wend link deal --level 2").err, "the last is 1");
    assert_contains(shell("SSH_ORIGINAL_COMMAND='link --mode journey --level 49' wend host --dir "
                          "~/h --player Ann")
                        .err,
                    "the last is 48");
    sandbox_write("mode", "[level 1]\npar: soon\n");
    assert_contains(shell("cd; wend link deal --mode mode").err, "mode:2: par cannot be 'soon'");
}
END_TEST

TEST_MAIN("journey", each_chapter_is_harder_than_the_last_and_every_level_can_be_cleared,
          no_level_brings_in_more_than_one_new_rule,
          a_result_says_what_more_stars_take_and_when_the_map_ends,
          the_menu_points_a_newcomer_to_the_journey_and_then_keeps_to_it,
          the_scores_list_levels_in_order_and_open_on_the_furthest,
          a_dialog_waits_for_the_snakes_celebration, a_cleared_level_opens_the_next_and_leads_to_it,
          the_map_can_be_walked_to_its_end_by_keys_or_by_mouse,
          stars_follow_the_time_and_are_never_lost,
          help_or_other_rules_leave_one_star_and_the_pilot_earns_none,
          a_race_earns_no_stars_when_it_is_played_alone,
          a_campaign_level_is_practised_as_it_is_in_the_whole_game,
          only_comparable_games_share_a_table, the_tour_goes_on_until_its_lives_are_spent,
          deal_prints_any_level_and_names_the_last)

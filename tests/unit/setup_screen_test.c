#include <string.h>

#include "support/scene.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"

#define SETTINGS ".config/wend/settings"

static App *app;

static void click(const char *text) {
    app_clicked(app, scene_find(text));
}

static void set_up(const char *game) {
    app = scene_open();
    menu_open(app);
    click(game);
}

static const char *saved_rules(void) {
    scene_type("q");
    return shell("cat ~/.local/state/wend/saves/*.wend").out;
}

static uint64_t screen_digest(void) {
    const Canvas *canvas = scene_canvas();
    uint64_t digest = 0;
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
        Cell cell = canvas->cells[i];
        digest = scramble(digest + (uint64_t)(cell.glyph + 999 * cell.style.ground));
    }
    return digest;
}

START_TEST(enter_starts_at_once_and_leaving_leads_to_the_menu) {
    set_up("Link");
    assert_shows("Difficulty");
    scene_type("\r");
    assert_shows("Score 0");
    scene_type("q");
    assert_shows("Daily game");
}
END_TEST

START_TEST(the_preview_moves_after_a_change_and_then_rests) {
    static const char *const games[] = {"Link", "Snake"};
    for (int game = 0; game < COUNT_OF(games); game++) {
        set_up(games[game]);
        for (int mode = 0; mode < 7; mode++) {
            uint64_t before = screen_digest();
            ck_assert_int_gt(scene_wait(2500), 0);
            ck_assert(screen_digest() != before);
            scene_wait(5000);
            ck_assert_int_eq(scene_wait(60000), 0);
            scene_type("l");
        }
    }
    ck_assert_str_eq(shell("find ~ -path '*/wend/*'").out, "");
}
END_TEST

START_TEST(every_value_of_every_field_makes_a_game) {
    static const char *const games[] = {"Link", "Snake"};
    for (int game = 0; game < COUNT_OF(games); game++) {
        set_up(games[game]);
        scene_type("j");
        while (strstr(scene_text(), "‹ classic ›") == NULL) {
            for (int value = 0; value < 16; value++) {
                scene_type("l");
                assert_shows(game == 0 ? "open links" : "steps a second");
            }
            scene_type("xj");
        }
    }
}
END_TEST

START_TEST(speeds_have_names_and_numbers_still_work) {
    set_up("Snake");
    scene_type("jll");
    assert_shows("‹ slow ›");
    scene_type("llllllll");
    assert_shows("‹ furious ›");
    assert_shows("22.2 steps a second");
    ck_assert(table_of(match_setup(scene_match(&SNAKE_GAME, "speed=Steady"))) ==
              table_of(match_setup(scene_match(&SNAKE_GAME, "speed=100"))));

    sandbox_write(SETTINGS, "snake.speed: 83\n");
    set_up("Snake");
    scene_type("jl");
    assert_shows("‹ fast ›");
    scene_type("h");
    assert_shows("‹ 83 ›");
}
END_TEST

START_TEST(a_rule_lasts_for_the_visit_and_a_look_is_a_setting) {
    set_up("Link");
    click("Tiles");
    click("mahjong");
    click("Difficulty");
    click("hard");
    scene_type("q\r");
    assert_shows("hard");
    ck_assert_str_eq(strstr(file_text(sandbox_path(SETTINGS).text), "link."),
                     "link.tiles: mahjong\n");
    click("Start the game");
    scene_type("x");
    assert_contains(saved_rules(), "difficulty: hard");
    menu_open(scene_open());
    scene_type("j\r");
    assert_hides("hard");
    assert_shows("mahjong");
}
END_TEST

START_TEST(a_choice_that_another_overrides_says_so) {
    set_up("Link");
    click("Size");
    click("10x6");
    click("Layout");
    click("heart");
    scene_type("jl");
    assert_shows("Layout overrides this");
    scene_type("kx");
    assert_shows("tiles: 60");

    scene_press(KEYCODE_HOME);
    click("campaign");
    assert_shows("16x9");
    click("Shift");
    assert_shows("each level has its own");

    scene_press(KEYCODE_HOME);
    click("heroes");
    click("Tiles");
    assert_shows("The mode overrides this");

    set_up("Snake");
    click("tour");
    click("Maze");
    assert_shows("each level has its own");
    click("Size");
    assert_shows("Maze overrides this");
}
END_TEST

START_TEST(a_new_mode_keeps_the_choices_that_it_is_silent_on) {
    set_up("Link");
    click("Difficulty");
    click("hard");
    click("Time");
    click("600");
    scene_press(KEYCODE_HOME);
    click("quick");
    assert_shows("hard");
    assert_shows(" 100 ");
}
END_TEST

START_TEST(a_round_offers_its_rivals_and_hides_what_does_not_apply) {
    set_up("Snake");
    assert_hides("Rivals");
    click("duel");
    assert_hides("Maze");
    click("Skill");
    click("champion");
    click("Speed");
    assert_hides("rising");

    scene_press(KEYCODE_HOME);
    click("arena");
    assert_shows("Time");
    click("Rivals");
    scene_type("llllllll");
    assert_shows("‹ 5 ›");
    scene_type("?");
    assert_shows("most points wins");
}
END_TEST

START_TEST(it_works_on_the_smallest_screen) {
    set_up("Link");
    app_resize(app, (Size){SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN});
    assert_hides("open links");
    scene_type("l");
    click("Start the game");
    assert_shows("p pause");
}
END_TEST

TEST_MAIN("setup_screen", enter_starts_at_once_and_leaving_leads_to_the_menu,
          the_preview_moves_after_a_change_and_then_rests, every_value_of_every_field_makes_a_game,
          speeds_have_names_and_numbers_still_work,
          a_rule_lasts_for_the_visit_and_a_look_is_a_setting,
          a_choice_that_another_overrides_says_so,
          a_new_mode_keeps_the_choices_that_it_is_silent_on,
          a_round_offers_its_rivals_and_hides_what_does_not_apply, it_works_on_the_smallest_screen)

#include <stdlib.h>
#include <string.h>

#include "support/scene.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"

static void choose(App *app, const char *item) {
    app_clicked(app, scene_find(item));
}

START_TEST(every_mode_fits_80x23_in_every_look) {
    static const char *const looks[] = {"", "color: off\n", "ascii: on\n"};
    for (const BuiltIn *file = BUILT_INS; file->name != NULL; file++) {
        for (int i = 0; i < COUNT_OF(looks) && strstr(file->kind, "-modes") != NULL; i++) {
            sandbox_write(".config/wend/settings", looks[i]);
            App *app = scene_play(file->kind[0] == 'l' ? &LINK_GAME : &SNAKE_GAME,
                                  label("mode=%s", file->name).text);
            app->size = (Size){80, 23};
            assert_hides("Too small");
            assert_shows("? help");
            ck_assert(i < 2 || strchr(scene_crop((Rect){0, 0, 80, 22}), '?') == NULL);
        }
    }
}
END_TEST

START_TEST(a_game_that_no_longer_fits_pauses_and_names_its_size) {
    App *app = scene_play(&LINK_GAME, "");
    app_resize(app, (Size){30, 10});
    assert_shows("needs 43x14");
    app_resize(app, (Size){80, 24});
    assert_shows("Paused");
}
END_TEST

START_TEST(the_menu_opens_on_continue_and_all_is_as_it_was) {
    scene_play_board("a a b b c c", "");
    scene_type("1a1b1c1du");
    scene_wait(61000);
    scene_type("q");
    menu_open(scene_open());
    assert_shows("Score 10 · 1:01");
    ck_assert_int_eq(scene_wait(60000), 0);
    scene_type("\r");
    assert_shows("Paused");
    scene_type("pU");
    assert_shows("Score 30");
    assert_shows("1:01");
    scene_type("q");
    assert_shows("Watch the pilot");
}
END_TEST

START_TEST(another_game_never_replaces_an_unfinished_one) {
    scene_play_board("a a b b", "");
    scene_type("1a1bnnnr1c1dq");
    App *app = scene_open();
    menu_open(app);
    choose(app, "Saved games");
    ck_assert_str_eq(shell("ls ~/.local/state/wend/saves | wc -l").out, "2\n");
    scene_type("xjx");
    ck_assert_str_eq(shell("ls ~/.local/state/wend/saves | wc -l").out, "2\n");
    scene_type("xxx");
    assert_shows("No game is waiting");
}
END_TEST

START_TEST(a_score_has_its_replay_with_steps_and_seeking) {
    scene_play_board("a a b b c c", "");
    for (int i = 0; i < 3; i++) {
        scene_wait(10000);
        scene_type(label("1%c1%c", 'a' + 2 * i, 'b' + 2 * i).text);
    }
    App *app = scene_open();
    menu_open(app);
    choose(app, "Scores");
    assert_shows("tester");
    scene_type("\r");
    scene_wait(10000);
    assert_shows("Left 4");
    scene_type(".");
    assert_shows("Left 2");
    scene_wait(2000); /* the link's effects */
    ck_assert_int_le(scene_wait(60000), 2);
    scene_type(",,");
    assert_shows("Left 6");
    scene_type("5");
    assert_shows("0:15 / 0:30");
    scene_type("+p");
    scene_wait(7500);
    assert_shows("Board cleared");
}
END_TEST

START_TEST(the_next_level_waits_to_be_asked_for) {
    scene_play(&LINK_GAME, "size=2x1 levels=2");
    scene_type("1a1b");
    scene_wait(1000);
    assert_shows("Level 1 of 2 cleared");
    scene_type("q");
    scene_resume();
    scene_type("p");
    scene_wait(1000);
    scene_type("\r");
    assert_shows("level 2 of 2");
}
END_TEST

START_TEST(a_finished_game_leaves_no_save_behind) {
    scene_play_board("a a", "");
    scene_type("1a1b");
    scene_wait(5000);
    scene_type("?qq");
    ck_assert_str_eq(shell("ls ~/.local/state/wend/saves").out, "");
}
END_TEST

START_TEST(a_resumed_game_deals_again_under_the_same_options) {
    scene_play(&LINK_GAME, "mode=quick size=4x2");
    scene_type("1a");
    scene_resume();
    scene_type("n");
    assert_shows("The game that you left is saved");
}
END_TEST

START_TEST(a_name_typed_backwards_does_not_restart_the_board) {
    scene_play_board("a a b b", "");
    scene_type("1a1br");
    assert_shows("Leave this game?");
    scene_type("1r2n\r");
    assert_shows("Left 2");
    scene_type("rr");
    assert_shows("Left 4");
}
END_TEST

START_TEST(a_deserted_game_pauses) {
    scene_play_board("a a", "");
    scene_wait(601000);
    assert_shows("Paused");
}
END_TEST

START_TEST(random_keys_clicks_and_sizes_never_break_it) {
    static const char keys[] = "hjklhjkl\r\r\r\r \t\033p?nrouUixv+-.,123abc";
    Rng rng = rng_stream(7, 0);
    sandbox_write(".config/wend/settings", "snake.effort: 1\n");
    App *app = scene_open();
    for (int i = 0; i < 4000; i++) {
        if (app->top == NULL || i % 100 == 0) {
            app_quit(app);
            menu_open(app);
        }
        int roll = rng_below(&rng, 40);
        if (roll == 0) {
            app_resize(app, (Size){1 + rng_below(&rng, 130), 1 + rng_below(&rng, 50)});
        } else if (roll < 4) {
            app_resize(app, (Size){40 + 20 * roll, 10 + 7 * roll});
        } else if (roll < 8) {
            app_clicked(app, (Point){rng_below(&rng, 100), rng_below(&rng, 30)});
        } else {
            scene_press(roll == 8 ? 'q' : keys[rng_below(&rng, (int)strlen(keys))]);
        }
        scene_wait(rng_below(&rng, 100));
        const Canvas *canvas = scene_canvas();
        for (int y = 0; y < canvas->size.height; y++) {
            ck_assert(canvas_glyph(canvas, (Point){0, y}) != WIDE_TAIL);
        }
    }
    app_quit(app);
    ck_assert_str_eq(
        shell(
            "for f in $(find ~/.local/state/wend -name '*.wend'); do wend replay --check $f; done")
            .err,
        "");
}
END_TEST

TEST_MAIN("screens", a_name_typed_backwards_does_not_restart_the_board,
          every_mode_fits_80x23_in_every_look, a_game_that_no_longer_fits_pauses_and_names_its_size,
          the_menu_opens_on_continue_and_all_is_as_it_was,
          another_game_never_replaces_an_unfinished_one,
          a_score_has_its_replay_with_steps_and_seeking, the_next_level_waits_to_be_asked_for,
          a_finished_game_leaves_no_save_behind, a_resumed_game_deals_again_under_the_same_options,
          a_deserted_game_pauses, random_keys_clicks_and_sizes_never_break_it)

/* A clean score needs a game that the player could not have seen before. */
#include <string.h>

#include "support/clearing.h"
#include "support/scene.h"
#include "support/setups.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"
#include "wend/store/daily.h"
#include "wend/store/profile.h"
#include "wend/store/save.h"

#define SMALL "size=4x1 faces=1 "

/* Clears what is left of a row of four, and says whether that was marked. */
static bool wins_marked(void) {
    scene_type("1a1b1c1d");
    scene_wait(1000);
    assert_shows("Board cleared");
    return strstr(scene_text(), "Assisted") != NULL;
}

START_TEST(a_seed_or_a_board_marks_a_game_and_a_new_deal_does_not) {
    scene_play(&LINK_GAME, SMALL "seed=any");
    ck_assert(!wins_marked());
    scene_play(&LINK_GAME, SMALL "seed=5");
    ck_assert(wins_marked());
    scene_type("n");
    ck_assert(!wins_marked());
    scene_play_board("a a b b", "seed=any");
    ck_assert(wins_marked());
    scene_type("n");
    ck_assert(wins_marked());
}
END_TEST

START_TEST(a_save_is_marked_once_its_game_has_been_studied) {
    for (int by_replay = 0; by_replay <= 1; by_replay++) {
        scene_play(&LINK_GAME, SMALL "seed=any");
        scene_type(by_replay ? "1a1bq" : "1a1brrq");
        if (by_replay) {
            App *app = scene_open();
            Error error = {0};
            shell("cp ~/.local/state/wend/saves/*.wend ~/copy");
            replay_open(app, record_file_load(&GAMES, sandbox_path("copy").text, &error).match);
            scene_wait(1);
        }
        scene_resume();
        scene_type("p");
        ck_assert(wins_marked());
    }
}
END_TEST

START_TEST(a_save_is_marked_once_its_board_has_been_dealt) {
    App *app = scene_play(&LINK_GAME, SMALL "seed=any");
    unsigned long long seed = match_setup(match_in_play(app))->seed;
    scene_type("1a1bq");
    shell("wend link deal --size 4x1 --seed %llu --count 3", seed - 2);
    scene_resume();
    scene_type("p");
    ck_assert(wins_marked());
}
END_TEST

START_TEST(an_open_game_is_marked_when_another_terminal_shows_it) {
    App *app = scene_play(&LINK_GAME, SMALL "seed=any");
    scene_type("1a1b");
    shell("wend link deal --seed %llu", (unsigned long long)match_setup(match_in_play(app))->seed);
    scene_wait(1);
    ck_assert(wins_marked());

    scene_play(&LINK_GAME, SMALL "seed=daily"); /* it has no save yet */
    shell("wend link deal --daily");
    scene_wait(1);
    ck_assert(wins_marked());
}
END_TEST

START_TEST(a_replay_put_among_the_saves_is_marked) {
    App *app = scene_play(&LINK_GAME, SMALL "seed=any");
    Path record = sandbox_path("record");
    app->recording.path = record.text;
    scene_type("1a1bq");
    shell("cd ~/.local/state/wend/saves; rm *; cp ~/record a.wend");
    scene_resume();
    scene_type("p");
    ck_assert(wins_marked());
}
END_TEST

START_TEST(a_daily_game_is_tried_once_it_has_been_shown_in_any_way) {
    const char *const ways[] = {
        "true",
        "wend link deal --daily",
        "wend link deal --size 2x2 --seed \"$(cat ~/seed)\"",
    };
    sandbox_write("seed",
                  label("%d", (int)match_setup(scene_match(&LINK_GAME, "seed=daily"))->seed).text);
    for (int i = 0; i < COUNT_OF(ways); i++) {
        shell("rm -r ~/.local; wend snake simulate --daily --size 4x4; %s", ways[i]);
        scene_play(&LINK_GAME, SMALL "seed=daily");
        ck_assert_int_eq(wins_marked(), i > 0);
    }
    shell("rm -r ~/.local");
    scene_play(&LINK_GAME, "seed=daily");
    scene_play(&LINK_GAME, SMALL "seed=daily");
    ck_assert(wins_marked());
}
END_TEST

START_TEST(the_menu_goes_on_with_the_days_clean_try) {
    scene_play(&LINK_GAME, SMALL "seed=daily");
    scene_type("1a1bq");
    App *app = scene_open();
    menu_open(app);
    app_clicked(app, scene_find("Daily game"));
    scene_type("p");
    ck_assert(!wins_marked());
}
END_TEST

static uint64_t hosted_seed(const char *player, const Game *game) {
    Setup setup = {.game = game};
    Error error = {0};
    ck_assert(daily_choose(scene_open_hosted(player)->store, &setup, &error));
    return setup.seed;
}

START_TEST(each_host_draws_its_own_daily_games) {
    uint64_t seed = hosted_seed("ann", &LINK_GAME);
    ck_assert_uint_eq(hosted_seed("bob", &LINK_GAME), seed);
    ck_assert_uint_ne(hosted_seed("bob", &SNAKE_GAME), seed);
    shell("rm -r ~/server");
    ck_assert_uint_ne(hosted_seed("ann", &LINK_GAME), seed);
}
END_TEST

static bool bob_is_shown(uint64_t seed) {
    Label digits = label("%llu", (unsigned long long)seed);
    bool is_printed =
        strstr(
            shell("SSH_ORIGINAL_COMMAND='scores --all' wend host --dir ~/server --player bob").out,
            digits.text) != NULL;
    scores_open(scene_open_hosted("bob"));
    assert_shows("ann");
    ck_assert_int_eq(strstr(scene_text(), digits.text) != NULL, is_printed);
    scene_type("\r");
    ck_assert_int_eq(strstr(scene_text(), "once you have played it") == NULL, is_printed);
    return is_printed;
}

START_TEST(a_host_hides_the_days_seed_and_replays_until_the_try_is_over) {
    uint64_t seed = hosted_seed("ann", &LINK_GAME);
    scene_start(&LINK_GAME, SMALL "seed=daily");
    ck_assert(!wins_marked());
    ck_assert(!bob_is_shown(seed));

    scene_open_hosted("bob");
    scene_start(&LINK_GAME, SMALL "seed=daily");
    assert_contains(shell("SSH_ORIGINAL_COMMAND=scores wend host --dir ~/server --player bob").out,
                    " -  won");
    scene_type("1a1bq");
    ck_assert(!bob_is_shown(seed));

    Error error = {0};
    ck_assert(play_resume(scene_open_hosted("bob"), NULL, NULL, &error));
    scene_type("p");
    ck_assert(!wins_marked());
    ck_assert(bob_is_shown(seed));
}
END_TEST

START_TEST(the_days_seed_stays_hidden_when_it_is_played_again) {
    uint64_t seed = hosted_seed("ann", &LINK_GAME);
    scene_start(&LINK_GAME, SMALL "seed=daily");
    ck_assert(!wins_marked());
    App *app = scene_open_hosted("ann");
    scores_open(app);
    scene_type("g");
    ck_assert(wins_marked());
    Request request = scene_request(&LINK_GAME, "size=4x1 faces=1 turns=3");
    request.seed = seed;
    ck_assert(play_new(scene_open_hosted("ann"), &request, &(Error){0}));
    scene_wait(1);
    ck_assert(wins_marked());
    ck_assert(!bob_is_shown(seed));
}
END_TEST

START_TEST(a_hosted_try_that_is_left_for_another_day_is_marked_and_keeps_no_streak) {
    App *app = scene_open_hosted("ann");
    Request request = scene_request(&LINK_GAME, SMALL "seed=daily");
    Setup setup;
    ck_assert(request_resolve(&request, app->store, &setup, &(Error){0}));
    strcpy(setup.daily, "2026-01-01");
    Match *match = built_in_match(&setup);
    Save *save = save_new(app->store, &(Error){0});
    ck_assert(save_put_down(save, match));
    save_close(save);
    match_free(match);
    ck_assert(play_resume(app, NULL, NULL, &(Error){0}));
    scene_wait(1);
    scene_type("p");
    ck_assert(wins_marked());
    ck_assert_int_eq(profile_streak(app->store, "2026-01-01").days, 0);
}
END_TEST

START_TEST(the_menu_and_the_line_to_paste_tell_the_truth_about_a_daily_game) {
    scene_play(&LINK_GAME, "seed=daily");
    menu_open(scene_open());
    scene_wait(1);
    assert_shows("Link · tried");
    App *app = scene_play(&LINK_GAME, SMALL "seed=daily");
    ck_assert(wins_marked());
    assert_contains(app->parting_words[0].text, "other rules)");
    app = scene_play(&SNAKE_GAME, "seed=daily");
    scene_type("w");
    scene_wait(3600000);
    assert_contains(app->parting_words[1].text, "score");
    ck_assert_ptr_null(strchr(app->parting_words[1].text, '('));
}
END_TEST

TEST_MAIN("fair scores", a_save_is_marked_once_its_board_has_been_dealt,
          an_open_game_is_marked_when_another_terminal_shows_it,
          the_days_seed_stays_hidden_when_it_is_played_again,
          a_hosted_try_that_is_left_for_another_day_is_marked_and_keeps_no_streak,
          the_menu_and_the_line_to_paste_tell_the_truth_about_a_daily_game,
          a_seed_or_a_board_marks_a_game_and_a_new_deal_does_not,
          a_save_is_marked_once_its_game_has_been_studied, a_replay_put_among_the_saves_is_marked,
          a_daily_game_is_tried_once_it_has_been_shown_in_any_way,
          the_menu_goes_on_with_the_days_clean_try, each_host_draws_its_own_daily_games,
          a_host_hides_the_days_seed_and_replays_until_the_try_is_over)

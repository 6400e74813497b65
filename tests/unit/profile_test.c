/* The profile, and what the daily games add to it. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/clearing.h"
#include "support/party.h"
#include "wend/engine/mode.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"
#include "wend/store/clock.h"
#include "wend/store/daily.h"
#include "wend/store/profile.h"

#define STATE ".local/state/wend/"

/* A zeroed one if that mode has not been played. */
static ModeTally tally_of(Store *store, const char *mode) {
    TallyList list = profile_tallies(store);
    ModeTally found = {0};
    for (int i = 0; i < list.count; i++) {
        found = strcmp(list.items[i].mode, mode) == 0 ? list.items[i] : found;
    }
    free(list.items);
    return found;
}

START_TEST(a_finished_game_counts_once_and_is_charted) {
    App *app = scene_play(&LINK_GAME, "size=4x2");
    clear_board(app, 0);
    ModeTally tally = tally_of(app->store, "classic");
    ck_assert(tally.played == 1 && tally.won == 1);
    ck_assert_int_eq(tally_recent(&tally, 0), match_status(match_in_play(app))->score);
    profile_add_game(app->store, match_in_play(app), 0, 7);
    profile_add_game(app->store, match_in_play(app), 0, 7);
    ck_assert_int_eq(tally_of(app->store, "classic").played, 2);
    scores_open(app);
    app_clicked(app, scene_find("Profile"));
    assert_shows("Recent scores: Link · classic");
    assert_shows("█");
}
END_TEST

START_TEST(terminals_that_write_at_once_lose_nothing) {
    enum { TERMINALS = 12, GAMES_EACH = 5 };
    const Match *match = scene_match(&LINK_GAME, "mode=journey");
    Store *store = scene_open()->store;
    for (int i = 0; i < TERMINALS; i++) {
        if (fork() == 0) {
            for (int game = 0; game < GAMES_EACH; game++) {
                profile_add_game(store, match, 0, (uint32_t)(i * GAMES_EACH + game));
            }
            profile_add_stars(store, match, i == 0 ? 3 : 1);
            _exit(0);
        }
    }
    while (wait(NULL) > 0) {
    }
    ck_assert_int_eq(tally_of(store, "journey").played, (intmax_t)TERMINALS * GAMES_EACH);
    ck_assert_int_eq(profile_stars(store, &LINK_GAME, "journey").total, 3);
}
END_TEST

START_TEST(a_torn_or_damaged_line_costs_only_itself) {
    sandbox_write(STATE "profile/games",
                  "link quick won 10 1 end\r\nchess x won 1 2 end\nend\nlink quick won 2");
    shell("head -c 50 /dev/zero >>~/" STATE "profile/games");
    const Match *match = scene_match(&LINK_GAME, "mode=quick");
    Store *store = scene_open()->store;
    profile_add_game(store, match, 0, 3);
    ck_assert_int_eq(tally_of(store, "quick").played, 2);
}
END_TEST

START_TEST(a_host_bounds_each_log) {
    const Match *match = scene_match(&LINK_GAME, "mode=quick");
    Store *store = scene_open_hosted("Ann")->store;
    store->quota.profile_log_bytes = 100;
    for (uint32_t game = 0; game < 20; game++) {
        profile_add_game(store, match, 0, game);
    }
    ck_assert_int_lt(file_size(path_join(store->profile.text, "games").text), 150);
    ck_assert_int_gt(tally_of(store, "quick").played, 0);
}
END_TEST

START_TEST(scores_from_before_profiles_count_once_and_only_for_their_player) {
    shell("for to in " STATE "scores server/scores; do mkdir -p ~/$to; cp "
          "tests/golden/link-campaign.wend tests/golden/snake-tour.wend ~/$to; "
          "sed '3a\\\ndaily: 2026-12-24' tests/golden/link-quick.wend >~/$to/day.wend; done");
    for (int visit = 0; visit < 3; visit++) {
        Store *store = (visit < 2 ? scene_open() : scene_open_hosted("tester"))->store;
        ck_assert_int_eq(tally_of(store, "campaign").won, 1);
        ck_assert_int_eq(tally_of(store, "tour").played, 0); /* the pilot's */
        ck_assert_int_eq(profile_stars(store, &LINK_GAME, "campaign").total, 11);
        ck_assert_int_eq(profile_streak(store, "2026-12-25").days, 1);
    }
    ck_assert_int_eq(tally_of(scene_open_hosted("Ann")->store, "campaign").played, 0);
}
END_TEST

START_TEST(a_full_disk_puts_off_the_counting_of_old_scores) {
    shell("mkdir -p ~/" STATE "scores; cp tests/golden/link-campaign.wend ~/" STATE "scores");
    const Match *match = scene_match(&LINK_GAME, "mode=quick");
    Store *store = scene_open()->store;
    if (fork() == 0) {
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){0, 0});
        profile_add_game(store, match, 0, 1);
        _exit(0);
    }
    wait(NULL);
    ck_assert_int_eq(tally_of(store, "campaign").won, 1);
    ck_assert_int_eq(profile_stars(store, &LINK_GAME, "campaign").total, 11);
}
END_TEST

START_TEST(a_file_earns_no_stars_for_the_built_in_mode_of_its_name) {
    sandbox_write("journey", "levels: 1\n[level 1]\nsize: 2x1\n[level 2]\nsize: 2x1\n");
    Path mode = sandbox_path("journey");
    App *app = scene_play(&LINK_GAME, label("seed=any mode=%s", mode.text).text);
    clear_board(app, 0);
    ck_assert_int_eq(profile_stars(app->store, &LINK_GAME, mode.text).total, 3);
    ck_assert_int_eq(profile_stars(app->store, &LINK_GAME, "journey").total, 0);
}
END_TEST

START_TEST(a_round_counts_for_each_who_sat_in_it_and_shows_a_rating) {
    App *players[2];
    party_start(PARTY_MODES[1], "", players, 2);
    party_finish(players[0]);
    scene_wait(100);
    for (int i = 0; i < COUNT_OF(players); i++) {
        ck_assert_int_eq(tally_of(players[i]->store, PARTY_MODES[1].name).played, 1);
    }
    scene_turn_to(players[0]);
    scores_open(players[0]);
    scene_type("\t\t");
    assert_shows("rating ");
}
END_TEST

START_TEST(a_streak_lasts_until_a_whole_day_is_missed) {
    sandbox_write(
        STATE "profile/days",
        "link daily 2024-02-28 end\nsnake daily 2024-02-29 end\nlink daily 2024-03-01 end\n"
        "link daily 2025-01-01 end\nlink daily 2024-12-31 end\nsnake daily 2024-12-31 end\n");
    Store *store = scene_open()->store;
    DailyStreak streak = profile_streak(store, "2025-01-01");
    ck_assert(streak.days == 2 && streak.longest == 3 && streak.has_played[0] &&
              !streak.has_played[1]);
    ck_assert_int_eq(profile_streak(store, "2025-01-02").days, 2);
    ck_assert_int_eq(profile_streak(store, "2025-01-03").days, 0);
    ck_assert_int_eq(date_day_number(span_of("1970-01-01")), 0);
    ck_assert_int_eq(date_day_number(span_of("2000-03-01")), 11017);
}
END_TEST

START_TEST(every_days_game_can_be_played_and_differs_from_the_last) {
    Library *library = &scene_open()->store->catalogue.library;
    for (int i = 0; i < GAMES.count; i++) {
        uint64_t yesterdays = 0;
        for (int day = 0; day < 5 * 31; day++) {
            Setup setup = {.game = GAMES.entries[i].game, .seed = (uint64_t)day};
            Error error = {0};
            options_init(&setup.options, setup.game->options);
            daily_vary(&setup.options, setup.game,
                       label("2027-%02d-%02d", 1 + 2 * (day / 31), 1 + day % 31).text);
            Match *match = setup_resolve(&setup, library, &error)
                               ? match_begin(&setup, library, &error)
                               : NULL;
            ck_assert_msg(match != NULL, "%s", error.text);
            match_free(match);
            ck_assert_int_ge(options_find_shape(&setup.options), 0);
            ck_assert_uint_ne(table_of(&setup), yesterdays);
            yesterdays = table_of(&setup);
        }
    }
    ck_assert_int_lt(
        options_find_shape(match_options(scene_match(&LINK_GAME, "seed=daily mode=quick"))), 0);
}
END_TEST

START_TEST(the_menu_tells_of_the_daily_game_and_its_result_can_be_pasted) {
    App *app = scene_open();
    menu_open(app);
    assert_shows("Link · new");
    app = scene_play(&LINK_GAME, "seed=daily");
    clear_board(app, 61000);
    Label line = label("Wend Link %s: score %d in 1:01, 1-day streak", date_today_utc().text,
                       match_status(match_in_play(app))->score);
    assert_shows(line.text);
    ck_assert_str_eq(app->parting_words[0].text, line.text);
    app = scene_open();
    menu_open(app);
    assert_shows("paths · 1-day streak");
    app_clicked(app, scene_find("Link · played"));
    assert_shows("Link · played");
    assert_shows("place 1 of 1 · 1-day streak");
    scene_type("l");
    assert_shows("Snake · new");
}
END_TEST

TEST_MAIN("profile", a_finished_game_counts_once_and_is_charted,
          terminals_that_write_at_once_lose_nothing, a_torn_or_damaged_line_costs_only_itself,
          a_host_bounds_each_log, scores_from_before_profiles_count_once_and_only_for_their_player,
          a_full_disk_puts_off_the_counting_of_old_scores,
          a_file_earns_no_stars_for_the_built_in_mode_of_its_name,
          a_round_counts_for_each_who_sat_in_it_and_shows_a_rating,
          a_streak_lasts_until_a_whole_day_is_missed,
          every_days_game_can_be_played_and_differs_from_the_last,
          the_menu_tells_of_the_daily_game_and_its_result_can_be_pasted)

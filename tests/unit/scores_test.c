#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/scene.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"
#include "wend/store/clock.h"

#define SCORES "~/.local/state/wend/scores"

/* A won game of one pair. The longer it took, the less it scores. */
static Match *won_game(const char *player, int seconds, const char *options, unsigned marks) {
    sandbox_enter();
    setenv("LOGNAME", player, 1);
    Match *match = scene_match(&LINK_GAME, label("size=2x1 %s", options).text);
    match_mark(match, marks);
    match_advance(match, (Millis)seconds * 1000);
    match_play(match, 0, span_of("1a-1b"));
    return match;
}

static Standing finish(Store *store, const Match *match) {
    return scores_enter(store, match, (uint32_t)fresh_number());
}

static Standing enter_score(const char *player, int seconds, unsigned marks) {
    const Match *match = won_game(player, seconds, "", marks);
    return finish(scene_open()->store, match);
}

static int count_lines(const char *command) {
    return (int)strtol(shell("%s | wc -l", command).out, NULL, 10);
}

static uint64_t table_for(const Game *game, const char *options) {
    return table_of(match_setup(scene_match(game, options)));
}

START_TEST(an_assisted_game_never_outranks_a_clean_one) {
    ck_assert_int_eq(enter_score("ann", 0, MARK_HINTS).rank, 1);
    ck_assert_int_eq(enter_score("bob", 6, 0).rank, 1);
    Standing standing = enter_score("bob", 2, 0);
    ck_assert_int_eq(standing.rank, 1);
    ck_assert_int_eq(standing.count, 3);
    ck_assert_int_eq(standing.best_before, 10 + 2 * 2);
    ck_assert_int_eq(standing.fastest_before, 6000);
    ck_assert_int_eq(enter_score("ann", 1, 0).best_before, -1);
}
END_TEST

START_TEST(each_set_of_rules_has_its_own_table) {
    uint64_t classic = table_for(&LINK_GAME, "");
    ck_assert_uint_eq(table_for(&LINK_GAME, "mode=CLASSIC size=18X8 tiles=hanzi seed=9"), classic);
    ck_assert_uint_ne(table_for(&LINK_GAME, "turns=3"), classic);
    ck_assert_uint_ne(table_for(&LINK_GAME, "mode=large"), classic);
    ck_assert_uint_ne(table_for(&LINK_GAME, "seed=daily"), classic);
}
END_TEST

START_TEST(a_file_chooses_the_table_by_what_it_holds) {
    static const char *const files[][4] = {
        {"board", "a a b b\n", "a a b b\r\n\r\n", "a b b a\n"},
        {"layout", "oooo\n", "oooo\r\n", "oo..\n"},
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        uint64_t tables[3];
        for (int j = 0; j < COUNT_OF(tables); j++) {
            sandbox_write("file", files[i][1 + j]);
            tables[j] =
                table_for(&LINK_GAME, label("%s=%s", files[i][0], sandbox_path("file").text).text);
        }
        ck_assert_uint_eq(tables[0], tables[1]);
        ck_assert_uint_ne(tables[0], tables[2]);
    }
}
END_TEST

START_TEST(scores_of_format_1_move_unchanged_to_the_tables_of_their_modes) {
    shell("mkdir -p " SCORES
          "; cp tests/golden/link-campaign.wend tests/golden/snake-tour.wend " SCORES);
    assert_contains(shell("wend scores").out, "link campaign\n");
    assert_contains(shell("wend scores").out, "snake tour (lives 1)\n");
    ck_assert_int_eq(
        shell("cmp tests/golden/link-campaign.wend " SCORES "/tables/*/44720-*").status, 0);
    Setup campaign = *match_setup(scene_match(&LINK_GAME, "mode=campaign"));
    ck_assert_int_eq(scores_to_beat(scene_open()->store, &campaign), 44720);
    Path tour = score_folder(scene_open()->store, "", table_for(&SNAKE_GAME, "mode=tour lives=1"));
    ck_assert_int_eq(count_lines(label("ls %s", tour.text).text), 1);
}
END_TEST

START_TEST(fifty_games_that_end_at_once_lose_no_score) {
    enum { PLAYERS = 50 };
    const Match *match = won_game("ann", 1, "", 0);
    Store *store = scene_open()->store;
    int gate[2];
    ck_assert_int_eq(pipe(gate), 0);
    for (int i = 0; i < PLAYERS; i++) {
        if (fork() == 0) {
            char nothing = 0;
            close(gate[1]);
            _exit(read(gate[0], &nothing, 1) != 0 || finish(store, match).rank == 0);
        }
    }
    close(gate[1]);
    for (int status = 0; wait(&status) > 0;) {
        ck_assert_int_eq(status, 0);
    }
    ck_assert_int_eq(count_lines("wend scores --all | grep ann"), PLAYERS);
    ck_assert_int_eq(count_lines("wend scores | grep ann"), 10);
    assert_contains(shell("wend scores").out, "and 40 more");
}
END_TEST

START_TEST(a_game_is_entered_once) {
    const Match *match = won_game("ann", 1, "", 0);
    scores_enter(scene_open()->store, match, 7);
    ck_assert_int_eq(scores_enter(scene_open()->store, match, 7).count, 1);
    ck_assert_int_eq(count_lines("wend scores | grep ann"), 1);
}
END_TEST

START_TEST(a_quota_drops_only_that_players_worst) {
    enter_score("bob", 7, 0);
    for (int seconds = 5; seconds > 0; seconds--) {
        const Match *match = won_game("ann", seconds, "", 0);
        Store *store = scene_open()->store;
        store->quota.scores_in_a_table = 2;
        finish(store, match);
    }
    ck_assert_str_eq(shell("wend scores | awk 'NR > 2 {print $2, $4}'").out,
                     "ann 0:01\nann 0:02\nbob 0:07\n");
}
END_TEST

static Standing enter_hosted(int table, int seconds, int64_t best_bytes) {
    const Match *match = won_game("ann", seconds, label("hints=%d", table).text, 0);
    Store *store = scene_open_hosted("ann")->store;
    store->quota.lesser_scores = 2;
    store->quota.best_bytes = best_bytes;
    return finish(store, match);
}

START_TEST(a_hosted_players_best_in_a_table_is_never_dropped) {
    enum { TABLES = 6, ROOM = TABLES * 4096 };
    for (int i = 0; i < 2 * TABLES; i++) {
        enter_hosted(i / 2, 1 + i % 2, ROOM);
    }
    ck_assert_int_eq(enter_hosted(TABLES, 1, ROOM).rank, 0);
    ck_assert_int_eq(count_lines("ls ~/server/scores/tables/*/24-*"), TABLES);
    ck_assert_int_eq(count_lines("ls ~/server/scores/tables/*/22-*"), 2);
    ck_assert_int_eq(enter_hosted(0, 0, ROOM).rank, 1);
}
END_TEST

START_TEST(past_days_have_a_page_of_their_own) {
    enter_score("ann", 1, 0);
    shell("sed '3a\\\ndaily: 2026-12-24' tests/golden/link-quick.wend >" SCORES "/old.wend");
    ck_assert_ptr_null(strstr(shell("wend scores").out, "daily"));
    assert_contains(shell("wend scores --all").out, "link quick daily 2026-12-24\n");
    scores_open(scene_open());
    assert_shows("1 of 1");
    assert_hides("2026-12-24");
    scene_type("\t");
    assert_shows("daily 2026-12-24");
}
END_TEST

START_TEST(a_score_that_cannot_be_filed_waits_as_a_save) {
    sandbox_write(".local/state/wend/scores", "not a folder");
    scene_play_board("a a", "");
    scene_type("1a1b");
    shell("rm " SCORES);
    scene_resume();
    scene_type("p");
    ck_assert_int_eq(count_lines("wend scores | grep tester"), 1);
    ck_assert_int_eq(count_lines("ls ~/.local/state/wend/saves"), 0);
}
END_TEST

TEST_MAIN("scores", an_assisted_game_never_outranks_a_clean_one,
          each_set_of_rules_has_its_own_table, a_file_chooses_the_table_by_what_it_holds,
          scores_of_format_1_move_unchanged_to_the_tables_of_their_modes,
          fifty_games_that_end_at_once_lose_no_score, a_game_is_entered_once,
          a_quota_drops_only_that_players_worst, a_hosted_players_best_in_a_table_is_never_dropped,
          past_days_have_a_page_of_their_own, a_score_that_cannot_be_filed_waits_as_a_save)

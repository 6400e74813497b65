#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/scene.h"
#include "wend/link/rules.h"
#include "wend/store/scores.h"

#define SAVES ".local/state/wend/saves/"

/* A won game of one pair. The longer it took, the less it scores. */
static Match *won_game(const char *player, int seconds, bool assisted) {
    Match *match = scene_match(&LINK_GAME, "size=2x1 hints=0 time=off");
    span_copy(span_of(player), match->setup.player, sizeof match->setup.player);
    match_play(match, span_of(assisted ? "hint" : ""));
    match_advance(match, (Millis)seconds * 1000);
    match_play(match, span_of("1a-1b"));
    return match;
}

static Standing finish(Store *store, const Match *match) {
    Save save;
    Error error = {0};
    ck_assert(save_new(&save, store, &error));
    Standing standing = scores_enter(&save, match);
    save_close(&save);
    return standing;
}

static Standing enter_score(const char *player, int seconds, bool assisted) {
    const Match *match = won_game(player, seconds, assisted);
    return finish(scene_open()->store, match);
}

static int count_of(Shelf shelf) {
    free(shelf.items);
    return shelf.count;
}

START_TEST(an_assisted_game_never_outranks_a_clean_one) {
    ck_assert_int_eq(enter_score("ann", 0, true).rank, 1);
    ck_assert_int_eq(enter_score("bob", 6, false).rank, 1);
    Standing standing = enter_score("bob", 2, false);
    ck_assert_int_eq(standing.rank, 1);
    ck_assert_int_eq(standing.count, 3);
    ck_assert_int_eq(standing.best_before, 10 + 2 * 2);
    ck_assert_int_eq(standing.fastest_before, 6000);
    ck_assert_int_eq(enter_score("ann", 1, false).best_before, -1);
}
END_TEST

START_TEST(each_set_of_rules_has_its_own_table) {
    uint64_t classic = table_of(&scene_match(&LINK_GAME, "")->setup);
    ck_assert_uint_eq(
        table_of(&scene_match(&LINK_GAME, "mode=CLASSIC size=18X8 tiles=hanzi seed=9")->setup),
        classic);
    ck_assert_uint_ne(table_of(&scene_match(&LINK_GAME, "turns=3")->setup), classic);
    ck_assert_uint_ne(table_of(&scene_match(&LINK_GAME, "mode=large")->setup), classic);
    Setup daily = scene_match(&LINK_GAME, "")->setup;
    span_copy(span_of("2027-01-01"), daily.daily, sizeof daily.daily);
    ck_assert_uint_ne(table_of(&daily), classic);
}
END_TEST

START_TEST(fifty_games_that_end_at_once_lose_no_score) {
    enum { PLAYERS = 50 };
    const Match *match = won_game("ann", 1, false);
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
    ck_assert_int_eq(count_of(scores_list(store)), PLAYERS);
}
END_TEST

START_TEST(a_quota_drops_only_that_players_worst) {
    enter_score("bob", 7, false);
    for (int seconds = 5; seconds > 0; seconds--) {
        const Match *match = won_game("ann", seconds, false);
        Store *store = scene_open()->store;
        store->quota.scores_in_a_table = 2;
        finish(store, match);
    }
    Shelf shelf = scores_list(scene_open()->store);
    ck_assert_int_eq(shelf.count, 3);
    ck_assert_int_eq(shelf.items[1].clock, 2000);
    ck_assert_str_eq(shelf.items[2].player, "bob");
    free(shelf.items);
}
END_TEST

START_TEST(a_kill_at_any_moment_leaves_the_old_file_or_the_new) {
    enum { SIZE = 200000 };
    static char texts[2][SIZE + 1];
    memset(texts[0], 'a', SIZE);
    memset(texts[1], 'b', SIZE);
    sandbox_write("file", texts[0]);
    Path path = sandbox_path("file");
    for (int round = 0; round < 40; round++) {
        pid_t writer = fork();
        if (writer == 0) {
            for (int i = 0; file_replace(path.text, span_of(texts[i % 2])) == 0;) {
                i++;
            }
            _exit(1);
        }
        nanosleep(&(struct timespec){.tv_nsec = round * 97000L}, NULL);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        const char *found = file_text(path.text);
        ck_assert(strcmp(found, texts[0]) == 0 || strcmp(found, texts[1]) == 0);
    }
}
END_TEST

START_TEST(a_full_disk_leaves_the_old_file_whole) {
    sandbox_write("folder/file", "old");
    static char large[100000];
    memset(large, 'x', sizeof large);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof large / 2, usual.rlim_max});
    int cause = file_replace(sandbox_path("folder/file").text, (Span){large, sizeof large});
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert_int_eq(cause, EFBIG);
    ck_assert_str_eq(shell("cd ~/folder; ls -A; cat file").out, "file\nold");
}
END_TEST

START_TEST(with_nowhere_to_save_it_plays_and_says_so_once) {
    sandbox_write(".local", "a file where a folder should be");
    App *app = scene_play_board("a a b b c c", "");
    scene_type("1a1b");
    scene_wait(100);
    scene_type("p");
    scene_wait(1);
    assert_shows("cannot save");
    scene_wait(5000);
    scene_type("p1c1d");
    scene_wait(5000);
    scene_type("1e1f");
    scene_wait(1000);
    assert_hides("cannot save");
    assert_shows("Board cleared");
    app_quit(app);
    ck_assert_uint_eq(app->store->notices.length, 0);
}
END_TEST

START_TEST(a_damaged_file_is_set_aside_and_a_newer_one_left_alone) {
    sandbox_write(SAVES "new.wend", "wend: 99\n");
    for (int round = 0; round < 2; round++) {
        sandbox_write(SAVES "bad.wend", round == 0 ? "first" : "second");
        Store *store = scene_open()->store;
        ck_assert_int_eq(count_of(saves_list(store)), 0);
        assert_contains(buffer_text(&store->notices),
                        "bad.wend:1: this is not a Wend record; set aside");
        assert_contains(buffer_text(&store->notices), "new.wend:1: written by a newer version");
    }
    ck_assert_str_eq(shell("cd ~/" SAVES "; ls; cat bad* new*").out,
                     "bad.wend.damaged\nbad.wend.damaged2\nnew.wend\nfirstsecondwend: 99\n");
}
END_TEST

START_TEST(a_save_that_is_cut_gives_way_to_the_one_before) {
    scene_play_board("a a b b", "");
    scene_type("1a1bq");
    shell("cd ~/" SAVES "; sed '$d' *.wend > cut; touch -t 203701010000 cut; mv cut cut.wend");
    App *app = scene_open();
    Error error = {0};
    ck_assert(play_resume(app, NULL, NULL, &error));
    assert_contains(buffer_text(&app->store->notices),
                    "the record is cut short; set aside as cut.wend.damaged");
    assert_shows("Score 10");
}
END_TEST

START_TEST(a_score_that_cannot_be_filed_waits_as_a_save) {
    sandbox_write(".local/state/wend/scores", "not a folder");
    ck_assert_int_eq(enter_score("ann", 1, false).rank, 0);
    shell("rm ~/.local/state/wend/scores");
    App *app = scene_open();
    Error error = {0};
    ck_assert(play_resume(app, NULL, NULL, &error));
    scene_type("p");
    ck_assert_int_eq(count_of(scores_list(app->store)), 1);
    ck_assert_int_eq(count_of(saves_list(app->store)), 0);
}
END_TEST

START_TEST(two_terminals_cannot_have_one_game) {
    scene_play_board("a a b b", "");
    scene_type("1a1bp");
    scene_wait(1);
    Outputs other = shell("wend resume");
    ck_assert_int_eq(other.status, 1);
    assert_contains(other.err, "being played in another terminal");
}
END_TEST

TEST_MAIN("store", an_assisted_game_never_outranks_a_clean_one, each_set_of_rules_has_its_own_table,
          fifty_games_that_end_at_once_lose_no_score, a_quota_drops_only_that_players_worst,
          a_kill_at_any_moment_leaves_the_old_file_or_the_new,
          a_full_disk_leaves_the_old_file_whole, with_nowhere_to_save_it_plays_and_says_so_once,
          a_damaged_file_is_set_aside_and_a_newer_one_left_alone,
          a_save_that_is_cut_gives_way_to_the_one_before,
          a_score_that_cannot_be_filed_waits_as_a_save, two_terminals_cannot_have_one_game)

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/scene.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"

#define SAVES ".local/state/wend/saves/"

static atomic_bool disk_is_stuck;
static atomic_int syncs;

/* Stands in for the C library's, as a disk that takes as long as the test likes. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int fsync(int file) {
    (void)file;
    syncs++;
    while (disk_is_stuck) {
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return 0;
}

static int count_saves(void) {
    SaveList list = saves_list(scene_open()->store);
    free(list.items);
    return list.count;
}

static const char *check_save(void) {
    return shell("wend replay --check ~/" SAVES "*.wend | cut -d' ' -f2-5").out;
}

START_TEST(whatever_is_on_screen_is_in_the_log) {
    scene_play(&SNAKE_GAME, "speed=100 wrap=on food=40");
    scene_type("l");
    for (int step = 1; step <= 12; step++) {
        scene_wait(100);
        scene_type(step % 2 == 0 ? "l" : "j");
        assert_contains(check_save(), label(" clock_ms=%d\n", 100 * step).text);
        assert_shows(label("Score %ld", strtol(strstr(check_save(), "score=") + 6, NULL, 10)).text);
    }
}
END_TEST

START_TEST(a_log_only_grows_and_by_little) {
    scene_play(&SNAKE_GAME, "speed=100 wrap=on");
    scene_type("l");
    scene_wait(60000);
    shell("cd ~/" SAVES "; cp *.wend ~/before; ls -i >~/file");
    scene_wait(100);
    ck_assert_str_eq(shell("cd ~/" SAVES
                           "; ls -i | cmp - ~/file && { cat ~/before; echo 60100; } | "
                           "cmp - *.wend && echo same")
                         .out,
                     "same\n");
}
END_TEST

START_TEST(a_slow_disk_holds_up_no_step_and_is_asked_every_few_seconds) {
    scene_play(&SNAKE_GAME, "speed=100 wrap=on");
    disk_is_stuck = true;
    scene_type("l");
    scene_wait(10000);
    assert_contains(check_save(), "clock_ms=10000");
    disk_is_stuck = false;
    for (int wanted = syncs + 3; syncs < wanted;) {
        scene_wait(2000);
    }
}
END_TEST

START_TEST(a_killed_game_leaves_nothing_that_could_overwrite_the_next) {
    sandbox_enter();
    pid_t first = fork();
    if (first == 0) {
        setsid();
        scene_play_board("a a b b c c", "");
        disk_is_stuck = true;
        scene_type("1a1b");
        scene_wait(5000);
        raise(SIGKILL);
    }
    waitpid(first, NULL, 0);
    ck_assert_int_ne(kill(-first, 0), 0); /* no process of its group is left */
    scene_resume();
    scene_type("p1c1dq");
    assert_contains(check_save(), "score=20 ");
}
END_TEST

START_TEST(a_torn_last_line_is_dropped_and_play_goes_on_after_it) {
    scene_play_board("a a b b c c", "");
    scene_type("1a1bq");
    shell("cd ~/" SAVES "; printf '0 1c-1' >>\"$(ls)\"");
    ck_assert_uint_eq(scene_resume()->store->notices.length, 0);
    scene_type("p1e1fq");
    assert_contains(check_save(), "score=30 ");
}
END_TEST

START_TEST(a_disk_that_was_full_for_a_while_loses_nothing) {
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    scene_play_board("a a b b c c d d", "");
    scene_type("1a1b");
    rlim_t size = strtoul(shell("cat ~/" SAVES "*.wend | wc -c").out, NULL, 10);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){size + 3, usual.rlim_max});
    scene_type("1c1dq");
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_shows("It cannot be saved");
    assert_contains(check_save(), "score=10 ");
    scene_type(KEY_ESCAPE_TEXT "1e1fq");
    assert_contains(check_save(), "score=60 ");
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
        SaveList list = saves_list(store);
        ck_assert_int_eq(list.count, 0);
        free(list.items);
        assert_contains(buffer_text(&store->notices),
                        "bad.wend:1: this is not a Wend record; set aside");
        assert_contains(buffer_text(&store->notices), "new.wend:1: written by a newer version");
    }
    ck_assert_str_eq(shell("cd ~/" SAVES "; ls; cat bad* new*").out,
                     "bad.wend.damaged\nbad.wend.damaged2\nnew.wend\nfirstsecondwend: 99\n");
}
END_TEST

START_TEST(a_damaged_save_gives_way_to_the_one_before) {
    static const char *const cases[][2] = {
        {"sed '$d' tests/golden/link-huge.wend",
         "the record is cut short; set aside as 9-cut.wend.damaged"},
        {"sed 's/1a-1b/1a-1c/' ~/" SAVES "*.wend",
         "different tiles; set aside as 9-cut.wend.damaged2"},
    };
    scene_play_board("a a b b", "");
    scene_type("1a1bq");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scene_open();
        shell("%s >~/cut; mv ~/cut ~/" SAVES "9-cut.wend", cases[i][0]);
        assert_contains(buffer_text(&scene_resume()->store->notices), cases[i][1]);
        assert_shows("Score 10");
    }
}
END_TEST

START_TEST(saves_of_format_1_resume_whole) {
    static const char *const names[] = {"link-huge", "snake-meadow"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        shell("rm -r ~/" SAVES "; mkdir -p ~/" SAVES "; cp tests/golden/%s.wend ~/" SAVES,
              names[i]);
        scene_resume();
        scene_type("q");
        ck_assert_int_eq(shell("wend replay --check tests/golden/%s.wend >~/was && wend replay "
                               "--check ~/" SAVES "*.wend | cmp - ~/was",
                               names[i])
                             .status,
                         0);
        assert_contains(shell("head -n 1 ~/" SAVES "*.wend").out, "wend: 2");
    }
}
END_TEST

START_TEST(the_newest_is_the_last_played_whatever_the_clock_says) {
    scene_play_board("a a b b c c", "");
    scene_type("1a1bq");
    shell("touch -t 203701010000 ~/" SAVES "*.wend");
    scene_play_board("a a b b c c", "");
    scene_type("1a1b1c1dq");
    scene_resume();
    assert_shows("Score 30");
    saves_open(scene_open());
    scene_type("j\rq");
    scene_resume();
    assert_shows("Score 10");
}
END_TEST

START_TEST(an_untouched_game_and_a_show_leave_no_save) {
    scene_play(&LINK_GAME, "");
    scene_wait(5000);
    scene_type("ll\rpq");
    for (int takes_over = 0; takes_over <= 1; takes_over++) {
        ck_assert_int_eq(count_saves(), 0);
        App *app = scene_open();
        menu_open(app);
        app_clicked(app, scene_find("Watch the pilot"));
        scene_wait(5000);
        scene_type(takes_over ? "\tq" : "nq");
    }
    ck_assert_int_eq(count_saves(), 1);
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

TEST_MAIN("saves", whatever_is_on_screen_is_in_the_log, a_log_only_grows_and_by_little,
          a_slow_disk_holds_up_no_step_and_is_asked_every_few_seconds,
          a_killed_game_leaves_nothing_that_could_overwrite_the_next,
          a_torn_last_line_is_dropped_and_play_goes_on_after_it,
          a_disk_that_was_full_for_a_while_loses_nothing,
          with_nowhere_to_save_it_plays_and_says_so_once,
          a_damaged_file_is_set_aside_and_a_newer_one_left_alone,
          a_damaged_save_gives_way_to_the_one_before, saves_of_format_1_resume_whole,
          the_newest_is_the_last_played_whatever_the_clock_says,
          an_untouched_game_and_a_show_leave_no_save, two_terminals_cannot_have_one_game)

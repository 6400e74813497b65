/* Homes that cannot be written to, and homes that many terminals share. */
#include <linux/capability.h>
#include <stdio.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "pty/games.h"

static void play_unsaved(PtyOptions options) {
    Pty *pty = pty_wend(options, "link --size 4x1 --faces 1");
    expect_text(pty, SAYS_SCORE);
    pty_send(pty, FIRST_PAIR "up");
    expect_text(pty, SAYS_CANNOT_SAVE);
    pty_send(pty, "p" FIRST_PAIR "1c1d");
    expect_text(pty, SAYS_CLEARED);
    pty_send(pty, "q");
    expect_exit(pty, 0);
    expect_that(pty, !pty_shows(pty, SAYS_CANNOT_SAVE));
    pty_close(pty);
}

/* Root could otherwise write anywhere. For anyone else this fails, and is not needed. */
static void heed_permissions(void) {
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0);
}

START_TEST(a_read_only_or_missing_home_plays_and_says_so_once) {
    Path home = home_make();
    ck_assert_int_eq(chmod(home.text, S_IRUSR | S_IXUSR), 0);
    play_unsaved((PtyOptions){.home = home.text, .prepare = heed_permissions});
    play_unsaved(
        (PtyOptions){.home = path_join(home.text, "gone").text, .prepare = heed_permissions});
    play_unsaved((PtyOptions){.env = STRINGS("HOME")});
    home_remove(home.text);
}
END_TEST

static void fill_the_disk(void) {
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){64, 64});
}

START_TEST(a_full_disk_plays_and_leaves_the_old_save_whole) {
    play_unsaved((PtyOptions){.prepare = fill_the_disk});

    Pty *first = start_link((PtyOptions){0}, SIX_TILES, "--trail 0");
    pty_send(first, FIRST_PAIR "q");
    expect_exit(first, 0);
    Pty *full =
        pty_wend((PtyOptions){.home = first->home.text, .prepare = fill_the_disk}, "resume");
    expect_text(full, SAYS_PAUSED);
    pty_send(full, "p1c2cq");
    expect_text(full, "It cannot be saved");
    pty_send(full, "q");
    expect_exit(full, 0);
    assert_contains(buffer_text(&full->output), SAYS_CANNOT_SAVE);
    Pty *last = start_resume(first);
    expect_text(last, SAYS_PAUSED);
    pty_send(last, "p");
    expect_tiles(last, 4);
    end_game(last);
    pty_close(full);
    pty_close(first);
}
END_TEST

static Pty *start_as(const char *home, const char *name) {
    char setting[256];
    snprintf(setting, sizeof setting, "LOGNAME=%s", name);
    return pty_wend((PtyOptions){.home = home, .env = STRINGS(setting)}, "link --size 2x1");
}

static Pty *print_scores(const char *home) {
    Pty *pty = pty_wend((PtyOptions){.home = home}, "scores --all");
    expect_exit(pty, 0);
    return pty;
}

START_TEST(games_that_finish_at_once_lose_no_score) {
    enum { PLAYERS = 12 };
    Path home = home_make();
    Pty *ptys[PLAYERS];
    for (int i = 0; i < PLAYERS; i++) {
        ptys[i] = start_as(home.text, "rival");
        expect_text(ptys[i], SAYS_SCORE);
    }
    for (int i = 0; i < PLAYERS; i++) {
        pty_send(ptys[i], FIRST_PAIR);
    }
    for (int i = 0; i < PLAYERS; i++) {
        end_game(ptys[i]);
    }
    Pty *scores = print_scores(home.text);
    ck_assert_int_eq(count_of(buffer_text(&scores->output), "rival"), PLAYERS);
    pty_close(scores);
    home_remove(home.text);
}
END_TEST

START_TEST(any_name_is_cut_at_a_character_and_has_no_control_codes) {
    Path home = home_make();
    Pty *pty =
        start_as(home.text, "连\033连看连连看连连看连连看连连看连连看连连看连连看连连看连连看");
    expect_text(pty, SAYS_SCORE);
    pty_send(pty, FIRST_PAIR);
    end_game(pty);
    Pty *scores = print_scores(home.text);
    const char *printed = buffer_text(&scores->output);
    assert_contains(printed, "连看连");
    ck_assert_int_eq(count_of(printed, "\033"), 0);
    ck_assert_int_eq(count_of(printed, "\xE8"), count_of(printed, "连"));
    ck_assert_int_eq(count_of(printed, "\xE7"), count_of(printed, "看"));
    pty_close(scores);
    home_remove(home.text);
}
END_TEST

TEST_MAIN("storage", a_read_only_or_missing_home_plays_and_says_so_once,
          a_full_disk_plays_and_leaves_the_old_save_whole, games_that_finish_at_once_lose_no_score,
          any_name_is_cut_at_a_character_and_has_no_control_codes)

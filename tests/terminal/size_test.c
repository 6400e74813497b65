/* Windows of any size, and changes of size at any moment. */
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include "pty/games.h"
#include "pty/usage.h"

#define CLEARS "\033[2J"

/* AddressSanitizer keeps memory of its own, and cannot run under a limit. */
#ifdef __has_feature
#define IS_SANITIZED __has_feature(address_sanitizer)
#elif defined __SANITIZE_ADDRESS__
#define IS_SANITIZED true
#else
#define IS_SANITIZED false
#endif

static bool has_cleared_since(Pty *pty, const void *length) {
    return strstr(buffer_text(&pty->output) + *(const size_t *)length, CLEARS) != NULL;
}

static void resize(Pty *pty, Size size) {
    size_t length = pty->output.length;
    pty_resize(pty, size);
    expect_that(pty, pty_wait_until(pty, has_cleared_since, &length));
    pty_settle(pty);
}

static void survive_every_size(Pty *pty) {
    const Size sizes[] = {{1, 1},   {2, 1},   {1, 60},  {200, 1},  {10, 4}, {39, 11},
                          {40, 12}, {41, 17}, {79, 23}, {250, 70}, {3, 3},  {80, 24}};
    pty_settle(pty);
    uint64_t before = emulator_digest(&pty->screen);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        resize(pty, sizes[i]);
    }
    expect_screen(pty, before);
    end_game(pty);
}

START_TEST(every_screen_comes_back_from_any_size) {
    survive_every_size(start_menu((PtyOptions){0}));

    Pty *help = start_menu((PtyOptions){0});
    pty_send(help, "?");
    expect_gone(help, SAYS_MENU);
    survive_every_size(help);

    Pty *games[] = {start_link((PtyOptions){0}, SIX_TILES, ""), start_snake((PtyOptions){0}, "")};
    for (int i = 0; i < COUNT_OF(games); i++) {
        pty_send(games[i], "p");
        expect_text(games[i], SAYS_PAUSED);
        survive_every_size(games[i]);
    }
}
END_TEST

START_TEST(a_game_that_no_longer_fits_pauses_and_names_its_size) {
    Pty *pty = start_snake((PtyOptions){0}, "--wrap");
    pty_send(pty, "d");
    resize(pty, (Size){30, 8});
    Size needed = {0, 0};
    for (Span words = span_of(emulator_text(&pty->screen));
         words.length > 0 && needed.width == 0;) {
        Span word = span_word(&words);
        if (span_int(span_cut(&word, 'x'), 1, 80, &needed.width)) {
            ck_assert(span_int(word, 1, 24, &needed.height));
        }
    }
    expect_that(pty, needed.width > 30 || needed.height > 8);
    resize(pty, needed);
    expect_text(pty, SAYS_PAUSED);
    end_game(pty);
}
END_TEST

START_TEST(a_game_can_start_in_one_cell) {
    Pty *pty = pty_wend((PtyOptions){.size = {1, 1}}, "link");
    expect_that(pty, pty_wait_until(pty, has_cleared_since, &(size_t){0}));
    pty_resize(pty, (Size){80, 24});
    expect_text(pty, SAYS_SCORE);
    end_game(pty);
}
END_TEST

START_TEST(the_last_of_a_storm_of_resizes_is_not_missed) {
    Pty *pty = start_menu((PtyOptions){0});
    uint64_t before = emulator_digest(&pty->screen);
    for (int i = 0; i < 300; i++) {
        struct winsize window = {.ws_col = (uint16_t)(1 + i % 79),
                                 .ws_row = (uint16_t)(1 + i % 23)};
        ioctl(pty->master, TIOCSWINSZ, &window);
        pty_read(pty, i % 50 == 0);
    }
    resize(pty, (Size){80, 24});
    expect_screen(pty, before);
    end_game(pty);
}
END_TEST

START_TEST(exported_sizes_are_ignored) {
    Pty *usual = start_menu((PtyOptions){.size = {100, 30}});
    Pty *pty = start_menu((PtyOptions){.env = STRINGS("LINES=10", "COLUMNS=20")});
    pty_resize(pty, (Size){100, 30});
    expect_screen(pty, emulator_digest(&usual->screen));
    end_game(pty);
    end_game(usual);
}
END_TEST

static void report_no_size(void) {
    ioctl(STDIN_FILENO, TIOCSWINSZ, &(struct winsize){0});
}

START_TEST(a_terminal_without_a_size_is_taken_for_80x24) {
    Pty *usual = start_menu((PtyOptions){0});
    Pty *pty = start_menu((PtyOptions){.prepare = report_no_size});
    expect_screen(pty, emulator_digest(&usual->screen));
    end_game(pty);
    end_game(usual);
}
END_TEST

static void report_absurd_size(void) {
    ioctl(STDIN_FILENO, TIOCSWINSZ, &(struct winsize){.ws_col = 30000, .ws_row = 30000});
}

START_TEST(an_absurd_size_takes_bounded_memory) {
    Pty *pty = pty_wend((PtyOptions){.prepare = report_absurd_size}, "%s", "");
    expect_text(pty, "?");
    ck_assert_int_lt(usage_of(pty->pid).peak_kilobytes, IS_SANITIZED ? 100000 : 25000);
    end_game(pty);
}
END_TEST

/* On Arch, ncurses ignores $TERMINFO for root. Debian's does when the groups differ, as in a
 * setgid program, which only root can bring about. */
static void be_distrusted(void) {
    if (geteuid() == 0 && setegid(1) != 0) {
        _exit(EXIT_FAILURE);
    }
}

START_TEST(a_large_window_is_filled_even_if_ncurses_distrusts_the_environment) {
    const Size sizes[] = {{200, 55}, {700, 60}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Pty *pty = pty_wend((PtyOptions){.size = sizes[i], .prepare = be_distrusted}, "%s", "");
        expect_text(pty, "?");
        pty_settle(pty);
        ck_assert_int_eq(emulator_find(&pty->screen, "? help").y, sizes[i].height - 1);
        ck_assert_int_gt(emulator_find(&pty->screen, SAYS_MENU).x, sizes[i].width / 2 - 40);
        pty_close(pty);
    }
}
END_TEST

static void limit_memory(void) {
    enum { LIMIT = 4 << 20 };
    setrlimit(RLIMIT_DATA, &(struct rlimit){LIMIT, LIMIT});
}

START_TEST(running_out_of_memory_restores_the_terminal_and_says_so) {
    /* The first is too much for ncurses, and the second for the canvas on top of that. */
    const Size sizes[] = {{500, 200}, {300, 130}};
    for (int i = 0; i < COUNT_OF(sizes) && !IS_SANITIZED; i++) {
        Pty *pty = start_menu((PtyOptions){.prepare = limit_memory});
        pty_resize(pty, sizes[i]);
        expect_exit(pty, 2);
        ck_assert(pty_is_restored(pty));
        ck_assert(pty_shows(pty, "wend: out of memory"));
        pty_close(pty);
    }
}
END_TEST

TEST_MAIN("terminal sizes", every_screen_comes_back_from_any_size,
          a_game_that_no_longer_fits_pauses_and_names_its_size, a_game_can_start_in_one_cell,
          the_last_of_a_storm_of_resizes_is_not_missed, exported_sizes_are_ignored,
          a_terminal_without_a_size_is_taken_for_80x24, an_absurd_size_takes_bounded_memory,
          a_large_window_is_filled_even_if_ncurses_distrusts_the_environment,
          running_out_of_memory_restores_the_terminal_and_says_so)

/* Every way out of a game, and the way back in. */
#include <signal.h>

#include "pty/games.h"
#include "pty/usage.h"

static Pty *game_under_way(PtyOptions options) {
    Pty *pty = start_link(options, SIX_TILES, "--trail 0");
    pty_send(pty, "2a2b"
                  "1c2c");
    expect_tiles(pty, 2);
    return pty;
}

static void resume_and_win(Pty *earlier) {
    Pty *pty = start_resume(earlier);
    expect_text(pty, SAYS_PAUSED);
    pty_send(pty, "p");
    expect_tiles(pty, 2);
    pty_send(pty, FIRST_PAIR);
    expect_text(pty, SAYS_CLEARED);
    end_game(pty);
    pty_close(earlier);
}

START_TEST(keys_save_and_restore_the_terminal) {
    const char *const keys[] = {"q", CTRL_C, ("?" CTRL_C)};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Pty *pty = game_under_way((PtyOptions){0});
        ck_assert(!pty_is_restored(pty));
        pty_send(pty, keys[i]);
        expect_exit(pty, 0);
        ck_assert(pty_is_restored(pty));
        resume_and_win(pty);
    }
}
END_TEST

START_TEST(signals_save_and_restore_the_terminal) {
    const int signals[] = {SIGTERM, SIGINT, SIGHUP, SIGQUIT};
    for (int i = 0; i < COUNT_OF(signals); i++) {
        Pty *pty = game_under_way((PtyOptions){0});
        kill(pty->pid, signals[i]);
        expect_exit(pty, 0);
        ck_assert(pty_is_restored(pty));
        resume_and_win(pty);
    }
}
END_TEST

static void ignore_hang_ups(void) {
    signal(SIGHUP, SIG_IGN);
}

START_TEST(a_hang_up_saves_and_ends_the_process) {
    void (*const preparations[])(void) = {NULL, ignore_hang_ups};
    for (int i = 0; i < COUNT_OF(preparations); i++) {
        Pty *pty = game_under_way((PtyOptions){.prepare = preparations[i]});
        pty_hang_up(pty);
        expect_exit(pty, 0);
        resume_and_win(pty);
    }
}
END_TEST

START_TEST(a_hang_up_is_noticed_without_any_signal) {
    /* Only the session's leader is sent SIGHUP, and this one keeps it to itself. */
    const char *const commands[] = {"", "snake --pilot chase"};
    for (int i = 0; i < COUNT_OF(commands); i++) {
        Pty *pty = pty_start(STRINGS("sh", "-c", "\"$WEND\" $0; exit $?", commands[i]),
                             (PtyOptions){.prepare = ignore_hang_ups});
        expect_text(pty, "?");
        pty_hang_up(pty);
        expect_exit(pty, 0);
        pty_close(pty);
    }
}
END_TEST

START_TEST(a_killed_game_has_saved_itself) {
    Pty *pty = game_under_way((PtyOptions){0});
    kill(pty->pid, SIGKILL);
    expect_exit(pty, PTY_SIGNALLED + SIGKILL);
    resume_and_win(pty);
}
END_TEST

/* Without colour, the head is ":>". */
START_TEST(snake_resumes_where_it_was) {
    Pty *pty = start_snake((PtyOptions){0}, "--instant --speed 10000 --no-color");
    pty_send(pty, "wawd");
    expect_saved(pty, " R\n");
    pty_settle(pty);
    pty_hang_up(pty);
    expect_exit(pty, 0);
    Pty *again = pty_wend((PtyOptions){.home = pty->home.text}, "resume --no-color");
    expect_text(again, SAYS_PAUSED);
    pty_send(again, "p");
    expect_text(again, ":>");
    ck_assert(point_equal(emulator_find(&again->screen, ":>"), emulator_find(&pty->screen, ":>")));
    end_game(again);
    pty_close(pty);
}
END_TEST

START_TEST(two_terminals_cannot_resume_one_game) {
    Pty *first = game_under_way((PtyOptions){0});
    expect_saved(first, "---");
    Pty *second = start_resume(first);
    expect_exit(second, 1);
    expect_text(second, "another terminal");
    pty_close(second);
    pty_send(first, "q");
    expect_exit(first, 0);
    resume_and_win(first);
}
END_TEST

/* A shell with job control, which waits for a line when Wend stops, and then runs `then`. */
static Pty *stopped_job(const char *then) {
    const char *script = "\"$WEND\" snake --wrap; echo The shell is back; read line; eval \"$0\"";
    Pty *pty = pty_start(STRINGS("sh", "-mc", script, then), (PtyOptions){0});
    expect_text(pty, SAYS_SCORE);
    pty_send(pty, "d" CTRL_Z);
    expect_text(pty, "The shell is back");
    expect_that(pty, pty_is_restored(pty));
    pty_send(pty, "\n");
    return pty;
}

START_TEST(after_control_z_and_fg_the_game_is_paused_and_repainted) {
    const char *const ways_back[] = {"fg", "bg; wait; fg"};
    for (int i = 0; i < COUNT_OF(ways_back); i++) {
        Pty *pty = stopped_job(ways_back[i]);
        expect_text(pty, SAYS_PAUSED);
        expect_text(pty, SAYS_SCORE);
        struct termios modes;
        ck_assert(tcgetattr(pty->master, &modes) == 0 && (modes.c_lflag & (ECHO | ICANON)) == 0);
        pty_send(pty, "p");
        expect_gone(pty, SAYS_PAUSED);
        ck_assert(pty->screen.alternate_screen && pty->screen.cursor_hidden &&
                  pty->screen.mouse_on);
        end_game(pty);
    }
}
END_TEST

START_TEST(a_stopped_game_can_be_terminated) {
    Pty *pty = stopped_job("kill %1; bg; wait %1");
    expect_exit(pty, 0);
    expect_that(pty, pty_is_restored(pty));
    pty_close(pty);
}
END_TEST

static bool is_stopped(Pty *pty, const void *unused) {
    (void)unused;
    return usage_of(pty->pid).state == 'T';
}

START_TEST(a_game_that_was_frozen_is_paused) {
    Pty *pty = start_snake((PtyOptions){0}, "--wrap");
    pty_send(pty, "d");
    expect_saved(pty, " R\n");
    kill(pty->pid, SIGSTOP);
    expect_that(pty, pty_wait_until(pty, is_stopped, NULL));
    kill(pty->pid, SIGCONT);
    expect_text(pty, SAYS_PAUSED);
    end_game(pty);
}
END_TEST

TEST_MAIN("leaving", keys_save_and_restore_the_terminal, signals_save_and_restore_the_terminal,
          a_hang_up_saves_and_ends_the_process, a_hang_up_is_noticed_without_any_signal,
          a_killed_game_has_saved_itself, snake_resumes_where_it_was,
          two_terminals_cannot_resume_one_game,
          after_control_z_and_fg_the_game_is_paused_and_repainted, a_stopped_game_can_be_terminated,
          a_game_that_was_frozen_is_paused)

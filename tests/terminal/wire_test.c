/* What goes over the connection, and what happens when nothing does. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "pty/games.h"
#include "pty/usage.h"
#include "pty/write_counter.h"

/* Longer than the tick of a clock, so that one would be caught. */
enum { QUIET_TIME = 1100, ATTEMPTS = 10 };

static int64_t activity(Pty *pty) {
    pty_settle(pty);
    return usage_of(pty->pid).sleeps + (int64_t)pty->output.length;
}

START_TEST(screens_that_wait_cost_nothing) {
    Pty *ptys[] = {start_menu((PtyOptions){0}), start_snake((PtyOptions){0}, ""),
                   start_snake((PtyOptions){0}, ""), start_link((PtyOptions){0}, SIX_TILES, ""),
                   start_link((PtyOptions){0}, SIX_TILES, "")};
    pty_send(ptys[2], "dp");
    pty_send(ptys[3], FIRST_PAIR "p");
    pty_send(ptys[4], FIRST_PAIR OTHER_PAIRS);
    expect_text(ptys[2], SAYS_PAUSED);
    expect_text(ptys[3], SAYS_PAUSED);
    expect_text(ptys[4], SAYS_CLEARED);
    /* A save or an animation may still be finishing at first. */
    int64_t change = 1;
    for (int attempt = 0; attempt < ATTEMPTS && change != 0; attempt++) {
        change = 0;
        for (int i = 0; i < COUNT_OF(ptys); i++) {
            change -= activity(ptys[i]);
        }
        pty_watch(ptys[0], QUIET_TIME);
        for (int i = 0; i < COUNT_OF(ptys); i++) {
            change += activity(ptys[i]);
        }
    }
    ck_assert_int_eq(change, 0);
    for (int i = 0; i < COUNT_OF(ptys); i++) {
        end_game(ptys[i]);
    }
}
END_TEST

/* Sends a key, and returns the bytes of the frame that it brings, which must be one write. */
static int frame_for(Pty *pty, WriteCounter *counter, const char *key) {
    int writes = counter->writes;
    size_t length = pty->output.length;
    uint64_t before = emulator_digest(&pty->screen);
    pty_send(pty, key);
    expect_change(pty, before);
    pty_settle(pty);
    int questions = count_of(buffer_text(&pty->output) + length, QUERY);
    ck_assert_int_eq(counter->writes - writes - questions, 1);
    return (int)(pty->output.length - length);
}

START_TEST(a_frame_is_one_write) {
    Pty *pty = pty_wend((PtyOptions){0}, "link");
    expect_text(pty, SAYS_SCORE);
    pty_settle(pty);
    WriteCounter *counter = write_counter_start(pty->pid);
    frame_for(pty, counter, ARROW_DOWN);
    frame_for(pty, counter, ARROW_RIGHT);
    frame_for(pty, counter, ARROW_UP);
    write_counter_stop(counter);
    end_game(pty);
}
END_TEST

START_TEST(a_staircase_of_a_snake_costs_few_bytes_a_step) {
    enum { STEPS = 28 };
    const struct {
        const char *arguments;
        int bytes_a_step;
    } cases[] = {
        {"--instant --speed 10000 --wrap --length 15", 120},
        {"--instant --speed 10000 --wrap --length 15 --ascii --no-color", 40},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Pty *pty = start_snake((PtyOptions){0}, cases[i].arguments);
        WriteCounter *counter = write_counter_start(pty->pid);
        frame_for(pty, counter, "d");
        int bytes = 0;
        for (int step = 0; step < STEPS; step++) {
            bytes += frame_for(pty, counter, step % 2 == 0 ? "w" : "a");
        }
        write_counter_stop(counter);
        ck_assert_int_le(bytes / STEPS, cases[i].bytes_a_step);
        end_game(pty);
    }
}
END_TEST

static bool has_asked(Pty *pty, const void *unused) {
    (void)unused;
    return strstr(buffer_text(&pty->screen.replies), ANSWER) != NULL;
}

START_TEST(unanswered_queries_pause_the_game_and_nobody_dies) {
    /* The terminal answers once, and falls silent while the snake runs at a wall. */
    Pty *pty = start_snake((PtyOptions){.mute = true}, "--size 8x8 --speed 200");
    pty_send(pty, "d");
    expect_that(pty, pty_wait_until(pty, has_asked, NULL));
    pty_send(pty, buffer_text(&pty->screen.replies));
    expect_text(pty, "stalled");
    expect_that(pty, pty_shows(pty, SAYS_PAUSED));

    /* The question was lost for good. That must not stall the game for good. */
    buffer_clear(&pty->screen.replies);
    pty->mute = false;
    pty_send(pty, "p");
    expect_text(pty, SAYS_WALL);
    end_game(pty);
}
END_TEST

START_TEST(a_terminal_that_never_answers_is_trusted) {
    Pty *pty = start_snake((PtyOptions){.mute = true}, "--size 8x8 --speed 20");
    pty_send(pty, "d");
    expect_text(pty, SAYS_WALL);
    ck_assert_int_eq(count_of(buffer_text(&pty->output), QUERY), 1);
    end_game(pty);
}
END_TEST

/* Fills the way to the terminal with bytes that show nothing, as unread frames would. */
static void block_output(const Pty *pty) {
    static const char padding[256];
    int line = open(ptsname(pty->master), O_WRONLY | O_NOCTTY | O_NONBLOCK);
    ck_assert_int_ge(line, 0);
    do {
        while (write(line, padding, sizeof padding) > 0 || write(line, padding, 1) > 0) {
        }
    } while (poll(&(struct pollfd){.fd = line, .events = POLLOUT}, 1, 50) > 0);
    close(line);
}

START_TEST(unread_output_pauses_the_game_and_nobody_dies) {
    Pty *pty = start_snake((PtyOptions){.mute = true}, "--start corner --speed 50");
    block_output(pty);
    pty_send(pty, "d");
    poll(NULL, 0, 2200); /* time enough to reach the wall */
    expect_text(pty, SAYS_PAUSED);
    end_game_with_moves(pty, "R");
}
END_TEST

START_TEST(unread_output_cannot_hold_the_process) {
    Pty *pty = start_link((PtyOptions){0}, SIX_TILES, "");
    block_output(pty);
    kill(pty->pid, SIGTERM);
    for (int waited = 0; usage_of(pty->pid).state != 'Z'; waited += 10) {
        ck_assert_int_lt(waited, PTY_PATIENCE);
        poll(NULL, 0, 10);
    }
    expect_exit(pty, 0);
    ck_assert(pty_is_restored(pty));
    pty_close(pty);
}
END_TEST

static bool has_asked_again(Pty *pty, const void *unused) {
    (void)unused;
    return count_of(buffer_text(&pty->output), QUERY) > 1;
}

START_TEST(a_late_answer_does_not_reach_the_shell) {
    enum { LATENESS = 1200 };
    const char *script =
        "\"$WEND\" snake --wrap; echo Back; read line; echo \"[$line]\"; kill -9 %1";
    const char *const ways_out[] = {"q", CTRL_C, CTRL_Z};
    for (int i = 0; i < COUNT_OF(ways_out); i++) {
        Pty *pty = pty_start(STRINGS("sh", "-mc", script), (PtyOptions){0});
        expect_text(pty, SAYS_SCORE);
        pty_send(pty, "d");
        expect_that(pty, pty_wait_until(pty, pty_has_sent, QUERY));
        pty->mute = true;
        expect_that(pty, pty_wait_until(pty, has_asked_again, NULL));
        pty_send(pty, ways_out[i]);
        pty_watch(pty, LATENESS);
        pty->mute = false;
        pty_read(pty, 0);
        expect_text(pty, "Back");
        pty_send(pty, "typed\n");
        expect_text(pty, "[typed]");
        pty_wait_exit(pty);
        ck_assert(!pty_has_sent(pty, "[0n"));
        pty_close(pty);
    }
}
END_TEST

START_TEST(an_upright_snake_is_not_scrolled) {
    Pty *pty = start_snake((PtyOptions){0}, "--start corner --length 14 --speed 20");
    size_t length = pty->output.length;
    pty_send(pty, "s");
    expect_text(pty, SAYS_WALL);
    /* Scrolling saves the cursor, sets a region, and then sets the whole screen again. */
    ck_assert_ptr_null(strstr(buffer_text(&pty->output) + length, "\033"
                                                                  "7"));
    ck_assert_ptr_null(strstr(buffer_text(&pty->output) + length, ";24r"));
    end_game(pty);
}
END_TEST

TEST_MAIN("the wire", screens_that_wait_cost_nothing, a_frame_is_one_write,
          a_staircase_of_a_snake_costs_few_bytes_a_step,
          unanswered_queries_pause_the_game_and_nobody_dies,
          a_terminal_that_never_answers_is_trusted, unread_output_pauses_the_game_and_nobody_dies,
          unread_output_cannot_hold_the_process, a_late_answer_does_not_reach_the_shell,
          an_upright_snake_is_not_scrolled)

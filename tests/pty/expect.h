/* Waits that fail the test, and print the screen when they do. */
#ifndef TESTS_PTY_EXPECT_H
#define TESTS_PTY_EXPECT_H

#include "pty/pty.h"
#include "support/suite.h"

#define expect_that(pty, condition)                                                                \
    ck_assert_msg(condition, "not so: %s\n%.3500s", #condition, emulator_text(&(pty)->screen))

#define expect_text(pty, text) expect_that(pty, pty_wait_for(pty, text))
#define expect_gone(pty, text) expect_that(pty, pty_wait_gone(pty, text))
#define expect_exit(pty, code)                                                                     \
    ck_assert_msg(pty_wait_exit(pty) == (code), "the status is %d, not %d\n%.3500s",               \
                  (pty)->status, code, emulator_text(&(pty)->screen))

#endif

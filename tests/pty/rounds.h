/* Short rounds of each mode, for tests on real terminals. */
#ifndef TESTS_PTY_ROUNDS_H
#define TESTS_PTY_ROUNDS_H

#include "pty/expect.h"

enum { SHORT_ROUND_COUNT = 3 };

/* The words after "wend". With nobody steering, the two of Snake are over in seconds. */
extern const char *const SHORT_ROUNDS[SHORT_ROUND_COUNT];

/* For pty_wait_until(). */
bool round_has_begun(Pty *pty, const void *unused);
bool round_has_result(Pty *pty, const void *unused);

/* Does whatever it takes for that round to end. */
void play_short_round(Pty *pty, int round);

void expect_result(Pty *pty);

#endif

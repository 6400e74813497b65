/* Matches of any length, for the tests and benchmarks of replays. They need no test to run in. */
#ifndef TESTS_SUPPORT_LONG_MATCHES_H
#define TESTS_SUPPORT_LONG_MATCHES_H

#include "wend/engine/match.h"

/* A snake that goes round a wrapping 64x64 field by a staircase, turning after every `stride`. */
Match *long_snake_match(int ticks, int stride);

/* Twenty untimed levels of Link, played by the dealer's plan until `plays` links have been made or
 * all are cleared. Now and then up to `regret` links are undone, and some of those redone. */
Match *long_link_match(const char *size, int plays, int regret);

#endif

/* Setups from the built-in files alone. They need no test to run in, so benchmarks may use them. */
#ifndef TESTS_SUPPORT_SETUPS_H
#define TESTS_SUPPORT_SETUPS_H

#include "wend/engine/match.h"

/* Prints the error and aborts, unless it worked. */
void insist(bool worked, const Error *error);

Library *built_in_library(void);

/* Options are written "mode=race shift=down", and must be good. */
Setup built_in_setup(const Game *game, int rivals, const char *options);

Match *built_in_match(const Setup *setup);

#endif

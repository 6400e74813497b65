/* What the two halves of `simulate` share: the pilot's solo games, and contests of rounds. */
#ifndef WEND_CLI_SIMULATE_H
#define WEND_CLI_SIMULATE_H

#include "wend/cli/command.h"

/* Writes what --record asks for. */
bool simulation_record(const char *path, const Match *match, Error *error);

/* Plays the computer's --skill against each skill. With bots, it plays each of those instead, and
 * then each against the others. */
ExitStatus simulate_rounds(Invocation *invocation, const Setup *setup, Error *error);

#endif

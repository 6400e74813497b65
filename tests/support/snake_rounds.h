/* Rounds of Snake for tests, and pits written as lines. */
#ifndef TESTS_SUPPORT_SNAKE_ROUNDS_H
#define TESTS_SUPPORT_SNAKE_ROUNDS_H

#include "wend/engine/match.h"
#include "wend/snake/round.h"

/* Options are written as for scene_request(). Each of the four lasts until it is next called. */
const Setup *snake_round_setup(const char *options, int seats);
Library *snake_round_library(void);
Match *snake_round_match(const char *options, int seats);
const char *pit_line(const Pit *pit, Seat first);

/* The line must be a position. */
void pit_from_line(const char *line, Pit *pit);

/* A round whose snakes are under way in a position, with its next step due and no food to come. */
Match *snake_round_from(const char *options, const char *position);

#endif

/* Link races for tests and benchmarks, with no screen and no files. */
#ifndef TESTS_SUPPORT_RACES_H
#define TESTS_SUPPORT_RACES_H

#include "wend/driver/driver.h"
#include "wend/link/race.h"

/* Link and its race, with no views. */
extern const Registry RACE_GAMES;

/* The first letter of each skill, in order. */
#define SKILL_LETTERS "enhc"

/* Opens a race of the built-in mode, on a layout that the seed chooses. `seats` has a letter for
 * each: 'p' for a person, or a skill's. Options are written "shift=down items=off". */
Driver *race_begin(const char *seats, uint64_t seed, const char *options);

/* Runs the clock until the race is over. */
const Status *race_finish(Driver *driver);

/* A finished race of one seat, whose moves a rival of that skill proposed. */
Driver *race_alone(Skill skill, uint64_t seed, const char *options);

#endif

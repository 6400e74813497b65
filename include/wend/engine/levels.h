/* The options in which each level of a game differs from the game's own. A mode and a record
 * list them alike: a line "[level 2]", and then that level's `name: value` lines. */
#ifndef WEND_ENGINE_LEVELS_H
#define WEND_ENGINE_LEVELS_H

#include "wend/engine/options.h"

enum { LEVELS_MAX = 99, LEVEL_TEXTS_SIZE = 4096, LEVELS_WRITTEN_MAX = 40000 };

/* A zeroed Levels lists none. */
typedef struct {
    int count;
    uint16_t values[LEVELS_MAX][OPTIONS_MAX]; /* 1 more than a place in `texts`, or 0 */
    char texts[LEVEL_TEXTS_SIZE];             /* each different value once */
    size_t texts_length, written;
} Levels;

/* A level's own value of an option, or NULL. Levels are counted from 1. */
const char *level_value(const Levels *levels, int level, int option);

/* Whether any level has its own value of an option. */
bool levels_vary(const Levels *levels, int option);

/* Checks a value and gives it to a level. */
bool level_set(Levels *levels, const OptionTable *table, int level, int option, Span value,
               Error *error);

/* The options in force on a level. */
Options level_options(const Options *options, const Levels *levels, int level);

/* Whether a line is meant as the heading of a level. */
bool levels_is_heading(Span line);

/* Takes in a heading, or a `name: value` line that follows one. */
bool levels_read_line(Levels *levels, const OptionTable *table, Span line, Error *error);

void levels_write(const Levels *levels, const OptionTable *table, Buffer *out);

/* Takes an option's values away from every level. */
void levels_drop(Levels *levels, int option);

/* How many levels the options ask for. */
int levels_played(const Options *options);

/* Cuts the list to the levels that are played, or repeats it until it has as many. */
bool levels_fit(Levels *levels, const Options *options, Error *error);

/* Keeps only the levels of a game that starts after `skipped` of them. It has as many as the
 * options ask for, or as are left. */
bool levels_skip(Levels *levels, Options *options, int skipped, Error *error);

/* Deals an option's value out to the levels in turn, if it is a series or, with `is_list`, parted
 * by commas. The option itself goes back to its default. */
bool levels_spread(Levels *levels, Options *options, int option, bool is_list, Error *error);

#endif

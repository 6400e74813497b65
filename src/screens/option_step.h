/* The values that a screen offers for an option, and the left and right keys' way through them. */
#ifndef WEND_SCREENS_OPTION_STEP_H
#define WEND_SCREENS_OPTION_STEP_H

#include "wend/draw/text.h"
#include "wend/engine/options.h"
#include "wend/store/catalogue.h"

typedef struct {
    Label *items;
    size_t capacity;
    int count;
} ValueList;

/* Whether its values are chosen from a list, and not counted or typed. */
bool option_is_listed(const Option *option);

/* Its words, and then its presets or the names in the catalogue. `own` is put among them if it is
 * none of those. Free `items` afterwards. */
ValueList option_values(const Catalogue *catalogue, const Option *option, const OptionValue *own);

/* The place of a value in the list, or -1. */
int values_find(const ValueList *values, const char *value);

/* The value after `present` or, for a `direction` of -1, before it. Names go round, but amounts
 * stop at the ends. */
Label values_step(const ValueList *values, const Option *option, const char *present,
                  int direction);

/* The same for any option that is not typed. */
Label option_step(const Catalogue *catalogue, const Option *option, const OptionValue *value,
                  int direction);

/* What to call a value on screen. */
Label value_title(const Option *option, const char *value);

/* A line on what a value means. */
Label value_about(Catalogue *catalogue, const Option *option, const char *value);

#endif

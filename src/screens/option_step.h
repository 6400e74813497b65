/* Steps an option through its values, for the left and right keys. */
#ifndef WEND_SCREENS_OPTION_STEP_H
#define WEND_SCREENS_OPTION_STEP_H

#include "wend/draw/text.h"
#include "wend/engine/options.h"
#include "wend/store/catalogue.h"

/* The value after the present one or, for a `direction` of -1, before it. */
Label option_step(const Catalogue *catalogue, const Option *option, const OptionValue *value,
                  int direction);

#endif

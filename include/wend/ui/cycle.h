/* Steps an option through its values, for the left and right keys. */
#ifndef WEND_UI_CYCLE_H
#define WEND_UI_CYCLE_H

#include "wend/ui/chrome.h"

/* The value after the present one or, for a `direction` of -1, before it. */
Label cycle_value(const Catalogue *catalogue, const Option *option, const OptionValue *value,
                  int direction);

#endif

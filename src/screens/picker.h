/* Asks for an option's value from a list, in a box over the screen below. */
#ifndef WEND_SCREENS_PICKER_H
#define WEND_SCREENS_PICKER_H

#include "wend/screens/screens.h"

/* If the option takes values that no list could hold, the last row leads to a prompt. */
void picker_open(App *app, const Question *question, const Option *option,
                 const OptionValue *value);

#endif

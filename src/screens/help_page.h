/* One page of the help: the rule as a diagram and in words, the mode, and the keys. */
#ifndef WEND_SCREENS_HELP_PAGE_H
#define WEND_SCREENS_HELP_PAGE_H

#include "wend/screens/screens.h"

/* Draws down from the top of the area, as far as it takes, and returns its height. */
int help_page_draw(const HelpTopic *topic, App *app, Canvas *canvas, Rect area);

#endif

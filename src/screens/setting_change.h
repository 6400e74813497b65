/* Changing one setting from a screen. */
#ifndef WEND_SCREENS_SETTING_CHANGE_H
#define WEND_SCREENS_SETTING_CHANGE_H

#include "wend/app/app.h"

int section_of_game(const App *app, const Game *game);

/* Changes an option of a section, now and in the file. NULL puts it back to its default. False if
 * the value is refused; a file that cannot be written gets a notice. */
bool setting_change(App *app, int section, int index, const char *text, Error *error);

#endif

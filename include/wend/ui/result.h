/* The dialogs that stop a game: the pause, the end of a level and the result. */
#ifndef WEND_UI_RESULT_H
#define WEND_UI_RESULT_H

#include "wend/store/scores.h"
#include "wend/ui/dialog.h"

/* `reason` may be NULL. */
void pause_dialog(Dialog *dialog, const App *app, const char *reason);

void level_dialog(Dialog *dialog, const App *app, const Match *match);
void result_dialog(Dialog *dialog, const App *app, const Match *match, Standing standing);

#endif

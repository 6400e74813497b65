/* The dialogs that stop a game: the pause, the end of a level and the result. */
#ifndef WEND_SCREENS_PLAY_DIALOGS_H
#define WEND_SCREENS_PLAY_DIALOGS_H

#include "wend/app/app.h"
#include "wend/draw/dialog.h"
#include "wend/store/scores.h"

/* `reason` may be NULL. */
void pause_dialog(Dialog *dialog, const App *app, const char *reason);

void level_dialog(Dialog *dialog, const App *app, const Match *match);
void result_dialog(Dialog *dialog, const App *app, const Match *match, Standing standing);

#endif

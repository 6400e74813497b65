/* The dialogs that stop a game: the pause, a question, the end of a level and the result. */
#ifndef WEND_SCREENS_PLAY_DIALOGS_H
#define WEND_SCREENS_PLAY_DIALOGS_H

#include "wend/app/app.h"
#include "wend/draw/dialog.h"
#include "wend/store/scores.h"
#include "wend/views/stage.h"

/* `reason` may be NULL. */
void pause_dialog(Dialog *dialog, const App *app, const char *reason);

/* Asks before quitting, restarting or a new game. */
void leaving_dialog(Dialog *dialog, const App *app, Action action, bool is_saved);

void level_dialog(Dialog *dialog, const App *app, const Match *match);
void result_dialog(Dialog *dialog, const App *app, const Match *match, Standing standing);

/* Says who won, under the title, if the stage has a ghost. */
void add_ghost_verdict(Dialog *dialog, const Stage *stage);

#endif

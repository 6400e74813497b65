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

/* "undo, hints" */
Label marks_label(unsigned marks);

/* What a level of a map has earned. */
typedef struct {
    int stars, stars_before;
    Label advice;  /* what another star takes */
    bool is_part;  /* the game is one part of its map */
    bool leads_on; /* it is won, and the map goes on */
} Award;

void level_dialog(Dialog *dialog, const App *app, const Match *match, const Award *award);
void result_dialog(Dialog *dialog, const App *app, const Match *match, Standing standing,
                   const Award *award);

/* Says who won, under the title, if the stage has a ghost. */
void add_ghost_verdict(Dialog *dialog, const Stage *stage);

#endif

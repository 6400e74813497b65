/* Runs an app on the real terminal. Only this layer knows of ncurses and signals. */
#ifndef WEND_TERM_TERMINAL_H
#define WEND_TERM_TERMINAL_H

#include "wend/app/app.h"

/* As the terminal reports it now; 80x24 if it will not say. */
Size terminal_size(void);

/* Returns when the app has no screen left or the player is gone, with the terminal as it was.
 * Fails, having drawn nothing, if there is no terminal that can show a game. */
bool terminal_run(App *app, Error *error);

#endif

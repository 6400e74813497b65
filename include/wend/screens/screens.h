/* Each of these puts a screen on top of the app. One that can fail then leaves the app as it was.
 */
#ifndef WEND_SCREENS_SCREENS_H
#define WEND_SCREENS_SCREENS_H

#include "wend/app/app.h"
#include "wend/store/request.h"

void menu_open(App *app);
void saves_open(App *app);
void scores_open(App *app);
void settings_open(App *app);

/* `game` is the page to open on, or NULL. */
void help_open(App *app, const Game *game);

bool play_new(App *app, const Request *request, Error *error);

/* Resumes the save in `file` or, with NULL, the newest of `game`, or of any game. */
bool play_resume(App *app, const char *file, const Game *game, Error *error);

/* Takes the match over. */
void replay_open(App *app, Match *recorded);

/* Asks for a line of text until `accept` takes one, or the player backs out. */
typedef struct {
    Label title, help, initial;
    bool (*accept)(App *app, void *context, const char *text, Error *error);
    void *context;
} Question;

void prompt_open(App *app, const Question *question);

#endif

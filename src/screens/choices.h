/* What a player has chosen for one game's next match. It lasts for the visit, and lies over the
 * settings as the command line does. */
#ifndef WEND_SCREENS_CHOICES_H
#define WEND_SCREENS_CHOICES_H

#include "wend/app/app.h"
#include "wend/store/request.h"

/* A Request in which only the options FROM_COMMAND count. */
typedef struct {
    Request chosen;
    char last_mode[ASSET_NAME_SIZE]; /* is offered again while the settings name no mode or rule */
} Choices;

void choices_init(Choices *choices, const Game *game);

/* Takes up the mode that the player last finished a game of. False if there is none. */
bool choices_recall(Choices *choices, App *app);

/* The settings, with the choices on top. */
Request choices_request(const Choices *choices, App *app);

/* Chooses a rule, or with NULL leaves it to the mode and the settings. A new mode takes back the
 * choices that it makes itself. */
void choices_set(Choices *choices, App *app, int option, const char *value);

/* What the choices come to, as far as that can be told if they make no game. */
Setup choices_resolve(const Choices *choices, App *app);

/* Puts the set-up screen on top. The choices must outlast it. */
void setup_screen_open(App *app, Choices *choices);

#endif

/* Everything that a player can set: the look, each game's options and the keys. */
#ifndef WEND_APP_PREFERENCES_H
#define WEND_APP_PREFERENCES_H

#include "wend/store/settings.h"

typedef enum {
    LOOK_THEME,
    LOOK_ASCII,
    LOOK_COLOR,
    LOOK_MOUSE,
    LOOK_BELL,
    LOOK_CHEQUER,
    LOOK_PLAYER,
    LOOK_OPTION_COUNT
} LookOption;

/* The games' sections are in the order of GAMES. */
enum { SECTION_LOOK, SECTION_GAMES, SECTION_KEYS = SECTION_GAMES + GAME_COUNT, SECTION_COUNT };

typedef struct {
    Section sections[SECTION_COUNT];
} Preferences;

extern const OptionTable LOOK_OPTIONS;

/* The defaults. */
void preferences_init(Preferences *preferences);

/* Adds the settings file and the environment. A hosted player's environment is the server's. */
void preferences_load(Preferences *preferences, Store *store, bool hosted);

/* The name that the player has set, or else their login name. */
const char *preferences_player(const Preferences *preferences);

Options *preferences_for(Preferences *preferences, const Game *game);

#endif

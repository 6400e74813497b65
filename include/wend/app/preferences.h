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
    LOOK_LANGUAGE,
    LOOK_PLAYER,
    LOOK_WATCHABLE,
    LOOK_OPTION_COUNT
} LookOption;

/* A section for each game follows the look, in the registry's order, and then one for the keys. */
enum { SECTION_LOOK, SECTION_GAMES, SECTIONS_MAX = SECTION_GAMES + GAMES_MAX + 1 };

typedef struct {
    const Registry *games;
    int count;
    Section sections[SECTIONS_MAX];
} Preferences;

static inline int keys_section(const Preferences *preferences) {
    return preferences->count - 1;
}

extern const OptionTable LOOK_OPTIONS;

/* The defaults. */
void preferences_init(Preferences *preferences, const Registry *games);

/* Adds the settings file and the environment. A hosted player's environment is the server's. */
void preferences_load(Preferences *preferences, Store *store, bool hosted);

/* The name that the player has set, or else their login name. */
const char *preferences_player(const Preferences *preferences);

Options *preferences_for(Preferences *preferences, const Game *game);

/* A game's options with the looks that the player would get for it now. */
Options preferences_looks(Preferences *preferences, Store *store, const Setup *setup);

#endif

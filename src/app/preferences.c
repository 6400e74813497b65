#include "wend/app/preferences.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "wend/draw/keymap.h"

static const Option LOOK[LOOK_OPTION_COUNT] = {
    [LOOK_THEME] = {"theme", OPTION_ASSET, "default", .kind = "themes", .label = N_("Theme"),
                    .help = N_("the colours")},
    [LOOK_ASCII] = {"ascii", OPTION_FLAG, "off", .label = N_("ASCII only"),
                    .help = N_("draw with plain ASCII")},
    [LOOK_COLOR] = {"color", OPTION_FLAG, "on", .label = N_("Colour"), .help = N_("use colour")},
    [LOOK_MOUSE] = {"mouse", OPTION_FLAG, "on", .label = N_("Mouse"),
                    .help = N_("take mouse clicks")},
    [LOOK_BELL] = {"bell", OPTION_FLAG, "off", .label = N_("Bell"),
                   .help = N_("sound matches, refusals and the last seconds")},
    [LOOK_CHEQUER] = {"chequer", OPTION_FLAG, "off", .label = N_("Chequered ground"),
                      .help = N_("mark the empty cells of a Link board")},
    [LOOK_PLAYER] = {"player", OPTION_TEXT, "login", WORDS(N_("login")), .label = N_("Name"),
                     .help = N_("your name in the score tables")},
};

const OptionTable LOOK_OPTIONS = {LOOK, LOOK_OPTION_COUNT};

void preferences_init(Preferences *preferences) {
    static const char *const prefixes[SECTION_COUNT] = {"", "link.", "snake.", "key."};
    const OptionTable *const tables[SECTION_COUNT] = {&LOOK_OPTIONS, GAMES[0]->options,
                                                      GAMES[1]->options, &KEYMAP_OPTIONS};
    for (int i = 0; i < SECTION_COUNT; i++) {
        preferences->sections[i].prefix = prefixes[i];
        options_init(&preferences->sections[i].options, tables[i]);
    }
}

void preferences_load(Preferences *preferences, Store *store, bool hosted) {
    settings_load(store, preferences->sections, SECTION_COUNT, !hosted);
    const char *no_color = getenv("NO_COLOR");
    if (no_color != NULL && no_color[0] != '\0') {
        Error unused = {0};
        options_set(&preferences->sections[SECTION_LOOK].options, LOOK_COLOR, span_of("off"),
                    FROM_ENVIRONMENT, &unused);
    }
}

const char *preferences_player(const Preferences *preferences) {
    const OptionValue *chosen = &preferences->sections[SECTION_LOOK].options.values[LOOK_PLAYER];
    if (chosen->word == NO_WORD) {
        return chosen->text;
    }
    const char *login = getenv("LOGNAME") != NULL ? getenv("LOGNAME") : getenv("USER");
    if (login != NULL) {
        return login;
    }
    const struct passwd *account = getpwuid(getuid());
    return account != NULL ? account->pw_name : "";
}

Options *preferences_for(Preferences *preferences, const Game *game) {
    return &preferences->sections[SECTION_GAMES + game_index(span_of(game->name))].options;
}

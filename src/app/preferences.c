#include "wend/app/preferences.h"

#include <pwd.h>
#include <stdlib.h>
#include <unistd.h>

#include "wend/draw/keymap.h"
#include "wend/engine/mode.h"

static const Option LOOK[LOOK_OPTION_COUNT] = {
    [LOOK_THEME] = {"theme", OPTION_ASSET, "default", .kind = "themes", .label = N_("Theme"),
                    .help = N_("the colours")},
    [LOOK_ASCII] = {"ascii", OPTION_FLAG, "off", .label = N_("ASCII only"),
                    .help = N_("draw with plain ASCII")},
    [LOOK_COLOR] = {"color", OPTION_FLAG, "on", .label = N_("Colour"), .help = N_("use colour")},
    [LOOK_MOUSE] = {"mouse", OPTION_FLAG, "on", .label = N_("Mouse"),
                    .help = N_("take mouse clicks")},
    [LOOK_BELL] = {"bell", OPTION_FLAG, "off", .label = N_("Bell"),
                   .help = N_("sound successes, refusals and the last seconds")},
    [LOOK_CHEQUER] = {"chequer", OPTION_FLAG, "off", .label = N_("Chequered ground"),
                      .help = N_("mark the empty cells of a board")},
    [LOOK_LANGUAGE] = {"language", OPTION_CHOICE, "auto", WORDS(N_("auto"), N_("en"), N_("zh_CN")),
                       .label = N_("Language"), .help = N_("the language of the screens")},
    [LOOK_PLAYER] = {"player", OPTION_TEXT, "login", WORDS(N_("login")), .label = N_("Name"),
                     .help = N_("your name in the score tables")},
    [LOOK_WATCHABLE] = {"watchable", OPTION_FLAG, "on", .label = N_("Others may watch"),
                        .help = N_("let others on this machine watch your games")},
};

const OptionTable LOOK_OPTIONS = {LOOK, LOOK_OPTION_COUNT};

static void add_section(Preferences *preferences, const char *name, const OptionTable *table) {
    Section *section = &preferences->sections[preferences->count++];
    section->name = name;
    options_init(&section->options, table);
}

void preferences_init(Preferences *preferences, const Registry *games) {
    preferences->games = games;
    preferences->count = 0;
    add_section(preferences, "", &LOOK_OPTIONS);
    for (int i = 0; i < games->count; i++) {
        add_section(preferences, games->entries[i].game->name, games->entries[i].game->options);
    }
    add_section(preferences, "key", &KEYMAP_OPTIONS);
}

void preferences_load(Preferences *preferences, Store *store, bool hosted) {
    settings_load(store, preferences->sections, preferences->count, !hosted);
    /* By its convention, NO_COLOR changes only the default. */
    const char *no_color = getenv("NO_COLOR");
    if (no_color != NULL && no_color[0] != '\0') {
        options_assign(&preferences->sections[SECTION_LOOK].options, LOOK_COLOR, "off",
                       FROM_DEFAULT);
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
    return &preferences->sections[SECTION_GAMES + registry_index(preferences->games, game)].options;
}

/* A mode other than the usual one was asked for, and so outranks the settings. */
Options preferences_looks(Preferences *preferences, Store *store, const Setup *setup) {
    Options present = *preferences_for(preferences, setup->game);
    const char *mode = setup->options.values[OPTION_MODE].text;
    if (!span_is(span_of(mode), present.values[OPTION_MODE].text)) {
        options_assign(&present, OPTION_MODE, mode, FROM_COMMAND);
    }
    Levels levels;
    Error unused = {0}; /* a saved game may outlive its mode */
    mode_apply(&present, &levels, &store->catalogue.library, &unused);
    Options looks = setup->options;
    for (int i = 0; i < looks.table->count; i++) {
        if (looks.table->options[i].is_look && looks.values[i].origin < FROM_FILE) {
            looks.values[i] = present.values[i];
        }
    }
    return looks;
}

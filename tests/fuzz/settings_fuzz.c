#include <unistd.h>

#include "fuzz/fuzz.h"
#include "wend/app/preferences.h"
#include "wend/draw/keymap.h"
#include "wend/draw/theme.h"
#include "wend/engine/mode.h"
#include "wend/store/players.h"

static Asset input;

static bool load_input(Library *library, const char *kind, const char *name, Asset *asset,
                       Error *error) {
    (void)library, (void)kind, (void)name, (void)error;
    *asset = input;
    return true;
}

/* Settings, and the other formats of `name: value` lines: themes, modes and a server's players. */
static void fuzz(Store *store, Span text, Error *error) {
    static Preferences preferences;
    static Theme theme;
    static Levels levels;
    Section *sections = preferences.sections;
    preferences_init(&preferences, &GAMES);
    put_file(store->settings.text, text);
    settings_load(store, sections, preferences.count, false);
    keymap_key_for(&sections[keys_section(&preferences)].options, ACTION_UNDO);

    if (settings_change(store, &sections[SECTION_LOOK], LOOK_THEME, "light", error)) {
        settings_load(store, sections, preferences.count, false);
        require(span_is(span_of(sections[SECTION_LOOK].options.values[LOOK_THEME].text), "light"));
    }
    unlink(path_join(path_parent(store->settings.text).text, "settings.damaged").text);

    input = (Asset){"f", "f", text};
    theme_read(&theme, &input, error);
    mode_apply(&sections[SECTION_GAMES].options, &levels, &(Library){load_input}, error);

    Buffer key = {0};
    char name[PLAYER_NAME_SIZE];
    put_file(path_join(store->saves.text, "players").text, text);
    players_find(store->saves.text,
                 public_key_parse(text, &key) ? buffer_text(&key) : "ssh-ed25519 AAAA", name,
                 error);
    buffer_free(&key);
}

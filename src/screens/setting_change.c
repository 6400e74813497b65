#include "screens/setting_change.h"

#include "wend/base/reader.h"

int section_of_game(const App *app, const Game *game) {
    return SECTION_GAMES + registry_index(app->store->games, game);
}

bool setting_change(App *app, int section, int index, const char *text, Error *error) {
    Section *settings = &app->preferences->sections[section];
    const Option *option = &settings->options.table->options[index];
    OptionValue value;
    Asset asset;
    if (text != NULL &&
        (!option_parse(option, unpad(span_of(text)), &value, error) ||
         (option->type == OPTION_ASSET && value.word == NO_WORD &&
          !catalogue_load(&app->store->catalogue, option->kind, value.text, &asset, error)))) {
        return false;
    }
    options_reset(&settings->options, index);
    if (text != NULL) {
        value.origin = FROM_SETTINGS;
        settings->options.values[index] = value;
    }
    if (!settings_change(app->store, settings, index, text != NULL ? value.text : NULL, error)) {
        store_notice(app->store, error);
    }
    app_apply_look(app);
    return true;
}

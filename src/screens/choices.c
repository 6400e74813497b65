#include "screens/choices.h"

#include <string.h>

#include "wend/store/profile.h"

void choices_init(Choices *choices, const Game *game) {
    *choices = (Choices){.chosen = {game, .skill = SKILL_NORMAL}};
    options_init(&choices->chosen.options, game->options);
}

/* Only a built-in mode is sure to be there still. Rules that were chosen keep their mode. */
bool choices_recall(Choices *choices, App *app) {
    const Game *game = choices->chosen.game;
    LastGame last = profile_last_game(app->store, game);
    if (built_in_find(game->options->options[OPTION_MODE].kind, last.mode) != NULL &&
        !options_rules_from(&choices->chosen.options, FROM_COMMAND)) {
        memcpy(choices->last_mode, last.mode, sizeof last.mode);
    }
    return last.game != NULL;
}

static Options usual_options(const Choices *choices, App *app) {
    Options usual = *preferences_for(app->preferences, choices->chosen.game);
    if (choices->last_mode[0] != '\0' && usual.values[OPTION_MODE].origin == FROM_DEFAULT &&
        !options_rules_from(&usual, FROM_SETTINGS)) {
        options_assign(&usual, OPTION_MODE, choices->last_mode, FROM_DEFAULT);
    }
    return usual;
}

Request choices_request(const Choices *choices, App *app) {
    const Options *chosen = &choices->chosen.options;
    Request request = choices->chosen;
    request.options = usual_options(choices, app);
    for (int i = 0; i < chosen->table->count; i++) {
        bool gives_way =
            chosen->table->options[i].type == OPTION_SIZE && options_find_shape(chosen) >= 0;
        if (chosen->values[i].origin == FROM_COMMAND && !gives_way) {
            request.options.values[i] = chosen->values[i];
        }
    }
    return request;
}

Setup choices_resolve(const Choices *choices, App *app) {
    Request request = choices_request(choices, app);
    Setup setup;
    Error unused = {0};
    request_resolve(&request, app->store, &setup, &unused);
    return setup;
}

/* Starts from the mode alone, and puts back each choice about which that is silent. The size
 * and the shape are always the mode's business. */
static void change_mode(Choices *choices, App *app, const char *mode) {
    Options old = choices->chosen.options;
    Options *chosen = &choices->chosen.options;
    Options usual = usual_options(choices, app);
    options_init(chosen, old.table);
    choices->chosen.has_rivals = false;
    if (mode != NULL && !span_is(span_of(mode), usual.values[OPTION_MODE].text)) {
        options_assign(chosen, OPTION_MODE, mode, FROM_COMMAND);
    }
    Setup plain = choices_resolve(choices, app);
    for (int i = OPTION_MODE + 1; i < old.table->count; i++) {
        const Option *option = &old.table->options[i];
        if (plain.options.values[i].origin != FROM_MODE && !levels_vary(&plain.levels, i) &&
            !option->is_shape && option->type != OPTION_SIZE && option_applies(&plain.options, i)) {
            chosen->values[i] = old.values[i];
        }
    }
}

void choices_set(Choices *choices, App *app, int option, const char *value) {
    if (option == OPTION_MODE) {
        change_mode(choices, app, value);
    } else if (value == NULL) {
        options_reset(&choices->chosen.options, option);
    } else {
        options_assign(&choices->chosen.options, option, value, FROM_COMMAND);
    }
}

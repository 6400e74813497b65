#include <string.h>

#include "screens/option_step.h"
#include "screens/override.h"
#include "screens/picker.h"
#include "screens/play_start.h"
#include "screens/setting_change.h"
#include "wend/draw/list.h"
#include "wend/draw/logo.h"
#include "wend/engine/mode.h"
#include "wend/screens/screens.h"

enum { WIDTH = 56, VALUE_COLUMN = 26, TOP = 3 };

typedef struct {
    Screen screen;
    App *app;
    int section;
    List list;
    int rows[OPTIONS_MAX]; /* each row's option */
    Options in_force;      /* the section's options with the mode's filled in */
    Levels levels;
    Error conflict; /* why they do not make a game, if they do not */
    bool awaits_key;

    /* For the game in play below, if there is one. */
    int game_section;
    unsigned *changed;
} Settings;

static Section *section_of(const Settings *settings) {
    return &settings->app->preferences->sections[settings->section];
}

static int selected(const Settings *settings) {
    return settings->rows[settings->list.selected];
}

static const Option *selected_option(const Settings *settings) {
    return &settings->in_force.table->options[selected(settings)];
}

static void try_game(Settings *settings, const GameEntry *entry) {
    App *app = settings->app;
    Library *library = &app->store->catalogue.library;
    Request request = {entry->game, section_of(settings)->options, .has_seed = true};
    mode_apply(&settings->in_force, &settings->levels, library, &settings->conflict);
    match_free(start_sample(app, &request, &settings->conflict));
}

static void refresh(Settings *settings) {
    settings->in_force = section_of(settings)->options;
    settings->levels = (Levels){0};
    settings->conflict = store_error(settings->app->store);
    if (settings->section >= SECTION_GAMES &&
        settings->section < keys_section(settings->app->preferences)) {
        try_game(settings,
                 &settings->app->store->games->entries[settings->section - SECTION_GAMES]);
    }
    const OptionTable *table = settings->in_force.table;
    settings->list.count = 0;
    for (int i = 0; i < table->count; i++) {
        bool is_hosted_name =
            settings->app->hosting != NULL && settings->section == SECTION_LOOK && i == LOOK_PLAYER;
        if (!table->options[i].one_off && !is_hosted_name) {
            settings->rows[settings->list.count++] = i;
        }
    }
}

static bool is_for_game_in_play(const Settings *settings) {
    return settings->changed != NULL && settings->section == settings->game_section;
}

/* Changes the selected option, now and in the file. NULL puts it back to its default. */
static bool change(App *app, void *context, const char *text, Error *error) {
    Settings *settings = context;
    if (!setting_change(app, settings->section, selected(settings), text, error)) {
        return false;
    }
    if (is_for_game_in_play(settings)) {
        *settings->changed |= 1U << (unsigned)selected(settings);
    }
    refresh(settings);
    return true;
}

static void change_or_say(Settings *settings, const char *text) {
    Error error = store_error(settings->app->store);
    if (!change(settings->app, settings, text, &error)) {
        settings->conflict = error;
    }
}

/* A direction keeps its arrow key beside the new one. */
static void bind_key(Settings *settings, int key) {
    static const int arrows[] = {KEYCODE_UP, KEYCODE_RIGHT, KEYCODE_DOWN, KEYCODE_LEFT};
    Action action = (Action)selected(settings);
    Options trial = settings->in_force;
    Action robbed = keymap_action(&trial, key);
    options_set(&trial, (int)action, span_of(keycode_name(key).text), FROM_COMMAND,
                &settings->conflict);
    if (robbed != ACTION_NONE && keymap_key_for(&trial, robbed).text[0] == '\0') {
        error_set(&settings->conflict, "%s is the only key for '%s'; give that another first",
                  keycode_name(key).text, _(KEYMAP_OPTIONS.options[robbed].label));
        return;
    }
    bool adds_arrow = action_is_move(action) && key != arrows[action];
    change_or_say(settings, label("%s %s", keycode_name(key).text,
                                  adds_arrow ? keycode_name(arrows[action]).text : "")
                                .text);
}

static void edit(Settings *settings, int direction) {
    const Option *option = selected_option(settings);
    const OptionValue *value = &settings->in_force.values[selected(settings)];
    Question question = {label("%s", _(option->label)),
                         label("%s", option->help != NULL ? _(option->help) : ""),
                         label("%s", value->text), change, settings};
    if (settings->section == keys_section(settings->app->preferences)) {
        settings->awaits_key = direction == 0;
    } else if (option->type == OPTION_FLAG || (direction != 0 && option->type != OPTION_TEXT)) {
        change_or_say(settings, option_step(&settings->app->store->catalogue, option, value,
                                            direction < 0 ? -1 : 1)
                                    .text);
    } else if (option_is_listed(option)) {
        picker_open(settings->app, &question, option, value);
    } else if (direction == 0) {
        prompt_open(settings->app, &question);
    }
}

static int name_sections(const Preferences *preferences, const char *titles[SECTIONS_MAX]) {
    titles[SECTION_LOOK] = _("Look");
    titles[keys_section(preferences)] = _("Keys");
    for (int i = 0; i < preferences->games->count; i++) {
        titles[SECTION_GAMES + i] = _(preferences->games->entries[i].game->title);
    }
    return preferences->count;
}

static void show_section(Settings *settings, int section) {
    settings->section = wrap_int(section, settings->app->preferences->count);
    settings->list = (List){0};
    refresh(settings);
}

static void input(Screen *screen, App *app, Input input) {
    Settings *settings = (Settings *)screen;
    if (settings->awaits_key) {
        settings->awaits_key = false;
        if (!input.is_click && input.key != KEYCODE_ESCAPE) {
            bind_key(settings, input.key);
        }
        return;
    }
    const char *titles[SECTIONS_MAX];
    int count = name_sections(app->preferences, titles);
    int tab = input.is_click && input.at.y == 0 ? tab_at(app->size, titles, count, input.at.x) : -1;
    ListEvent event = list_input(&settings->list, input);
    if (tab >= 0) {
        show_section(settings, tab);
    } else if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS) {
        show_section(settings, settings->section + (input.action == ACTION_NEXT ? 1 : -1));
    } else if (input.action == ACTION_SHUFFLE) {
        change_or_say(settings, NULL);
    } else if (event == LIST_LEFT_BEHIND) {
        screen->done = true;
    } else if (event != LIST_NOTHING) {
        edit(settings, (event == LIST_MORE) - (event == LIST_LESS));
    }
}

static Override override_at(const Settings *settings, int option) {
    return override_of(&settings->in_force, &settings->levels, option);
}

static Row row_at(const void *context, int index) {
    const Settings *settings = context;
    const Option *option = &settings->in_force.table->options[settings->rows[index]];
    const OptionValue *value = &settings->in_force.values[settings->rows[index]];
    return (Row){
        .name = label("%s%s", _(option->label), value->origin > FROM_MODE ? " •" : ""),
        .value = value_title(option, value->text),
        .adjustable = option->type != OPTION_TEXT,
        .dimmed = override_at(settings, settings->rows[index]).holds ||
                  !option_applies(&settings->in_force, settings->rows[index]),
    };
}

static Label explain(const Settings *settings) {
    int option = selected(settings);
    Override override = override_at(settings, option);
    if (override.holds) {
        return override.reason;
    }
    if (is_for_game_in_play(settings) && !selected_option(settings)->is_look &&
        (*settings->changed >> (unsigned)option & 1U) != 0) {
        return label("%s", _("This game keeps its rules; the next from the menu takes these"));
    }
    return value_about(&settings->app->store->catalogue, selected_option(settings),
                       settings->in_force.values[option].text);
}

static void draw_sample(Canvas *canvas, int y) {
    static const char *const faces[] = {"Ax", "Bo", "Cy", "Da", "Ek", "Fu",
                                        "Gi", "Ha", "Iz", "Jo", "Ke", "Lu"};
    int x = (canvas->size.width - 3 * COUNT_OF(faces) + 1) / 2;
    for (int i = 0; i < COUNT_OF(faces); i++) {
        canvas_write(canvas, x + 3 * i, y, theme_shade(canvas->theme, ROLE_FACES, i), faces[i]);
    }
    if (canvas->size.width >= LOGO_WIDTH && y + LOGO_HEIGHT + 4 < canvas->size.height) {
        draw_logo(canvas, (Point){(canvas->size.width - LOGO_WIDTH) / 2, y + 2});
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Settings *settings = (Settings *)screen;
    const char *titles[SECTIONS_MAX];
    int count = name_sections(app->preferences, titles);
    draw_tabs(canvas, _("Settings"), NULL, titles, count, settings->section);
    list_draw(&settings->list, canvas, list_page(canvas, TOP, WIDTH), VALUE_COLUMN, row_at,
              settings);
    if (settings->section == SECTION_LOOK) {
        draw_sample(canvas, TOP + settings->list.count + 2);
    }
    if (settings->awaits_key) {
        KeyHint back = hint_literal("Esc", _("back"));
        draw_message(canvas, ROLE_WARNING, _("Press the new key, or Esc to keep the old"));
        draw_keys(&app->key_line, canvas, &back, 1);
        return;
    }
    if (settings->conflict.text[0] != '\0') {
        draw_message(canvas, ROLE_BAD, settings->conflict.text);
    } else {
        draw_message(canvas, ROLE_TEXT, explain(settings).text);
    }
    bool are_keys = settings->section == keys_section(settings->app->preferences);
    const KeyHint hints[] = {
        hint_literal("←→", _("change")),
        hint_for(app, ACTION_CHOOSE, are_keys ? _("rebind") : _("edit")),
        hint_for(app, ACTION_NEXT, _("next page")),
        hint_for(app, ACTION_SHUFFLE, _("default")),
        hint_for(app, ACTION_QUIT, _("back")),
    };
    draw_keys(&app->key_line, canvas, hints + are_keys, COUNT_OF(hints) - are_keys);
}

static const ScreenType SETTINGS = {.draw = draw, .input = input};

void settings_open(App *app) {
    Settings *settings = app_push(app, &SETTINGS, sizeof(Settings));
    settings->app = app;
    show_section(settings, SECTION_LOOK);
}

/* It opens on the game's looks, which are what can still be changed. */
void settings_open_in_game(App *app, const Game *game, unsigned *changed) {
    settings_open(app);
    Settings *settings = (Settings *)app->top;
    settings->game_section = section_of_game(app, game);
    settings->changed = changed;
    show_section(settings, settings->game_section);
    while (!selected_option(settings)->is_look &&
           settings->list.selected < settings->list.count - 1) {
        settings->list.selected++;
    }
}

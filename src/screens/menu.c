#include <stdlib.h>
#include <string.h>

#include "wend/draw/list.h"
#include "wend/draw/logo.h"
#include "wend/screens/screens.h"
#include "wend/snake/options.h"
#include "wend/store/saves.h"

enum { WIDTH = 44, VALUE_COLUMN = 22 };

/* The games' items are in the order of GAMES. */
typedef enum {
    ITEM_CONTINUE,
    ITEM_LINK,
    ITEM_SNAKE,
    ITEM_DAILY,
    ITEM_PILOT,
    ITEM_SAVES,
    ITEM_SCORES,
    ITEM_SETTINGS,
    ITEM_HELP,
    ITEM_QUIT,
    ITEM_COUNT
} Item;

static const struct {
    const char *name, *about;
} ITEMS[ITEM_COUNT] = {
    [ITEM_CONTINUE] = {N_("Continue"), ""},
    [ITEM_LINK] = {N_("Link"), ""},
    [ITEM_SNAKE] = {N_("Snake"), ""},
    [ITEM_DAILY] = {N_("Daily game"), N_("the same game for everyone today")},
    [ITEM_PILOT] = {N_("Watch the pilot"), N_("a snake that fills the field every time")},
    [ITEM_SAVES] = {N_("Saved games"), N_("every game that you have not finished")},
    [ITEM_SCORES] = {N_("Scores"), N_("the best games, and their replays")},
    [ITEM_SETTINGS] = {N_("Settings"), N_("rules, look and keys")},
    [ITEM_HELP] = {N_("Help"), N_("how to play")},
    [ITEM_QUIT] = {N_("Quit"), ""},
};

typedef struct {
    Screen screen;
    App *app;
    List list;
    Item items[ITEM_COUNT];
    int save_count;
    Summary newest;
    char modes[GAME_COUNT][ASSET_NAME_SIZE]; /* picked here; empty for the settings' own */
    int daily_game;
} Menu;

static Item selected(const Menu *menu) {
    return menu->items[menu->list.selected];
}

static bool is_game(Item item) {
    return item == ITEM_LINK || item == ITEM_SNAKE;
}

static int game_of(Item item) {
    return (int)(item - ITEM_LINK);
}

static const char *usual_mode(const Menu *menu, int game) {
    return preferences_for(menu->app->preferences, GAMES[game])->values[OPTION_MODE].text;
}

static const char *mode_of(const Menu *menu, int game) {
    return menu->modes[game][0] != '\0' ? menu->modes[game] : usual_mode(menu, game);
}

static const char *mode_kind(int game) {
    return GAMES[game]->options->options[OPTION_MODE].kind;
}

static void reveal(Screen *screen, App *app) {
    Menu *menu = (Menu *)screen;
    Shelf saves = saves_list(app->store);
    bool first_time = menu->list.count == 0;
    Item was = selected(menu);
    menu->save_count = saves.count;
    if (saves.count > 0) {
        menu->newest = saves.items[0];
    }
    free(saves.items);
    menu->list = (List){0};
    for (Item item = ITEM_CONTINUE; item < ITEM_COUNT; item++) {
        if (menu->save_count > 0 || (item != ITEM_CONTINUE && item != ITEM_SAVES)) {
            menu->list.selected =
                item == was && !first_time ? menu->list.count : menu->list.selected;
            menu->items[menu->list.count++] = item;
        }
    }
}

static void change_mode(Menu *menu, int game, int direction) {
    NameList modes = catalogue_list(&menu->app->store->catalogue, mode_kind(game));
    int index = 0;
    while (index < modes.count - 1 && !span_is(span_of(mode_of(menu, game)), modes.names[index])) {
        index++;
    }
    const char *mode = modes.names[wrap_int(index + direction, modes.count)];
    span_copy(span_of(span_is(span_of(mode), usual_mode(menu, game)) ? "" : mode),
              menu->modes[game], ASSET_NAME_SIZE);
    free(modes.names);
}

static bool start_game(Menu *menu, Item item, Error *error) {
    int game = is_game(item) ? game_of(item) : menu->daily_game;
    game = item == ITEM_PILOT ? game_of(ITEM_SNAKE) : game;
    Request request = {GAMES[game], *preferences_for(menu->app->preferences, GAMES[game]),
                       .daily = item == ITEM_DAILY};
    if (!request.daily && menu->modes[game][0] != '\0') {
        options_set(&request.options, OPTION_MODE, span_of(menu->modes[game]), FROM_COMMAND, error);
    }
    if (item == ITEM_PILOT && request.options.values[SNAKE_PILOT].word == STEERED_BY_PLAYER) {
        options_set(&request.options, SNAKE_PILOT, span_of("planner"), FROM_COMMAND, error);
    }
    return play_new(menu->app, &request, error);
}

static bool choose(Menu *menu, Error *error) {
    switch (selected(menu)) {
    case ITEM_CONTINUE:
        return play_resume(menu->app, NULL, NULL, error);
    case ITEM_SAVES:
        saves_open(menu->app);
        return true;
    case ITEM_SCORES:
        scores_open(menu->app);
        return true;
    case ITEM_SETTINGS:
        settings_open(menu->app);
        return true;
    case ITEM_HELP:
        help_open(menu->app, NULL);
        return true;
    case ITEM_QUIT:
        menu->screen.done = true;
        return true;
    default:
        return start_game(menu, selected(menu), error);
    }
}

static void input(Screen *screen, App *app, Input input) {
    Menu *menu = (Menu *)screen;
    ListEvent event = list_input(&menu->list, input);
    Error error = store_error(app->store);
    if (input.action == ACTION_QUIT) {
        screen->done = true;
    } else if (input.action == ACTION_HELP) {
        help_open(app, selected(menu) == ITEM_SNAKE ? GAMES[game_of(ITEM_SNAKE)] : NULL);
    } else if (event == LIST_CHOSEN && !choose(menu, &error)) {
        store_notice(app->store, &error);
        reveal(screen, app);
    } else if ((event == LIST_LESS || event == LIST_MORE) && is_game(selected(menu))) {
        change_mode(menu, game_of(selected(menu)), event == LIST_MORE ? 1 : -1);
    } else if ((event == LIST_LESS || event == LIST_MORE) && selected(menu) == ITEM_DAILY) {
        menu->daily_game = (menu->daily_game + 1) % GAME_COUNT;
    }
}

static Row row_at(const void *context, int index) {
    const Menu *menu = context;
    Item item = menu->items[index];
    Row row = {.name = label("%s", _(ITEMS[item].name)),
               .adjustable = is_game(item) || item == ITEM_DAILY};
    if (is_game(item)) {
        row.value = label("%s", _(path_name(mode_of(menu, game_of(item)))));
    } else if (item == ITEM_DAILY || item == ITEM_CONTINUE) {
        row.value = label(
            "%s", _((item == ITEM_DAILY ? GAMES[menu->daily_game] : menu->newest.game)->title));
    } else if (item == ITEM_SAVES) {
        row.value = label("%d", menu->save_count);
    }
    return row;
}

static Label about(const Menu *menu) {
    Item item = selected(menu);
    if (item == ITEM_CONTINUE) {
        return label("%s · %s %d · %s", summary_title(&menu->newest).text, _("Score"),
                     menu->newest.score, clock_label(menu->newest.clock).text);
    }
    Label text = label("%s", ITEMS[item].about);
    if (is_game(item)) {
        int game = game_of(item);
        catalogue_about(&menu->app->store->catalogue, mode_kind(game), mode_of(menu, game),
                        text.text, sizeof text.text);
        if (menu->modes[game][0] == '\0' &&
            options_rules_from(preferences_for(menu->app->preferences, GAMES[game]),
                               FROM_SETTINGS)) {
            return label("%s", _("with your own rules from the settings"));
        }
    }
    return label("%s", _(text.text));
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Menu *menu = (Menu *)screen;
    int below = menu->list.count + 2; /* the list, a gap and what the selection is about */
    int room = canvas->size.height - 2 - below;
    bool large = room >= LOGO_HEIGHT + 3 && canvas->size.width >= LOGO_WIDTH;
    int above = large ? LOGO_HEIGHT + 3 : 2;
    int y = max_int(0, (room - above + 1) / 2);
    if (large) {
        draw_logo(canvas, (Point){(canvas->size.width - LOGO_WIDTH) / 2, y});
        canvas_centre(canvas, y + LOGO_HEIGHT + 1, ROLE_FAINT,
                      app->hosting != NULL ? label(_("Welcome, %s"), app->hosted_name).text
                                           : _("two games of winding paths"));
    } else {
        canvas_centre(canvas, y, ROLE_ACCENT, "Wend");
    }
    Rect area = list_page(canvas, y + above, WIDTH);
    area.height = min_int(area.height, menu->list.count);
    list_draw(&menu->list, canvas, area, VALUE_COLUMN, row_at, menu);
    canvas_centre(canvas, area.y + area.height + 1, ROLE_FAINT, about(menu).text);

    KeyHint hints[5] = {hint_literal("↑↓", _("move"))};
    int count = 1;
    if (row_at(menu, menu->list.selected).adjustable) {
        hints[count++] = hint_literal("←→", is_game(selected(menu)) ? _("mode") : _("game"));
    }
    hints[count++] = hint_for(app, ACTION_CHOOSE, _("choose"));
    hints[count++] = hint_for(app, ACTION_HELP, _("help"));
    hints[count++] = hint_for(app, ACTION_QUIT, _("quit"));
    draw_keys(canvas, hints, count);
}

static const ScreenType MENU = {draw, input, .reveal = reveal};

void menu_open(App *app) {
    Menu *menu = app_push(app, &MENU, sizeof(Menu));
    menu->app = app;
}

#include <stdlib.h>
#include <string.h>

#include "screens/choices.h"
#include "screens/daily_news.h"
#include "screens/option_step.h"
#include "wend/draw/list.h"
#include "wend/draw/logo.h"
#include "wend/screens/score_table.h"
#include "wend/screens/screens.h"
#include "wend/store/clock.h"
#include "wend/store/daily.h"
#include "wend/store/profile.h"

enum { WIDTH = 44, VALUE_COLUMN = 22 };

typedef enum {
    ITEM_CONTINUE,
    ITEM_GAME, /* one for each game */
    ITEM_LOBBY,
    ITEM_DAILY,
    ITEM_SHOW, /* one for each game whose computer player is worth watching */
    ITEM_SAVES,
    ITEM_SCORES,
    ITEM_SETTINGS,
    ITEM_HELP,
    ITEM_QUIT,
    ITEM_KINDS
} ItemKind;

typedef struct {
    ItemKind kind;
    int game;
    const char *name, *about;
} Item;

static const Item ITEMS[ITEM_KINDS] = {
    {ITEM_CONTINUE, 0, N_("Continue"), ""},
    {.kind = ITEM_GAME},
    {ITEM_LOBBY, 0, N_("Play together"), N_("race, fight or watch whoever is here")},
    {ITEM_DAILY, 0, N_("Daily game"), ""},
    {.kind = ITEM_SHOW},
    {ITEM_SAVES, 0, N_("Saved games"), N_("every game that you have not finished")},
    {ITEM_SCORES, 0, N_("Scores"), N_("the best games, their replays, and your profile")},
    {ITEM_SETTINGS, 0, N_("Settings"), N_("rules, look and keys")},
    {ITEM_HELP, 0, N_("Help"), N_("how to play")},
    {ITEM_QUIT, 0, N_("Quit"), ""},
};

typedef struct {
    Screen screen;
    App *app;
    List list;
    Item items[ITEM_KINDS + 2 * GAMES_MAX];
    int save_count;
    Summary newest;
    Choices choices[GAMES_MAX];
    int stars[GAMES_MAX];  /* in the chosen mode */
    Label tips[GAMES_MAX]; /* for someone who is new to that game */
    int daily_game;
    DailyStreak streak;
    Label daily_news[GAMES_MAX];
} Menu;

static Item selected(const Menu *menu) {
    return menu->items[menu->list.selected];
}

static const Game *game_at(const Menu *menu, int game) {
    return menu->app->store->games->entries[game].game;
}

static const Option *mode_option(const Menu *menu, int game) {
    return &game_at(menu, game)->options->options[OPTION_MODE];
}

static OptionValue mode_of(const Menu *menu, int game) {
    return choices_request(&menu->choices[game], menu->app).options.values[OPTION_MODE];
}

static void count_stars(Menu *menu, int game) {
    menu->stars[game] =
        profile_stars(menu->app->store, game_at(menu, game), mode_of(menu, game).text).total;
}

/* A game lists its gentlest mode first. */
static Label tip_for_newcomer(const Menu *menu, int game) {
    const Option *option = mode_option(menu, game);
    NameList modes = catalogue_list(&menu->app->store->catalogue, option->kind);
    Label tip = {""};
    if (strcmp(modes.names[0], option->initial) != 0) {
        tip = label(_("new here? try the %s"), value_title(option, modes.names[0]).text);
    }
    free(modes.names);
    return tip;
}

static void add_items(Menu *menu, ItemKind kind) {
    const Registry *games = menu->app->store->games;
    for (int i = 0; i < games->count; i++) {
        const ComputerPlayer *computer = games->entries[i].computer;
        if (kind == ITEM_GAME) {
            menu->items[menu->list.count++] = (Item){kind, i, games->entries[i].game->title, ""};
        } else if (kind == ITEM_SHOW && computer != NULL && computer->show_title != NULL) {
            menu->items[menu->list.count++] =
                (Item){kind, i, computer->show_title, computer->show_about};
        }
    }
    if (ITEMS[kind].name != NULL &&
        (menu->save_count > 0 || (kind != ITEM_CONTINUE && kind != ITEM_SAVES))) {
        menu->items[menu->list.count++] = ITEMS[kind];
    }
}

static void reveal(Screen *screen, App *app) {
    Menu *menu = (Menu *)screen;
    SaveList saves = saves_find(app->store);
    saves_read(app->store, &saves, 1);
    const char *was = selected(menu).name;
    menu->save_count = saves.count;
    if (saves.count > 0) {
        menu->newest = saves.items[0].summary;
    }
    free(saves.items);
    menu->streak = profile_streak(app->store, date_today_utc().text);
    for (int i = 0; i < app->store->games->count; i++) {
        menu->daily_news[i] = daily_news(app, game_at(menu, i), menu->streak);
        menu->tips[i] =
            choices_recall(&menu->choices[i], app) ? (Label){""} : tip_for_newcomer(menu, i);
        count_stars(menu, i);
    }
    menu->list = (List){0};
    for (ItemKind kind = ITEM_CONTINUE; kind < ITEM_KINDS; kind++) {
        add_items(menu, kind);
    }
    for (int i = 0; i < menu->list.count; i++) {
        menu->list.selected = menu->items[i].name == was ? i : menu->list.selected;
    }
}

static void change_mode(Menu *menu, int game, int direction) {
    OptionValue mode = mode_of(menu, game);
    Label next =
        option_step(&menu->app->store->catalogue, mode_option(menu, game), &mode, direction);
    choices_set(&menu->choices[game], menu->app, OPTION_MODE, next.text);
    count_stars(menu, game);
}

static bool start_daily(Menu *menu, Error *error) {
    App *app = menu->app;
    const Game *game = game_at(menu, menu->daily_game);
    char file[FILE_NAME_SIZE];
    if (daily_find_save(app->store, game, file)) {
        return play_resume(app, file, NULL, error);
    }
    Request request = daily_request(app, game);
    return play_new(app, &request, error);
}

/* A show is a solo game, so a mode of several seats gives way to the first. */
static bool start_show(Menu *menu, int game, Error *error) {
    Choices choices = menu->choices[game];
    if (game_has_rounds(choices_resolve(&choices, menu->app).game)) {
        choices_set(&choices, menu->app, OPTION_MODE, mode_option(menu, game)->initial);
    }
    Request request = choices_request(&choices, menu->app);
    request.is_show = true;
    return play_new(menu->app, &request, error);
}

static bool choose(Menu *menu, Error *error) {
    switch (selected(menu).kind) {
    case ITEM_CONTINUE:
        return play_resume(menu->app, NULL, NULL, error);
    case ITEM_GAME:
        setup_screen_open(menu->app, &menu->choices[selected(menu).game]);
        return true;
    case ITEM_LOBBY:
        lobby_open(menu->app);
        return true;
    case ITEM_DAILY:
        return start_daily(menu, error);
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
        return start_show(menu, selected(menu).game, error);
    }
}

static bool is_adjustable(Item item) {
    return item.kind == ITEM_GAME || item.kind == ITEM_DAILY;
}

static void input(Screen *screen, App *app, Input input) {
    Menu *menu = (Menu *)screen;
    ListEvent event = list_input(&menu->list, input);
    Error error = store_error(app->store);
    if (event == LIST_CHOSEN && input.is_click && is_adjustable(selected(menu)) &&
        input.at.x >= menu->list.value_x) {
        return; /* a first click on a value only brings up its arrows */
    }
    if (input.action == ACTION_QUIT) {
        screen->done = true;
    } else if (input.action == ACTION_HELP) {
        help_open(app, game_at(menu, selected(menu).game));
    } else if (event == LIST_CHOSEN && !choose(menu, &error)) {
        store_notice(app->store, &error);
        reveal(screen, app);
    } else if ((event == LIST_LESS || event == LIST_MORE) && selected(menu).kind == ITEM_GAME) {
        change_mode(menu, selected(menu).game, event == LIST_MORE ? 1 : -1);
    } else if ((event == LIST_LESS || event == LIST_MORE) && selected(menu).kind == ITEM_DAILY) {
        menu->daily_game = (menu->daily_game + 1) % app->store->games->count;
    }
}

static const char *daily_state(const Menu *menu, int game) {
    if (menu->streak.has_played[game]) {
        return _("played");
    }
    return daily_was_shown(menu->app->store, game_at(menu, game)) ? _("tried") : _("new");
}

static Row row_at(const void *context, int index) {
    const Menu *menu = context;
    Item item = menu->items[index];
    Row row = {.name = label("%s", _(item.name)), .adjustable = is_adjustable(item)};
    if (item.kind == ITEM_GAME) {
        row.value = value_title(mode_option(menu, item.game), mode_of(menu, item.game).text);
        if (menu->stars[item.game] > 0) {
            label_add(&row.value, " ", label("★ %d", menu->stars[item.game]).text);
        }
    } else if (item.kind == ITEM_DAILY) {
        row.value = label("%s", _(game_at(menu, menu->daily_game)->title));
        label_add(&row.value, " · ", daily_state(menu, menu->daily_game));
    } else if (item.kind == ITEM_CONTINUE) {
        row.value = label("%s", _(menu->newest.game->title));
    } else if (item.kind == ITEM_LOBBY && menu->app->company.is_challenged) {
        row.value = label("%s", _("a challenge!"));
    } else if (item.kind == ITEM_SAVES) {
        row.value = label("%d", menu->save_count);
    }
    return row;
}

static Label about_save(Summary save) {
    if (save.daily[0] != '\0') {
        save.changes[0] = '\0'; /* the day's rules would crowd the score out */
    }
    return label("%s · %s %d · %s", summary_title(&save).text, _("Score"), save.result.score,
                 clock_label(save.result.clock).text);
}

static Label about_game(const Menu *menu, int game) {
    const Option *option = mode_option(menu, game);
    Request request = choices_request(&menu->choices[game], menu->app);
    const OptionValue *mode = &request.options.values[OPTION_MODE];
    if (options_rules_from(&request.options, FROM_COMMAND)) {
        return label("%s", _("as you last set it up"));
    }
    if (mode->origin < FROM_COMMAND && options_rules_from(&request.options, FROM_SETTINGS)) {
        return label("%s", _("with your own rules from the settings"));
    }
    Label text = value_about(&menu->app->store->catalogue, option, mode->text);
    label_add(&text, " · ", mode->origin == FROM_DEFAULT ? menu->tips[game].text : "");
    return text;
}

static Label about(const Menu *menu) {
    Item item = selected(menu);
    switch (item.kind) {
    case ITEM_CONTINUE:
        return about_save(menu->newest);
    case ITEM_GAME:
        return about_game(menu, item.game);
    case ITEM_DAILY:
        return menu->daily_news[menu->daily_game];
    default:
        return label("%s", _(item.about));
    }
}

static Label greeting(const Menu *menu) {
    const App *app = menu->app;
    Label text = app->hosting != NULL ? label(_("Welcome, %s"), app->hosted_name)
                                      : label("%s", _("two games of winding paths"));
    if (menu->streak.days > 0) {
        label_add(&text, " · ", label(_("%d-day streak"), menu->streak.days).text);
    }
    return text;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Menu *menu = (Menu *)screen;
    int below = menu->list.count + 2; /* the list, a gap and what the selection is about */
    int room = canvas->size.height - 1 - below;
    bool large = room >= LOGO_HEIGHT + 3 && canvas->size.width >= LOGO_WIDTH;
    int above = large ? LOGO_HEIGHT + 3 : 2;
    int y = max_int(0, (room - above + 1) / 2);
    if (large) {
        draw_logo(canvas, (Point){(canvas->size.width - LOGO_WIDTH) / 2, y});
        canvas_centre(canvas, y + LOGO_HEIGHT + 1, ROLE_FAINT, greeting(menu).text);
    } else {
        canvas_centre(canvas, y, ROLE_ACCENT, "Wend");
    }
    Rect area = list_page(canvas, y + above, WIDTH);
    area.height = min_int(area.height, menu->list.count);
    list_draw(&menu->list, canvas, area, VALUE_COLUMN, row_at, menu);
    canvas_centre(canvas, area.y + area.height + 1, ROLE_FAINT, about(menu).text);

    KeyHint hints[5] = {hint_literal("↑↓", _("move"))};
    int count = 1;
    if (is_adjustable(selected(menu))) {
        hints[count++] =
            hint_literal("←→", selected(menu).kind == ITEM_GAME ? _("mode") : _("game"));
    }
    hints[count++] = hint_for(app, ACTION_CHOOSE, _("choose"));
    hints[count++] = hint_for(app, ACTION_HELP, _("help"));
    hints[count++] = hint_for(app, ACTION_QUIT, _("quit"));
    draw_keys(&app->key_line, canvas, hints, count);
}

static const ScreenType MENU = {draw, input, .reveal = reveal};

void menu_open(App *app) {
    Menu *menu = app_push(app, &MENU, sizeof(Menu));
    menu->app = app;
    for (int i = 0; i < app->store->games->count; i++) {
        choices_init(&menu->choices[i], game_at(menu, i));
    }
}

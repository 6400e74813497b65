#include "screens/choices.h"
#include "screens/help_page.h"
#include "wend/draw/list.h"
#include "wend/views/view.h"

enum { WIDTH = 76, TOP = 3, PAGE_ROWS = 5 };

typedef struct {
    Screen screen;
    HelpTopic topics[GAMES_MAX];
    int game;
    int scroll;
    bool wants_lesson; /* from a help that belongs to no game */
} Help;

static int name_games(const App *app, const char *titles[GAMES_MAX]) {
    const Registry *games = app->store->games;
    for (int i = 0; i < games->count; i++) {
        titles[i] = _(games->entries[i].game->title);
    }
    return games->count;
}

static bool offers_lesson(const Help *help, const App *app) {
    const HelpTopic *topic = &help->topics[help->game];
    const Intro *intro = registry_entry(app->store->games, topic->game)->view->intro;
    return topic->wants_lesson != NULL && intro != NULL && intro->teach != NULL;
}

static void ask_for_lesson(Help *help, App *app) {
    const HelpTopic *topic = &help->topics[help->game];
    Error error = store_error(app->store);
    help->screen.done = true;
    *topic->wants_lesson = true;
    if (help->wants_lesson) {
        Request request = {topic->game, .options = *preferences_for(app->preferences, topic->game)};
        if (!play_lesson(app, &request, &error)) {
            store_notice(app->store, &error);
        }
    }
}

static void input(Screen *screen, App *app, Input input) {
    Help *help = (Help *)screen;
    const char *titles[GAMES_MAX];
    int count = name_games(app, titles);
    int clicked =
        input.is_click && input.at.y == 0 ? tab_at(app->size, titles, count, input.at.x) : -1;
    help->game = clicked >= 0 ? clicked : help->game;
    help->scroll += PAGE_ROWS * ((input.key == KEYCODE_PAGE_DOWN) - (input.key == KEYCODE_PAGE_UP));
    switch (input.action) {
    case ACTION_LEFT:
    case ACTION_RIGHT:
    case ACTION_NEXT:
    case ACTION_PREVIOUS:
        help->game = (help->game + 1) % count;
        break;
    case ACTION_UP:
        help->scroll--;
        break;
    case ACTION_DOWN:
        help->scroll++;
        break;
    case ACTION_HINT:
        if (offers_lesson(help, app)) {
            ask_for_lesson(help, app);
        }
        break;
    case ACTION_CHOOSE:
    case ACTION_CANCEL:
    case ACTION_HELP:
    case ACTION_QUIT:
        screen->done = true;
        break;
    default:
        break;
    }
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Help *help = (Help *)screen;
    const HelpTopic *topic = &help->topics[help->game];
    const char *titles[GAMES_MAX];
    int count = name_games(app, titles);
    draw_tabs(canvas, _("Help"), NULL, titles, count, help->game);

    Rect area = list_page(canvas, TOP, WIDTH);
    area.height += 2;
    canvas->clip = (Rect){0}; /* first only to measure */
    int hidden = help_page_draw(topic, app, canvas, area) - area.height;
    help->scroll = clamp_int(help->scroll, 0, hidden);
    canvas->clip = area;
    area.y += max_int(0, -hidden) / 3 - help->scroll;
    help_page_draw(topic, app, canvas, area);
    canvas->clip = canvas_area(canvas);
    draw_scroll_marks(canvas, (Rect){area.x, TOP, area.width, area.height}, help->scroll > 0,
                      help->scroll < hidden);

    KeyHint hints[4];
    count = 0;
    if (hidden > 0) {
        hints[count++] = hint_literal("↑↓", _("scroll"));
    }
    hints[count++] = hint_literal("←→", _("game"));
    if (offers_lesson(help, app)) {
        hints[count++] = hint_for(app, ACTION_HINT, _("teach me"));
    }
    hints[count++] = hint_for(app, ACTION_QUIT, _("back"));
    draw_keys(&app->key_line, canvas, hints, count);
}

static const ScreenType HELP = {.draw = draw, .input = input};

/* Each page is on its game as the settings have it. */
static Help *push_help(App *app, const Game *game) {
    const Registry *games = app->store->games;
    Help *help = app_push(app, &HELP, sizeof(Help));
    help->game = game != NULL ? registry_index(games, game) : 0;
    for (int i = 0; i < games->count; i++) {
        Choices none;
        choices_init(&none, games->entries[i].game);
        Setup setup = choices_resolve(&none, app);
        help->topics[i].game = setup.game;
        help->topics[i].options = setup.options;
    }
    return help;
}

void help_open(App *app, const Game *game) {
    Help *help = push_help(app, game);
    for (int i = 0; i < app->store->games->count; i++) {
        help->topics[i].wants_lesson = &help->wants_lesson;
    }
}

void help_open_on(App *app, const HelpTopic *topic) {
    Help *help = push_help(app, topic->game);
    help->topics[help->game] = *topic;
}

#include "wend/draw/list.h"
#include "wend/screens/screens.h"
#include "wend/views/view.h"

enum { WIDTH = 74, KEY_WIDTH = 11, COLUMN_WIDTH = 36, TOP = 3 };

typedef struct {
    Screen screen;
    int game;
    int scroll;
} Help;

static int name_games(const App *app, const char *titles[GAMES_MAX]) {
    const Registry *games = app->store->games;
    for (int i = 0; i < games->count; i++) {
        titles[i] = _(games->entries[i].game->title);
    }
    return games->count;
}

static void input(Screen *screen, App *app, Input input) {
    Help *help = (Help *)screen;
    const char *titles[GAMES_MAX];
    int count = name_games(app, titles);
    int clicked =
        input.is_click && input.at.y == 0 ? tab_at(app->size, titles, count, input.at.x) : -1;
    help->game = clicked >= 0 ? clicked : help->game;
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

static int draw_key_column(Canvas *canvas, Point at, const KeyHint *hints, int count) {
    for (int i = 0; i < count; i++) {
        canvas_fit(canvas, at.x, at.y + i, KEY_WIDTH - 1, ROLE_STRONG, hints[i].key.text);
        canvas_fit(canvas, at.x + KEY_WIDTH, at.y + i, COLUMN_WIDTH - KEY_WIDTH, ROLE_TEXT,
                   hints[i].meaning.text);
    }
    return at.y + count;
}

/* Returns the row after the last. */
static int draw_page(const App *app, Canvas *canvas, const View *view, Rect area) {
    for (const char *const *rule = view->rules; *rule != NULL; rule++) {
        area.y += draw_paragraph(canvas, area, ROLE_TEXT, _(*rule)) + 1;
    }
    Label moves = label("%s%s%s%s", app_key(app, ACTION_LEFT).text, app_key(app, ACTION_DOWN).text,
                        app_key(app, ACTION_UP).text, app_key(app, ACTION_RIGHT).text);
    bool usual_moves = app_keys(app)->values[ACTION_UP].origin == FROM_DEFAULT;
    KeyHint own[VIEW_KEYS_MAX + 1] = {
        usual_moves ? hint_literal(app->ascii ? "Arrows" : "←↑↓→", _("move (also hjkl, wasd)"))
                    : hint_literal(moves.text, _("move"))};
    int count = 1;
    for (; view->actions[count - 1].meaning != NULL; count++) {
        own[count] =
            hint_for(app, view->actions[count - 1].action, _(view->actions[count - 1].meaning));
    }
    const KeyHint common[] = {
        hint_for(app, ACTION_PAUSE, _("pause")),
        hint_for(app, ACTION_NEW, _("new game")),
        hint_for(app, ACTION_RESTART, _("restart")),
        hint_for(app, ACTION_QUIT, _("save and leave")),
        hint_literal("Ctrl-C", _("save and exit")),
        hint_literal("Ctrl-L", _("redraw")),
        hint_literal("Ctrl-Z", _("suspend")),
    };
    int end = draw_key_column(canvas, (Point){area.x, area.y}, own, count);
    Point second = area.width >= 2 * COLUMN_WIDTH
                       ? (Point){area.x + area.width - COLUMN_WIDTH, area.y}
                       : (Point){area.x, end};
    return max_int(
        end, draw_key_column(canvas, second, common, COUNT_OF(common) - (app->hosting != NULL)));
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Help *help = (Help *)screen;
    const View *view = app->store->games->entries[help->game].view;
    const char *titles[GAMES_MAX];
    int count = name_games(app, titles);
    draw_heading(canvas, _("Help"), "", NULL, 0);
    draw_tabs(canvas, 0, titles, count, help->game);

    Rect area = list_page(canvas, TOP, WIDTH);
    area.height++;
    canvas->clip = (Rect){0}; /* first only to measure */
    int hidden = max_int(0, draw_page(app, canvas, view, area) - area.y - area.height);
    help->scroll = clamp_int(help->scroll, 0, hidden);
    canvas->clip = area;
    area.y -= help->scroll;
    draw_page(app, canvas, view, area);
    canvas->clip = canvas_area(canvas);

    const KeyHint hints[] = {hint_literal("↑↓", _("scroll")), hint_literal("←→", _("game")),
                             hint_for(app, ACTION_QUIT, _("back"))};
    draw_keys(&app->key_line, canvas, hints + (hidden == 0), COUNT_OF(hints) - (hidden == 0));
}

static const ScreenType HELP = {.draw = draw, .input = input};

void help_open(App *app, const Game *game) {
    Help *help = app_push(app, &HELP, sizeof(Help));
    help->game = game != NULL ? registry_index(app->store->games, game) : 0;
}

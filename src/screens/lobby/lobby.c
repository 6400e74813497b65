#include "screens/lobby/lobby.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 76,
    ROWS_KEPT_FREE = 5,
    PREVIEW_HEIGHT_MIN = 12,
    RELOAD_EVERY = 1000, /* at most: on a busy host, somebody is always coming or going */
};

static const LobbyPage *const PAGES[] = {&PEOPLE_PAGE, &RATINGS_PAGE, &ROUNDS_PAGE};

static void find_modes(Lobby *lobby, const Game *game) {
    Store *store = lobby->app->store;
    NameList names = catalogue_list(&store->catalogue, game->options->options[OPTION_MODE].kind);
    for (int i = 0; i < names.count && lobby->mode_count < ROUND_MODES_MAX; i++) {
        RoundMode *mode = &lobby->modes[lobby->mode_count];
        mode->game = game;
        memcpy(mode->name, names.names[i], sizeof mode->name);
        Request request = round_mode_request(mode);
        Setup setup;
        Error unused = {0};
        lobby->mode_count +=
            request_resolve(&request, store, &setup, &unused) && game_has_rounds(setup.game);
    }
    free(names.names);
}

Request round_mode_request(const RoundMode *mode) {
    Request request = {.game = mode->game, .skill = SKILL_NORMAL};
    options_init(&request.options, mode->game->options);
    options_assign(&request.options, OPTION_MODE, mode->name, FROM_COMMAND);
    return request;
}

Label lobby_mode_title(const Lobby *lobby) {
    const RoundMode *mode = &lobby->modes[lobby->mode];
    return label("%s %s", _(mode->game->title), _(mode->name));
}

/* The selection stays on its row as others come and go above it. */
static void load(Lobby *lobby) {
    const LobbyPage *page = PAGES[lobby->page];
    List *list = &lobby->list;
    Label selected = list->count > 0 ? page->row_at(lobby, list->selected).name : (Label){""};
    lobby->wake_count = lobby->app->company.wake_count;
    lobby->loaded_at = lobby->app->now;
    list->count = page->load(lobby);
    list->selected = clamp_int(list->selected, 0, list->count - 1);
    for (int i = 0; i < list->count && page == &PEOPLE_PAGE; i++) {
        if (strcmp(page->row_at(lobby, i).name.text, selected.text) == 0) {
            list->selected = i;
        }
    }
}

static void show_mode(Lobby *lobby) {
    Error unused = {0};
    preview_open(&lobby->preview, lobby->app, round_mode_request(&lobby->modes[lobby->mode]),
                 &unused);
}

static void turn_to(Lobby *lobby, int page) {
    lobby->page = wrap_int(page, COUNT_OF(PAGES));
    lobby->list = (List){0};
    load(lobby);
}

static void name_pages(const char *titles[COUNT_OF(PAGES)]) {
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        titles[i] = _(PAGES[i]->title);
    }
}

static bool browse(Lobby *lobby, Input input, Error *error) {
    const LobbyPage *page = PAGES[lobby->page];
    const char *titles[COUNT_OF(PAGES)];
    name_pages(titles);
    ListEvent event = list_input(&lobby->list, input);
    int tab = input.is_click && input.at.y == 0
                  ? tab_at(lobby->app->size, titles, COUNT_OF(titles), input.at.x)
                  : -1;
    if (input.is_click && page == &RATINGS_PAGE && input.at.y == 2) {
        event = input.at.x < lobby->app->size.width / 2 ? LIST_LESS : LIST_MORE;
    }
    lobby->screen.done = event == LIST_LEFT_BEHIND;
    if (tab >= 0) {
        turn_to(lobby, tab);
    } else if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS) {
        turn_to(lobby, lobby->page + (input.action == ACTION_NEXT ? 1 : -1));
    } else if ((event == LIST_LESS || event == LIST_MORE) && page->has_modes) {
        lobby->mode = wrap_int(lobby->mode + (event == LIST_MORE ? 1 : -1), lobby->mode_count);
        show_mode(lobby);
        load(lobby);
    } else if (input.action == ACTION_HELP) {
        help_open(lobby->app, lobby->modes[lobby->mode].game);
    }
    return event != LIST_CHOSEN || page->choose == NULL || page->choose(lobby, error);
}

static bool answer(Lobby *lobby, Input input, Error *error) {
    Action action =
        input.action == ACTION_QUIT ? ACTION_CANCEL : dialog_input(&lobby->dialog, input);
    lobby->is_asking = action == ACTION_NONE;
    return lobby->is_asking || action == ACTION_CANCEL || lobby_act(lobby, action, error);
}

static void input(Screen *screen, App *app, Input input) {
    Lobby *lobby = (Lobby *)screen;
    Error error = store_error(app->store);
    if (!(lobby->is_asking ? answer : browse)(lobby, input, &error)) {
        store_notice(app->store, &error);
        load(lobby);
    }
}

static void reveal(Screen *screen, App *app) {
    app_appear(app);
    load((Lobby *)screen);
}

static Millis update(Screen *screen, App *app) {
    Lobby *lobby = (Lobby *)screen;
    if (app->top != screen || PAGES[lobby->page] != &PEOPLE_PAGE) {
        return NEVER;
    }
    if (app->company.is_challenged) { /* the list says so better than a remark */
        app->company.is_challenged = false;
        app->company.remark_until = 0;
    }
    if (lobby->wake_count != app->company.wake_count &&
        app->now >= lobby->loaded_at + RELOAD_EVERY) {
        load(lobby);
    }
    bool is_stale = lobby->wake_count != app->company.wake_count;
    return earliest(is_stale ? lobby->loaded_at + RELOAD_EVERY : NEVER,
                    preview_update(&lobby->preview));
}

static void draw_lobby_keys(const Lobby *lobby, App *app, Canvas *canvas) {
    const LobbyPage *page = PAGES[lobby->page];
    KeyHint hints[5] = {hint_literal("↑↓", _("move"))};
    int count = 1;
    if (page->has_modes && !lobby->is_asking) {
        hints[count++] = hint_literal("←→", _("mode"));
    }
    if (page->choose != NULL) {
        hints[count++] = hint_for(app, ACTION_CHOOSE, _(page->choosing));
    }
    if (!lobby->is_asking) {
        hints[count++] = hint_for(app, ACTION_NEXT, _("next page"));
    }
    hints[count++] = hint_for(app, ACTION_QUIT, _("back"));
    draw_keys(&app->key_line, canvas, hints, count);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Lobby *lobby = (Lobby *)screen;
    const LobbyPage *page = PAGES[lobby->page];
    const char *titles[COUNT_OF(PAGES)];
    name_pages(titles);
    Figure people = {_("Here"), label("%d", lobby->people), ROLE_STRONG};
    draw_tabs(canvas, _("Play together"), &people, titles, COUNT_OF(titles), lobby->page);
    int top = 3;
    if (page == &RATINGS_PAGE) {
        canvas_centre(canvas, 2, ROLE_STRONG, label("‹ %s ›", lobby_mode_title(lobby).text).text);
        top++;
    }
    list_draw(&lobby->list, canvas, list_page(canvas, top, WIDTH),
              min_int(ROW_NAME_WIDTH, canvas->size.width / 2), page->row_at, lobby);
    if (lobby->list.count == 0) {
        canvas_centre(canvas, canvas->size.height / 2 - 1, ROLE_FAINT, _(page->when_empty));
    } else if (page->about != NULL) {
        draw_message(canvas, ROLE_FAINT, page->about(lobby).text);
    }
    int below = top + max_int(lobby->list.count, ROWS_KEPT_FREE);
    Rect rest = {1, below, canvas->size.width - 2, canvas->size.height - 2 - below};
    if (page == &PEOPLE_PAGE && rest.height >= PREVIEW_HEIGHT_MIN) {
        preview_draw(&lobby->preview, canvas, rest, false);
    }
    if (lobby->is_asking) {
        dialog_draw(&lobby->dialog, canvas, (Point){-1, -1});
    }
    draw_lobby_keys(lobby, app, canvas);
}

static void describe(Screen *screen, App *app, Card *card) {
    card->doing = app->top == screen ? DOING_LOBBY : DOING_NOTHING;
}

static void close_screen(Screen *screen, App *app) {
    Lobby *lobby = (Lobby *)screen;
    (void)app;
    preview_close(&lobby->preview);
    roster_free(&lobby->roster);
    free(lobby->entries);
    free(lobby->ratings.items);
    free(lobby->rounds.items);
}

static const ScreenType LOBBY = {draw,   input, reveal,       NULL,
                                 update, NULL,  close_screen, .describe = describe};

void lobby_open(App *app) {
    Lobby *lobby = app_push(app, &LOBBY, sizeof(Lobby));
    lobby->app = app;
    for (int i = 0; i < app->store->games->count; i++) {
        find_modes(lobby, app->store->games->entries[i].game);
    }
    show_mode(lobby);
}

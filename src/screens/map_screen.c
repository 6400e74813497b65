/* The map of a mode that lists levels: the trail, and a preview of the selected level. */
#include "screens/preview.h"
#include "screens/stars.h"
#include "screens/trail.h"
#include "wend/engine/mode.h"
#include "wend/screens/screens.h"

/* The narrowest preview holds the usual 39 columns of a field, its walls and a frame. */
enum { PREVIEW_WIDTH_MIN = 43, PREVIEW_WIDTH_ROOMY = 52, TRAIL_WIDTH_MIN = 33, CAPTION_HEIGHT = 2 };

typedef struct {
    Screen screen;
    Request request;
    LevelMap map;
    Trail trail;
    Preview preview;
    Rect window; /* of the preview */
    Error fault; /* why the selected level cannot be played, if it cannot */
} MapScreen;

static const char *mode_name(const MapScreen *page) {
    return page->request.options.values[OPTION_MODE].text;
}

static void select_stop(MapScreen *page, App *app, int stop) {
    page->trail.selected = stop;
    page->request.level = stop + 1;
    page->fault = store_error(app->store);
    if (preview_open(&page->preview, app, page->request, &page->fault) &&
        !trail_is_open(&page->trail, stop)) {
        preview_veil(&page->preview);
    }
}

/* A map that is played in parts is taken up after the last level that has newly earned its first
 * star. One that is played in one go has its whole game at the first. */
static void reveal(Screen *screen, App *app) {
    MapScreen *page = (MapScreen *)screen;
    Stars before = page->trail.stars;
    int stop = page->trail.selected;
    page->trail.stars = profile_stars(app->store, page->request.game, mode_name(page));
    for (int i = 0; i < page->map.count && level_map_is_in_parts(&page->map); i++) {
        if (before.of_level[i] == 0 && page->trail.stars.of_level[i] > 0) {
            stop = min_int(i + 1, page->map.count - 1);
        }
    }
    select_stop(page, app, stop);
}

/* The stop that a key or a click leads to, or -1. The wheel comes as the page keys. */
static int stop_for(const Trail *trail, Input input) {
    if (input.is_click) {
        return trail_stop_at(trail, input.at);
    }
    if (action_is_move(input.action)) {
        return trail_neighbour(trail, (Direction)input.action);
    }
    if (input.action == ACTION_NEXT || input.action == ACTION_PREVIOUS) {
        return wrap_int(trail->selected + (input.action == ACTION_NEXT ? 1 : -1),
                        trail->map->count);
    }
    if (input.key == KEYCODE_PAGE_UP || input.key == KEYCODE_PAGE_DOWN) {
        return trail_neighbour(trail, input.key == KEYCODE_PAGE_UP ? UP : DOWN);
    }
    return input.key == KEYCODE_HOME ? 0 : input.key == KEYCODE_END ? trail->map->count - 1 : -1;
}

static void open_help(const MapScreen *page, App *app) {
    HelpTopic topic = {
        page->request.game,
        .options = level_options(&page->map.options, &page->map.rules, page->request.level)};
    help_open_on(app, &topic);
}

static void input(Screen *screen, App *app, Input input) {
    MapScreen *page = (MapScreen *)screen;
    const Trail *trail = &page->trail;
    int stop = stop_for(trail, input);
    bool is_chosen = input.is_click
                         ? stop == trail->selected || rect_contains(page->window, input.at)
                         : input.action == ACTION_CHOOSE;
    if (is_chosen && trail_is_open(trail, trail->selected)) {
        play_new(app, &page->request, &page->fault);
    } else if (stop >= 0 && stop != trail->selected) {
        select_stop(page, app, stop);
    } else if (input.action == ACTION_HELP) {
        open_help(page, app);
    } else if (input.action == ACTION_QUIT || input.action == ACTION_CANCEL) {
        screen->done = true;
    }
}

static Millis update(Screen *screen, App *app) {
    return app->top == screen ? preview_update(&((MapScreen *)screen)->preview) : NEVER;
}

static Label level_title(const MapScreen *page) {
    Label title = label(_("Level %d"), page->request.level);
    label_add(&title, " · ", map_text(page->map.levels[page->trail.selected].name).text);
    return title;
}

static void draw_level(MapScreen *page, Canvas *canvas, Rect area) {
    const MapLevel *level = &page->map.levels[page->trail.selected];
    bool is_open = trail_is_open(&page->trail, page->trail.selected);
    Label demands = stars_demand(level, STARS_MAX);
    label_add(&demands, "  ", stars_demand(level, STARS_MAX - 1).text);
    page->window =
        (Rect){area.x, area.y + CAPTION_HEIGHT, area.width, area.height - CAPTION_HEIGHT};
    canvas_fit(canvas, area.x + 1, area.y, area.width - 2, is_open ? ROLE_STRONG : ROLE_FAINT,
               level_title(page).text);
    canvas_fit(canvas, area.x + 1, area.y + 1, area.width - 2, ROLE_FAINT, demands.text);
    preview_draw(&page->preview, canvas, page->window, false);
}

static void draw_explanation(const MapScreen *page, Canvas *canvas) {
    int stop = page->trail.selected;
    Label text = page->window.width > 0 ? (Label){""} : level_title(page);
    if (!trail_is_open(&page->trail, stop)) {
        text = label(_("Clear level %d to open this one"), stop);
    } else if (page->map.levels[stop].about.length > 0) {
        label_add(&text, ": ", map_text(page->map.levels[stop].about).text);
    } else if (!level_map_is_in_parts(&page->map)) {
        label_add(&text, ": ",
                  stop == 0 ? _("The whole game, from its first level")
                            : _("Practice from here on, with a score table of its own"));
    }
    bool has_fault = page->fault.text[0] != '\0';
    draw_message(canvas, has_fault ? ROLE_BAD : ROLE_TEXT,
                 has_fault ? page->fault.text : text.text);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    MapScreen *page = (MapScreen *)screen;
    Size size = canvas->size;
    Figure stars = {_("Stars"),
                    label("%d/%d", page->trail.stars.total, STARS_MAX * page->map.count),
                    ROLE_WARNING};
    draw_heading(canvas, _(page->request.game->title), _(path_name(mode_name(page))), &stars, 1);
    draw_rule(canvas, 1);

    bool has_preview = size.width >= PREVIEW_WIDTH_MIN + TRAIL_WIDTH_MIN;
    int spared = clamp_int(size.width / 2 - 3, PREVIEW_WIDTH_MIN, PREVIEW_WIDTH_ROOMY);
    int width = trail_lay_out(&page->trail, size.width - (has_preview ? spared : 0));
    Rect area = {has_preview ? 0 : (size.width - width) / 2, 2, width, size.height - 4};
    trail_draw(&page->trail, canvas, area);
    page->window = (Rect){0};
    if (has_preview) {
        draw_level(page, canvas, (Rect){width, area.y, size.width - width, area.height});
    }
    draw_explanation(page, canvas);

    const KeyHint hints[] = {
        hint_for(app, ACTION_CHOOSE, _("start")),
        hint_literal(app->ascii ? "Arrows" : "←↑↓→", _("move")),
        hint_for(app, ACTION_NEXT, _("next level")),
        hint_for(app, ACTION_HELP, _("help")),
        hint_for(app, ACTION_QUIT, _("back")),
    };
    int skipped = !trail_is_open(&page->trail, page->trail.selected);
    draw_keys(&app->key_line, canvas, hints + skipped, COUNT_OF(hints) - skipped);
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    preview_close(&((MapScreen *)screen)->preview);
}

static const ScreenType MAP = {draw, input, reveal, .update = update, .close = close_screen};

MapKind map_kind(App *app, const Request *request) {
    Setup setup;
    LevelMap map;
    Error unused = {0};
    if (!request_resolve(request, app->store, &setup, &unused) || game_has_rounds(setup.game)) {
        return MAP_NONE;
    }
    mode_read_map(&setup.options, &app->store->catalogue.library, &map);
    return map.count == 0 ? MAP_NONE : level_map_is_in_parts(&map) ? MAP_IN_PARTS : MAP_OF_ONE_GAME;
}

void map_open(App *app, const Request *request) {
    MapScreen *page = app_push(app, &MAP, sizeof(MapScreen));
    page->request = *request;
    mode_read_map(&request->options, &app->store->catalogue.library, &page->map);
    page->trail.map = &page->map;
    trail_lay_out(&page->trail, app->size.width);
}

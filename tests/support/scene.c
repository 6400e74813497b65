#include "support/scene.h"

#include <string.h>

#include "wend/link/rules.h"
#include "wend/store/players.h"

static Store store = {.locks = -1};
static Preferences preferences;
static App app;
static Canvas canvas;

App *scene_open(void) {
    return scene_open_hosted(NULL);
}

App *scene_open_hosted(const char *name) {
    static const Hosting hosting = {.idle_max = INT32_MAX, .processor_share = 100};
    sandbox_enter();
    app_quit(&app);
    store_close(&store);
    if (name != NULL) {
        Path server = sandbox_path("server");
        store_open_hosted(&store, &GAMES, player_home(server.text, name).text, server.text);
    } else {
        store_open(&store, &GAMES);
    }
    preferences_init(&preferences, &GAMES);
    preferences_load(&preferences, &store, false);
    app = (App){.store = &store,
                .preferences = &preferences,
                .hosting = name != NULL ? &hosting : NULL,
                .hosted_name = name,
                .size = {80, 24},
                .colours = 256,
                .unicode = true,
                .now = 1000000};
    app_apply_look(&app);
    return &app;
}

Request scene_request(const Game *game, const char *options) {
    Request request = {game, *preferences_for(&preferences, game), .has_seed = true, .seed = 1};
    for (Span rest = span_of(options); rest.length > 0;) {
        Span value = span_word(&rest);
        Span name = span_cut(&value, '=');
        Error error = {0};
        if (span_is(name, "seed")) {
            request.daily = span_is(value, "daily");
            request.has_seed = span_number(value, UINT64_MAX, &request.seed);
        } else {
            ck_assert_msg(options_set_named(&request.options, name, value, FROM_COMMAND, &error),
                          "%s", error.text);
        }
    }
    *preferences_for(&preferences, game) = request.options; /* as the command line does */
    return request;
}

void scene_start(const Game *game, const char *options) {
    Request request = scene_request(game, options);
    Error error = {0};
    ck_assert_msg(play_new(&app, &request, &error), "%s", error.text);
    app_update(&app, app.now);
}

App *scene_play(const Game *game, const char *options) {
    scene_open();
    scene_start(game, options);
    return &app;
}

App *scene_resume(void) {
    Error error = {0};
    ck_assert_msg(play_resume(scene_open(), NULL, NULL, &error), "%s", error.text);
    return &app;
}

App *scene_play_board(const char *board, const char *options) {
    sandbox_write("board", board);
    return scene_play(&LINK_GAME, label("board=%s %s", sandbox_path("board").text, options).text);
}

static Match *scene_begin(const Game *game, const char *options) {
    scene_open();
    Request request = scene_request(game, options);
    Setup setup;
    Error error = {0};
    ck_assert_msg(request_resolve(&request, &store, &setup, &error), "%s", error.text);
    span_copy(span_of(preferences_player(&preferences)), setup.player, sizeof setup.player);
    Match *match = match_begin(&setup, &store.catalogue.library, &error);
    ck_assert_msg(match != NULL, "%s", error.text);
    return match;
}

Driver *scene_driver(const Game *game, const char *options) {
    static Driver *driver;
    if (driver != NULL) {
        driver_free(driver);
    }
    driver = driver_new(registry_entry(&GAMES, game), scene_begin(game, options), false);
    return driver;
}

Match *scene_match(const Game *game, const char *options) {
    static Match *match;
    match_free(match);
    match = scene_begin(game, options);
    return match;
}

void scene_press(int key) {
    app_update(&app, app.now);
    app_key_pressed(&app, key);
}

void scene_type(const char *keys) {
    for (Span rest = span_of(keys); rest.length > 0;) {
        int byte = (unsigned char)rest.start[0];
        int letter = (int)text_next(&rest);
        scene_press(byte < ' ' ? byte : letter);
    }
}

int scene_wait(Millis time) {
    Millis end = app.now + time;
    int wakings = 0;
    for (Millis next = app_update(&app, app.now); next <= end; wakings++) {
        next = app_update(&app, latest(next, app.now));
        ck_assert_msg(wakings <= 2 * time, "the app is spinning");
    }
    app_update(&app, end);
    return wakings;
}

const Canvas *scene_canvas(void) {
    app_update(&app, app.now);
    app_draw(&app, &canvas);
    return &canvas;
}

const char *scene_crop(Rect area) {
    static Buffer text;
    buffer_clear(&text);
    scene_canvas();
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            if (canvas_glyph(&canvas, (Point){x, y}) != WIDE_TAIL) {
                text_add_char(&text, canvas_glyph(&canvas, (Point){x, y}));
            }
        }
        buffer_add_char(&text, '\n');
    }
    return buffer_text(&text);
}

const char *scene_text(void) {
    return scene_crop((Rect){0, 0, app.size.width, app.size.height});
}

Point scene_find(const char *text) {
    for (int y = 0; y < app.size.height; y++) {
        const char *line = scene_crop((Rect){0, y, app.size.width, 1});
        const char *found = strstr(line, text);
        if (found != NULL) {
            return (Point){text_width(label("%.*s", (int)(found - line), line).text), y};
        }
    }
    ck_abort_msg("no \"%s\" in:\n%.3000s", text, scene_text());
}

#include "support/scene.h"

#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "wend/link/rules.h"
#include "wend/store/players.h"

enum { ACTORS_MAX = 64, START = 1000000 };

/* One terminal's process. */
typedef struct {
    App app;
    Store store;
    Preferences preferences;
    char name[PLAYER_NAME_SIZE];
    bool is_stopped;
    Millis wakes_at;
} Actor;

static Actor actors[ACTORS_MAX];
static int actor_count;
static Actor *actor = actors; /* whom the other calls are about */
static Canvas canvas;

static App *open_actor(const char *name, Millis now) {
    static const Hosting hosting = {.idle_max = INT32_MAX, .processor_share = 100};
    Store *store = &actor->store;
    if (name != NULL) {
        Path server = sandbox_path("server");
        store_open_hosted(store, &GAMES, server.text, name);
        span_copy(span_of(name), actor->name, sizeof actor->name);
    } else {
        store_open(store, &GAMES);
    }
    preferences_init(&actor->preferences, &GAMES);
    preferences_load(&actor->preferences, store, false);
    actor->is_stopped = false;
    actor->app = (App){.store = store,
                       .preferences = &actor->preferences,
                       .hosting = name != NULL ? &hosting : NULL,
                       .hosted_name = name != NULL ? actor->name : NULL,
                       .size = {80, 24},
                       .colours = 256,
                       .unicode = true,
                       .now = now};
    app_apply_look(&actor->app);
    return &actor->app;
}

App *scene_open(void) {
    return scene_open_hosted(NULL);
}

App *scene_open_hosted(const char *name) {
    sandbox_enter();
    for (int i = 0; i < actor_count; i++) {
        app_quit(&actors[i].app);
        store_close(&actors[i].store);
    }
    actor_count = 1;
    actor = actors;
    return open_actor(name, START);
}

bool scene_has_room(void) {
    return actor_count < ACTORS_MAX;
}

App *scene_add(const char *name) {
    ck_assert(scene_has_room());
    Millis now = actor->app.now;
    actor = &actors[actor_count++];
    open_actor(name, now);
    app_appear(&actor->app);
    return &actor->app;
}

void scene_turn_to(App *app) {
    actor = (Actor *)app;
}

void scene_stop(App *app, bool is_stopped) {
    ((Actor *)app)->is_stopped = is_stopped;
}

/* All that the others can tell is that nobody reads its pipe. */
void scene_kill(App *app) {
    int nothing = open("/dev/null", O_RDONLY);
    ck_assert_int_ge(dup2(nothing, app->company.presence.mail), 0);
    close(nothing);
    scene_stop(app, true);
}

Request scene_request(const Game *game, const char *options) {
    static char room[ROOM_NAME_SIZE];
    Request request = {game, *preferences_for(&actor->preferences, game), .has_seed = true,
                       .seed = 1};
    for (Span rest = span_of(options); rest.length > 0;) {
        Span value = span_word(&rest);
        Span name = span_cut(&value, '=');
        Error error = {0};
        if (span_is(name, "seed")) {
            request.daily = span_is(value, "daily");
            request.has_seed = span_number(value, UINT64_MAX, &request.seed);
        } else if (span_is(name, "level")) {
            ck_assert(span_int(value, 1, LEVELS_MAX, &request.level));
        } else if (span_is(name, "rivals")) {
            request.has_rivals = span_int(value, 0, SEATS_MAX, &request.rivals);
        } else if (span_is(name, "room")) {
            request.room = span_copy(value, room, sizeof room) ? room : "";
        } else if (span_is(name, "private") || span_is(name, "two-players")) {
            *(span_is(name, "private") ? &request.is_private : &request.has_guest) = true;
        } else {
            ck_assert_msg(options_set_named(&request.options, name, value, FROM_COMMAND, &error),
                          "%s", error.text);
        }
    }
    *preferences_for(&actor->preferences, game) = request.options; /* as the command line does */
    return request;
}

void scene_start(const Game *game, const char *options) {
    Request request = scene_request(game, options);
    Error error = {0};
    ck_assert_msg(play_new(&actor->app, &request, &error), "%s", error.text);
    app_update(&actor->app, actor->app.now);
}

App *scene_play(const Game *game, const char *options) {
    scene_open();
    scene_start(game, options);
    return &actor->app;
}

App *scene_resume(void) {
    Error error = {0};
    ck_assert_msg(play_resume(scene_open(), NULL, NULL, &error), "%s", error.text);
    return &actor->app;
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
    ck_assert_msg(request_resolve(&request, &actor->store, &setup, &error), "%s", error.text);
    span_copy(span_of(preferences_player(&actor->preferences)), setup.player, sizeof setup.player);
    Match *match = match_begin(&setup, &actor->store.catalogue.library, &error);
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
    app_update(&actor->app, actor->app.now);
    app_key_pressed(&actor->app, key);
}

void scene_type(const char *keys) {
    for (Span rest = span_of(keys); rest.length > 0;) {
        int byte = (unsigned char)rest.start[0];
        int letter = (int)text_next(&rest);
        scene_press(byte < ' ' ? byte : letter);
    }
}

static bool has_mail(const App *app) {
    const Presence *presence = &app->company.presence;
    return presence->is_there && poll(&(struct pollfd){presence->mail, POLLIN, 0}, 1, 0) > 0;
}

/* Wakes those who want it, or with `all` everyone. Returns when the next does. */
static Millis wake(Millis now, bool all) {
    for (Actor *each = actors; each < actors + actor_count; each++) {
        each->app.now = now;
        if (!each->is_stopped && (all || each->wakes_at <= now || has_mail(&each->app))) {
            each->wakes_at = app_update(&each->app, now);
        }
    }
    Millis next = NEVER;
    for (const Actor *each = actors; each < actors + actor_count; each++) {
        if (!each->is_stopped && each->app.top != NULL) {
            next = earliest(next, has_mail(&each->app) ? now : latest(now, each->wakes_at));
        }
    }
    return next;
}

int scene_wait(Millis time) {
    enum { MESSAGES_AT_ONCE = 20 };
    Millis end = actor->app.now + time;
    int wakings = 0;
    for (Millis next = wake(actor->app.now, true); next <= end; wakings++) {
        next = wake(next, false);
        ck_assert_msg(wakings <= 2 * time + MESSAGES_AT_ONCE, "the app is spinning");
    }
    wake(end, true);
    return wakings;
}

const Canvas *scene_canvas(void) {
    app_update(&actor->app, actor->app.now);
    app_draw(&actor->app, &canvas);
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
    return scene_crop((Rect){0, 0, actor->app.size.width, actor->app.size.height});
}

Point scene_find(const char *text) {
    for (int y = 0; y < actor->app.size.height; y++) {
        const char *line = scene_crop((Rect){0, y, actor->app.size.width, 1});
        const char *found = strstr(line, text);
        if (found != NULL) {
            return (Point){text_width(label("%.*s", (int)(found - line), line).text), y};
        }
    }
    ck_abort_msg("no \"%s\" in:\n%.3000s", text, scene_text());
}

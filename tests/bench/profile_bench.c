/* How long the menu, the map and the profile take to open for a player with a long past: the least
 * of some runs, in milliseconds. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "store/profile_log.h"
#include "support/home.h"
#include "wend/engine/level_map.h"
#include "wend/games.h"
#include "wend/link/rules.h"
#include "wend/screens/screens.h"
#include "wend/store/clock.h"
#include "wend/store/scores.h"

enum { RUNS = 5, GAMES_PLAYED = 100000, DAYS = 3650, DAY = 86400, JOURNEY_LEVELS = 48 };

static void open_map(App *app) {
    Request request = {&LINK_GAME, .options = *preferences_for(app->preferences, &LINK_GAME)};
    options_assign(&request.options, OPTION_MODE, "journey", FROM_COMMAND);
    map_open(app, &request);
}

static void open_profile(App *app) {
    scores_open(app);
    app_key_pressed(app, KEYCODE_SHIFT_TAB);
}

static void open_past_days(App *app) {
    scores_open(app);
    app_key_pressed(app, '\t');
}

static double time_screen(Store *store, void (*open_screen)(App *app)) {
    static Preferences preferences;
    Canvas canvas = {0};
    App app = {store, &preferences, .size = {80, 24}};
    preferences_init(&preferences, &GAMES);
    app_apply_look(&app);
    int64_t began = clock_nanos();
    open_screen(&app);
    app_update(&app, 0);
    app_draw(&app, &canvas);
    int64_t taken = clock_nanos() - began;
    app_quit(&app);
    canvas_free(&canvas);
    return (double)taken / 1e6;
}

static void time_screens(Store *store) {
    static const struct {
        const char *name;
        void (*open)(App *app);
    } screens[] = {{"the menu", menu_open},
                   {"the journey's map", open_map},
                   {"the profile", open_profile},
                   {"past days' scores", open_past_days}};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        double least = time_screen(store, screens[i].open);
        for (int run = 1; run < RUNS; run++) {
            double taken = time_screen(store, screens[i].open);
            least = taken < least ? taken : least;
        }
        printf("  %-20s %7.1f\n", screens[i].name, least);
    }
}

/* The scores are hard links to one record, since only their folders differ in what is timed. */
static void add_days(Store *store, const char *record, Buffer *days) {
    Error error = {0};
    Buffer unused = {0};
    Match *match = record_file_load(&GAMES, record, &error).match;
    Setup setup = *match_setup(match);
    Path original = path_join(getenv("HOME"), setup.game->name);
    record_export(match, original.text, &unused);
    for (int ago = 1; ago <= DAYS; ago++) {
        time_t then = time(NULL) - (time_t)ago * DAY;
        struct tm parts;
        strftime(setup.daily, sizeof setup.daily, "%Y-%m-%d", gmtime_r(&then, &parts));
        write_day_line(days, (Played){setup.game, "", setup.daily});
        Path folder = score_folder(store, setup.daily, table_of(&setup));
        Path path = score_path(folder.text, score_of(match_result(match), "", 0, 0));
        if (folder_make(folder.text) != 0 || link(original.text, path.text) != 0) {
            perror(path.text);
        }
    }
    match_free(match);
}

static void fill(Store *store) {
    static const char *const modes[] = {"journey", "classic", "quick", "campaign", "race"};
    Buffer logs[LOG_COUNT] = {0};
    for (int i = 0; i < JOURNEY_LEVELS * STARS_MAX; i++) {
        write_stars_line(&logs[LOG_STARS], (Played){&LINK_GAME, "journey", ""}, 1 + i / STARS_MAX,
                         1 + i % STARS_MAX);
    }
    for (int i = 0; i < GAMES_PLAYED; i++) {
        write_game_line(&logs[LOG_GAMES], (Played){&LINK_GAME, modes[i % COUNT_OF(modes)], ""},
                        i % 3 != 0, i % 3000, (uint32_t)i);
    }
    add_days(store, "tests/golden/link-quick.wend", &logs[LOG_DAYS]);
    add_days(store, "tests/golden/snake-classic.wend", &logs[LOG_DAYS]);
    for (ProfileLog log = LOG_STARS; log < LOG_COUNT; log++) {
        profile_log_add(store, log, buffer_span(&logs[log]));
        buffer_free(&logs[log]);
    }
}

int main(void) {
    static Store store;
    Path home = home_make();
    setenv("HOME", home.text, 1);
    unsetenv("XDG_STATE_HOME");
    store_open(&store, &GAMES);
    puts("A new home");
    time_screens(&store);
    fill(&store);
    printf("%d games, every star, and both daily games on %d days\n", GAMES_PLAYED, DAYS);
    time_screens(&store);
    unlink(profile_log_path(&store, LOG_GAMES).text);
    printf("The first menu, which makes a profile from those days' scores\n  %28.1f\n",
           time_screen(&store, menu_open));
    store_close(&store);
    home_remove(home.text);
    return EXIT_SUCCESS;
}

#include "wend/store/store.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wend/engine/record.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"

const Game *const GAMES[GAME_COUNT + 1] = {&LINK_GAME, &SNAKE_GAME, NULL};

int game_index(Span name) {
    for (int i = 0; i < GAME_COUNT; i++) {
        if (span_is(name, GAMES[i]->name)) {
            return i;
        }
    }
    return -1;
}

/* The XDG specification has a relative or empty value ignored. */
static Path xdg_folder(const char *variable, const char *under_home) {
    const char *given = getenv(variable);
    const char *home = getenv("HOME");
    Path base = given != NULL && given[0] == '/' ? path_of(given)
                                                 : path_join(home != NULL ? home : "", under_home);
    return path_join(base.text, "wend");
}

void store_open(Store *store) {
    Path state = xdg_folder("XDG_STATE_HOME", ".local/state");
    *store = (Store){
        .settings = path_join(xdg_folder("XDG_CONFIG_HOME", ".config").text, "settings"),
        .saves = path_join(state.text, "saves"),
        .scores = path_join(state.text, "scores"),
        .quota = {.saves = INT_MAX,
                  .scores_in_a_table = 100,
                  .scores = INT_MAX,
                  .record_bytes = RECORD_SIZE_MAX,
                  .score_bytes = INT64_MAX},
        .save_locks = -1,
    };
    catalogue_open(&store->catalogue, xdg_folder("XDG_DATA_HOME", ".local/share").text, true);
}

void store_open_hosted(Store *store, const char *home, const char *scores) {
    *store = (Store){
        .settings = path_join(home, "settings"),
        .saves = path_join(home, "saves"),
        .scores = path_of(scores),
        .quota = {.saves = 20,
                  .scores_in_a_table = 10,
                  .scores = 200,
                  .record_bytes = 2 << 20,
                  .score_bytes = 16 << 20},
        .save_locks = -1,
    };
    catalogue_open(&store->catalogue, "", false);
}

void store_close(Store *store) {
    catalogue_close(&store->catalogue);
    buffer_free(&store->notices);
    if (store->save_locks >= 0) {
        close(store->save_locks);
        store->save_locks = -1;
    }
}

Error store_error(const Store *store) {
    return (Error){.translate = store->translate};
}

void store_notice(Store *store, const Error *error) {
    if (strstr(buffer_text(&store->notices), error->text) == NULL) {
        buffer_printf(&store->notices, "%s\n", error->text);
    }
}

void store_cannot_save(Store *store, const char *path, int cause) {
    Error error = store_error(store);
    if (path[0] == '\0') {
        error_set(&error, "cannot save: there is no home folder");
    } else {
        error_set(&error, "cannot save: %s (%s)", strerror(cause), path);
    }
    store_notice(store, &error);
}

bool store_wrote(Store *store, const char *folder, int cause) {
    if (cause != 0 && !store->said_cannot_save) {
        store->said_cannot_save = true;
        store_cannot_save(store, folder, cause);
    }
    return cause == 0;
}

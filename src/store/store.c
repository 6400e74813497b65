#include "wend/store/store.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wend/engine/record.h"
#include "wend/store/players.h"

/* The XDG specification has a relative or empty value ignored. */
static Path xdg_folder(const char *variable, const char *under_home) {
    const char *given = getenv(variable);
    const char *home = getenv("HOME");
    Path base = given != NULL && given[0] == '/' ? path_of(given)
                                                 : path_join(home != NULL ? home : "", under_home);
    return path_join(base.text, "wend");
}

void store_open(Store *store, const Registry *games) {
    Path state = xdg_folder("XDG_STATE_HOME", ".local/state");
    *store = (Store){
        .games = games,
        .rooms = path_join(state.text, "rooms"),
        .profile = path_join(state.text, "profile"),
        .tried = path_join(state.text, "tried"),
        .settings = path_join(xdg_folder("XDG_CONFIG_HOME", ".config").text, "settings"),
        .saves = path_join(state.text, "saves"),
        .scores = path_join(state.text, "scores"),
        .quota = {.saves = INT_MAX,
                  .scores_in_a_table = 100,
                  .record_bytes = RECORD_SIZE_MAX,
                  .profile_log_bytes = INT64_MAX},
        .locks = -1,
    };
    catalogue_open(&store->catalogue, xdg_folder("XDG_DATA_HOME", ".local/share").text, true);
}

void store_open_hosted(Store *store, const Registry *games, const char *server,
                       const char *player) {
    Path folder = player[0] != '\0' ? player_home(server, player) : path_of("");
    const char *home = folder.text;
    *store = (Store){
        .settings = path_join(home, "settings"),
        .saves = path_join(home, "saves"),
        .games = games,
        .scores = path_join(server, "scores"),
        .rooms = path_join(server, "rooms"),
        .profile = path_join(home, "profile"),
        .tried = path_join(home, "tried"),
        .secrets = path_join(server, "daily"),
        .quota = {.saves = 20,
                  .scores_in_a_table = 10,
                  .record_bytes = 2 << 20,
                  .lesser_scores = 200,
                  .lesser_bytes = 16 << 20,
                  .best_bytes = 64 << 20,
                  .profile_log_bytes = 4 << 20},
        .locks = -1,
    };
    span_copy(span_of(player), store->player, sizeof store->player);
    catalogue_open(&store->catalogue, "", false);
}

void store_close(Store *store) {
    catalogue_close(&store->catalogue);
    buffer_free(&store->notices);
    if (store->locks >= 0) {
        close(store->locks);
        store->locks = -1;
    }
}

bool store_lock(Store *store, const char *name, LockAction action) {
    if (store->locks < 0) {
        store->locks = locks_open(store->saves.text);
    }
    return lock_name(store->locks, name, action);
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

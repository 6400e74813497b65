#include "wend/store/saves.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "wend/store/clock.h"

static int newest_first(const void *a, const void *b) {
    int64_t first = ((const Summary *)a)->modified;
    int64_t second = ((const Summary *)b)->modified;
    return (first < second) - (first > second);
}

Shelf saves_list(Store *store) {
    Shelf shelf = shelf_read(store, store->saves.text, "");
    shelf_sort(&shelf, newest_first);
    return shelf;
}

/* False only if another process holds it. Where nothing can be locked, nothing can be harmed. */
static bool claim(Save *save) {
    Store *store = save->store;
    if (store->save_locks < 0) {
        store->save_locks = locks_open(store->saves.text);
    }
    save->claimed = save->claimed || lock_name(store->save_locks, save->file, LOCK_TRY);
    return save->claimed || (errno != EAGAIN && errno != EACCES);
}

static bool claim_existing(Save *save, Store *store, const char *file, Error *error) {
    *save = (Save){.store = store};
    span_copy(span_of(file), save->file, sizeof save->file);
    return claim(save) || FAIL(error, "that game is being played in another terminal");
}

bool save_new(Save *save, Store *store, Error *error) {
    *save = (Save){.store = store};
    snprintf(save->file, sizeof save->file, "%016" PRIx64 ".wend", fresh_number());
    if (store->quota.saves == INT_MAX) {
        return true;
    }
    Shelf shelf = saves_list(store);
    free(shelf.items);
    return shelf.count < store->quota.saves ||
           FAIL(error, "you have %d saved games; finish one, or delete one in the menu",
                shelf.count);
}

static void mark_written(Save *save, const Match *match) {
    save->log_length = match->log.length;
    save->clock = match->clock;
}

bool save_resume(Save *save, Store *store, const char *file, Match *match, Error *error) {
    if (!claim_existing(save, store, file, error)) {
        return false;
    }
    RecordFile loaded;
    bool resumed = shelf_load(&loaded, store->saves.text, file, error);
    if (resumed) {
        *match = loaded.match;
        loaded.match = (Match){0};
        mark_written(save, match);
    } else {
        save_close(save);
    }
    record_file_free(&loaded);
    return resumed;
}

bool save_resume_newest(Save *save, Store *store, const Game *game, Match *match, Error *error) {
    Shelf shelf = saves_list(store);
    error_set(error, "there is no saved game");
    bool resumed = false;
    bool tried = false;
    for (int i = 0; i < shelf.count && !resumed; i++) {
        if (game == NULL || shelf.items[i].game == game) {
            if (tried) {
                store_notice(store, error); /* why the newer one was passed over */
            }
            resumed = save_resume(save, store, shelf.items[i].file, match, error);
            tried = true;
        }
    }
    free(shelf.items);
    return resumed;
}

bool save_is_stale(const Save *save, const Match *match) {
    return save->log_length != match->log.length || save->clock != match->clock;
}

/* No match has an empty log, so this makes any match look newer than its file. */
static void mark_unwritten(Save *save) {
    save->log_length = 0;
}

/* Collects the background writer's result. False while it is still at work. */
static bool collect_writer(Save *save, int wait_options) {
    if (save->writer == 0) {
        return true;
    }
    int status = 0;
    pid_t ended = waitpid(save->writer, &status, wait_options);
    if (ended == 0) {
        return false;
    }
    save->writer = 0;
    if (!store_wrote(save->store, save->store->saves.text,
                     ended > 0 && WIFEXITED(status) ? WEXITSTATUS(status) : EINTR)) {
        mark_unwritten(save);
    }
    return true;
}

static int write_save(const Save *save, const Match *match) {
    return shelf_write(save->store, save->store->saves.text, save->file, match);
}

/* A forked child sees a frozen copy of the match for free, and shares nothing with the game. */
void save_in_background(Save *save, const Match *match) {
    if (!collect_writer(save, WNOHANG)) {
        return;
    }
    claim(save);
    pid_t child = fork();
    if (child == 0) {
        _exit(write_save(save, match));
    }
    if (child < 0) {
        save_now(save, match);
        return;
    }
    save->writer = child;
    mark_written(save, match);
}

void save_now(Save *save, const Match *match) {
    collect_writer(save, 0);
    claim(save);
    if (store_wrote(save->store, save->store->saves.text, write_save(save, match))) {
        mark_written(save, match);
    }
}

void save_discard(Save *save) {
    collect_writer(save, 0);
    unlink(path_join(save->store->saves.text, save->file).text);
    mark_unwritten(save);
}

void save_close(Save *save) {
    collect_writer(save, 0);
    if (save->claimed) {
        lock_name(save->store->save_locks, save->file, LOCK_RELEASE);
        save->claimed = false;
    }
}

bool saves_delete(Store *store, const char *file, Error *error) {
    Save save;
    if (!claim_existing(&save, store, file, error)) {
        return false;
    }
    bool deleted = unlink(path_join(store->saves.text, file).text) == 0 ||
                   FAIL(error, "%s: %s", file, strerror(errno));
    save_close(&save);
    return deleted;
}

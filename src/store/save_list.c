#include "wend/store/save_list.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wend/base/memory.h"
#include "wend/base/sort.h"

static int turn_of(const char *file) {
    Span rest = span_of(file);
    int turn = 0;
    return span_int(span_cut(&rest, '-'), 1, INT_MAX - 1, &turn) && rest.length > 0 ? turn : 0;
}

const char *save_id(const char *file) {
    return turn_of(file) > 0 ? strchr(file, '-') + 1 : file;
}

typedef struct {
    const char *folder;
    SaveList list;
} Finding;

static bool add_file(const char *name, void *context) {
    Finding *finding = context;
    SavedGame game = {.turn = turn_of(name),
                      .modified = file_modified(path_join(finding->folder, name).text)};
    if (record_file_is_at(finding->folder, name) && game.modified >= 0) {
        span_copy(span_of(name), game.file, sizeof game.file);
        LIST_ADD(&finding->list, game);
    }
    return true;
}

static int newest_first(const void *first, const void *second) {
    const SavedGame *a = first;
    const SavedGame *b = second;
    return a->turn != b->turn ? compare_numbers(b->turn, a->turn)
                              : compare_numbers(b->modified, a->modified);
}

SaveList saves_find(const Store *store) {
    Finding finding = {.folder = store->saves.text};
    folder_visit(finding.folder, add_file, &finding);
    sort(finding.list.items, finding.list.count, sizeof(SavedGame), newest_first);
    return finding.list;
}

void saves_read(Store *store, SaveList *list, int count) {
    int kept = 0;
    for (int i = 0; i < list->count; i++) {
        SavedGame *game = &list->items[i];
        if (kept >= count ||
            summary_read(store, path_join(store->saves.text, game->file).text, &game->summary)) {
            list->items[kept++] = *game;
        }
    }
    list->count = kept;
}

SaveList saves_list(Store *store) {
    SaveList list = saves_find(store);
    saves_read(store, &list, list.count);
    return list;
}

bool saves_claim(Store *store, const char *file, char claimed[FILE_NAME_SIZE], Error *error) {
    if (!store_lock(store, save_id(file), LOCK_TRY)) {
        return FAIL(error, "that game is being played in another terminal");
    }
    SaveList list = saves_find(store);
    bool found = false;
    for (int i = 0; i < list.count && !found; i++) {
        found = strcmp(save_id(list.items[i].file), save_id(file)) == 0;
        memcpy(claimed, list.items[i].file, FILE_NAME_SIZE);
    }
    free(list.items);
    if (!found) {
        store_lock(store, save_id(file), LOCK_RELEASE);
    }
    return found || FAIL(error, "that game has been finished or deleted");
}

void saves_name_newest(const Store *store, const char *file, char newest[FILE_NAME_SIZE]) {
    SaveList list = saves_find(store);
    int turn = list.count > 0 ? list.items[0].turn + 1 : 1;
    bool is_newest = list.count > 0 && turn > 1 && strcmp(list.items[0].file, file) == 0;
    if (is_newest ||
        snprintf(newest, FILE_NAME_SIZE, "%d-%s", turn, save_id(file)) >= FILE_NAME_SIZE) {
        span_copy(span_of(file), newest, FILE_NAME_SIZE);
    }
    free(list.items);
}

bool saves_delete(Store *store, const char *file, Error *error) {
    char claimed[FILE_NAME_SIZE];
    if (!saves_claim(store, file, claimed, error)) {
        return false;
    }
    bool deleted = unlink(path_join(store->saves.text, claimed).text) == 0 ||
                   FAIL(error, "%s: %s", claimed, strerror(errno));
    store_lock(store, save_id(file), LOCK_RELEASE);
    return deleted;
}

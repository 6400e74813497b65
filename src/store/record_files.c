#include "wend/store/record_files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "wend/base/memory.h"
#include "wend/engine/mode.h"
#include "wend/store/clock.h"

/* Lists the rules, the mode aside, in which `options` differ from `usual`. */
static void write_changes(const Options *options, const Options *usual, bool brief, Buffer *out) {
    for (int i = OPTION_MODE + 1; i < options->table->count; i++) {
        const Option *option = &options->table->options[i];
        const char *value = options->values[i].text;
        if (option->is_rule && strcmp(value, usual->values[i].text) != 0) {
            buffer_printf(out, "%s%s %s", out->length > 0 ? "; " : "", option->name,
                          brief ? path_name(value) : value);
        }
    }
}

/* Only options that were changed count, so adding an option to Wend splits no table. */
uint64_t table_of(const Setup *setup) {
    Options defaults;
    options_init(&defaults, setup->game->options);
    Buffer key = {0};
    buffer_printf(&key, "%s %s %s", setup->game->name, setup->options.values[OPTION_MODE].text,
                  setup->daily);
    write_changes(&setup->options, &defaults, false, &key);
    uint64_t table = span_hash(buffer_span(&key));
    buffer_free(&key);
    return table;
}

static void summarise(Store *store, const Record *record, Summary *summary) {
    const Setup *setup = &record->setup;
    summary->game = setup->game;
    summary->table = table_of(setup);
    summary->seed = setup->seed;
    summary->outcome = record->outcome;
    summary->score = record->score;
    summary->level = record->level;
    summary->marks = record->marks;
    summary->clock = record->clock;
    memcpy(summary->daily, setup->daily, sizeof summary->daily);
    memcpy(summary->date, record->date, sizeof summary->date);
    memcpy(summary->player, setup->player, sizeof summary->player);
    snprintf(summary->mode, sizeof summary->mode, "%.60s",
             path_name(setup->options.values[OPTION_MODE].text));

    Options usual;
    options_init(&usual, setup->game->options);
    usual.values[OPTION_MODE] = setup->options.values[OPTION_MODE];
    Error unused = {0}; /* without its mode, a game is described against the defaults */
    mode_apply(&usual, &store->catalogue.library, &unused);
    Buffer changes = {0};
    write_changes(&setup->options, &usual, true, &changes);
    snprintf(summary->changes, sizeof summary->changes, "%s", buffer_text(&changes));
    buffer_free(&changes);
}

static bool read_summary(Store *store, const char *path, Summary *summary) {
    Buffer header = {0};
    Record record;
    Error error = store_error(store);
    int cause = file_read_start(path, RECORD_HEADER_MAX, &header);
    RecordHealth health = cause == 0
                              ? record_open(GAMES, path, buffer_span(&header), &record, &error)
                              : RECORD_DAMAGED;
    if (health == RECORD_GOOD) {
        summarise(store, &record, summary);
    } else if (cause == 0) {
        if (health == RECORD_DAMAGED) {
            file_set_aside(path, &error);
        }
        store_notice(store, &error);
    } else if (cause != ENOENT) { /* another terminal may just have finished that game */
        error_set(&error, "%s: %s", path, strerror(cause));
        store_notice(store, &error);
    }
    buffer_free(&header);
    return health == RECORD_GOOD;
}

static bool has_extension(const char *name, const char *extension) {
    const char *dot = strrchr(name, '.');
    return dot != NULL && strcmp(dot, extension) == 0;
}

static void add_file(Store *store, const char *folder, const char *name, Shelf *shelf) {
    enum { SECONDS_A_WRITE_MAY_TAKE = 3600 };
    Path path = path_join(folder, name);
    struct stat status;
    if (stat(path.text, &status) != 0 || !S_ISREG(status.st_mode)) {
        return;
    }
    if (has_extension(name, ".tmp") && time(NULL) - status.st_mtime > SECONDS_A_WRITE_MAY_TAKE) {
        unlink(path.text); /* its writer was killed */
    }
    Summary summary = {
        .bytes = status.st_size,
        .modified = (int64_t)status.st_mtim.tv_sec * 1000000 + status.st_mtim.tv_nsec / 1000,
    };
    if (has_extension(name, ".wend") &&
        span_copy(span_of(name), summary.file, sizeof summary.file) &&
        read_summary(store, path.text, &summary)) {
        shelf->items =
            reserve(shelf->items, &shelf->capacity, (size_t)shelf->count + 1, sizeof summary);
        shelf->items[shelf->count++] = summary;
    }
}

Shelf shelf_read(Store *store, const char *folder, const char *part) {
    Shelf shelf = {0};
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return shelf;
    }
    for (const struct dirent *entry = readdir(listing); entry != NULL; entry = readdir(listing)) {
        if (strstr(entry->d_name, part) != NULL) {
            add_file(store, folder, entry->d_name, &shelf);
        }
    }
    closedir(listing);
    return shelf;
}

void shelf_sort(Shelf *shelf, int (*compare)(const void *, const void *)) {
    if (shelf->count > 0) {
        qsort(shelf->items, (size_t)shelf->count, sizeof *shelf->items, compare);
    }
}

LoadResult record_file_load(RecordFile *file, const char *path, Error *error) {
    *file = (RecordFile){.source = path_of(file_source(path))};
    if (!file_read(path, RECORD_SIZE_MAX, &file->text, error)) {
        return LOAD_UNREADABLE;
    }
    RecordHealth health =
        record_open(GAMES, file->source.text, buffer_span(&file->text), &file->record, error);
    if (health == RECORD_TOO_NEW) {
        return LOAD_TOO_NEW;
    }
    return health == RECORD_GOOD && record_load(&file->record, &file->match, error) ? LOAD_DONE
                                                                                    : LOAD_DAMAGED;
}

void record_file_free(RecordFile *file) {
    match_free(&file->match);
    buffer_free(&file->text);
}

bool shelf_load(RecordFile *file, const char *folder, const char *name, Error *error) {
    Path path = path_join(folder, name);
    LoadResult result = record_file_load(file, path.text, error);
    if (result == LOAD_DAMAGED) {
        file_set_aside(path.text, error);
    }
    return result == LOAD_DONE;
}

int record_export(const Match *match, const char *path, Buffer *held) {
    buffer_clear(held);
    record_write(match, date_today_utc().text, held);
    if (strcmp(path, "-") == 0) {
        return 0;
    }
    int cause = file_replace(path, buffer_span(held));
    buffer_free(held);
    return cause;
}

int shelf_write(const Store *store, const char *folder, const char *name, const Match *match) {
    Buffer text = {0};
    record_write(match, date_today_utc().text, &text);
    int cause = (int64_t)text.length > store->quota.record_bytes ? EFBIG : folder_make(folder);
    if (cause == 0) {
        cause = file_replace(path_join(folder, name).text, buffer_span(&text));
    }
    buffer_free(&text);
    return cause;
}

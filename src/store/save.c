#include "wend/store/save.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wend/base/memory.h"
#include "wend/engine/move_line.h"
#include "wend/store/clock.h"
#include "wend/store/journal.h"

enum { STAMP_EVERY = 1000, RETRY_EVERY = 2000 };

struct Save {
    Store *store;
    char file[FILE_NAME_SIZE];
    bool has_file;
    Journal journal; /* closed until the file is a log that can be appended to */

    /* How far the log has got. */
    size_t moves_length;
    int ticks;
    Millis clock;
    bool is_put_down;

    Millis retry_at; /* after a failure */
};

static Path path_of_save(const Save *save) {
    return path_join(save->store->saves.text, save->file);
}

static bool went_well(const Save *save, int cause) {
    return store_wrote(save->store, save->store->saves.text, cause);
}

Save *save_new(Store *store, Error *error) {
    SaveList list = store->quota.saves < INT_MAX ? saves_list(store) : (SaveList){0};
    free(list.items);
    if (list.count >= store->quota.saves) {
        error_set(error, "you have %d saved games; finish one, or delete one in the menu",
                  list.count);
        return NULL;
    }
    Save *save = allocate(1, sizeof *save);
    save->store = store;
    snprintf(save->file, sizeof save->file, "%016" PRIx64 ".wend", fresh_number());
    return save;
}

static void make_newest(Save *save) {
    char newest[FILE_NAME_SIZE];
    saves_name_newest(save->store, save->file, newest);
    if (!save->has_file ||
        rename(path_of_save(save).text, path_join(save->store->saves.text, newest).text) == 0) {
        memcpy(save->file, newest, sizeof newest);
    }
}

/* A save of format 1 gives way to a log only when that is safely on the disk. */
static int begin_log(Save *save, Span text) {
    if (save->has_file) {
        int cause = file_replace(path_of_save(save).text, text);
        return cause != 0 ? cause
                          : journal_open(&save->journal, path_of_save(save).text, text.length);
    }
    int cause = folder_make(save->store->saves.text);
    if (cause == 0) {
        store_lock(save->store, save_id(save->file), LOCK_TRY);
        make_newest(save);
        cause = journal_create(&save->journal, path_of_save(save).text, text);
    }
    save->has_file = cause == 0;
    return cause;
}

static void note_progress(Save *save, const Match *match, bool is_put_down) {
    save->moves_length = match_moves(match).length;
    save->ticks = match_ticks(match);
    save->clock = match_clock(match);
    save->is_put_down = is_put_down;
}

static bool write_missing(Save *save, const Match *match, bool put_down) {
    bool has_log = save->journal.is_open;
    Span moves = span_skip(match_moves(match), has_log ? save->moves_length : 0);
    Millis wait = match_clock(match) - match_moved_at(match);
    if ((int64_t)match_moves(match).length > save->store->quota.record_bytes) {
        return went_well(save, EFBIG);
    }
    Buffer text = {0};
    if (!has_log) {
        record_write_log_header(match_setup(match), date_today_utc().text, &text);
    }
    buffer_add(&text, moves);
    if (wait > 0 || moves.length == 0) {
        move_line_write((MoveLine){.wait = wait}, &text);
    }
    if (put_down) {
        record_write_note(match_result(match), &text);
    }
    int cause = EFBIG;
    if ((int64_t)(save->journal.length + text.length) <= save->store->quota.record_bytes) {
        cause = has_log ? journal_append(&save->journal, buffer_span(&text))
                        : begin_log(save, buffer_span(&text));
    }
    buffer_free(&text);
    if (cause == 0) {
        note_progress(save, match, put_down);
    }
    return went_well(save, cause);
}

static bool has_new_moves(const Save *save, const Match *match) {
    return save->moves_length != match_moves(match).length;
}

/* A clock that merely runs is stamped as each second shows. */
static bool is_behind(const Save *save, const Match *match) {
    return has_new_moves(save, match) || save->ticks != match_ticks(match) ||
           match_clock(match) / STAMP_EVERY != save->clock / STAMP_EVERY;
}

Millis save_update(Save *save, const Match *match, Millis now) {
    if (is_behind(save, match) && now >= save->retry_at && !write_missing(save, match, false)) {
        save->retry_at = now + RETRY_EVERY;
    }
    went_well(save, journal_sync(&save->journal, now));
    return journal_next_sync(&save->journal);
}

bool save_put_down(Save *save, const Match *match) {
    bool is_whole = !has_new_moves(save, match) && save->clock == match_clock(match);
    return (is_whole && save->is_put_down) || write_missing(save, match, true) || is_whole;
}

Save *save_resume(Store *store, const char *file, Match **match, Error *error) {
    Save *save = allocate(1, sizeof *save);
    save->store = store;
    if (!saves_claim(store, file, save->file, error)) {
        free(save);
        return NULL;
    }
    RecordFile loaded = record_file_load_own(store, path_of_save(save).text, error);
    *match = loaded.match;
    if (loaded.match == NULL) {
        save_close(save);
        return NULL;
    }
    save->has_file = true;
    make_newest(save);
    note_progress(save, loaded.match, true);
    if (!loaded.is_sealed) {
        went_well(save, journal_open(&save->journal, path_of_save(save).text, loaded.length));
        save->is_put_down = false;
        return save;
    }
    if (loaded.version > 1) { /* no save is sealed now, so this is a copy of a replay */
        match_mark(loaded.match, MARK_SEEN);
    }
    write_missing(save, loaded.match, true);
    return save;
}

Save *save_resume_newest(Store *store, const Game *game, Match **match, Error *error) {
    SaveList list = saves_find(store);
    error_set(error, "there is no saved game");
    Save *save = NULL;
    bool tried = false;
    for (int i = 0; i < list.count && save == NULL; i++) {
        SavedGame *saved = &list.items[i];
        if (summary_read(store, path_join(store->saves.text, saved->file).text, &saved->summary) &&
            (game == NULL || saved->summary.game == game)) {
            if (tried) {
                store_notice(store, error); /* why the newer one was passed over */
            }
            save = save_resume(store, saved->file, match, error);
            tried = true;
        }
    }
    free(list.items);
    return save;
}

Path save_path(const Save *save) {
    return save->journal.is_open ? path_of_save(save) : path_of("");
}

size_t save_length(const Save *save) {
    return save->journal.length;
}

uint32_t save_identity(const Save *save) {
    return (uint32_t)span_hash(span_of(save_id(save->file)));
}

void save_close(Save *save) {
    if (save == NULL) {
        return;
    }
    if (save->has_file) {
        make_newest(save);
    }
    went_well(save, journal_close(&save->journal, save->has_file));
    if (save->store->locks >= 0) {
        store_lock(save->store, save_id(save->file), LOCK_RELEASE);
    }
    free(save);
}

void save_discard(Save *save) {
    unlink(path_of_save(save).text);
    save->has_file = false;
    save_close(save);
}

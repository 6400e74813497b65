/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for fallocate() */
#define _GNU_SOURCE
#include "wend/store/room_log.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wend/base/rng.h"
#include "wend/store/clock.h"

uint64_t room_key(const char *name) {
    uint64_t key = 0;
    for (; *name != '\0'; name++) {
        key = scramble(key + (uint8_t)(*name >= 'A' && *name <= 'Z' ? *name - 'A' + 'a' : *name));
    }
    return key;
}

/* Files are named by a hash, so that nothing a player types is ever part of a path. */
static Path hashed_path(const Store *store, const char *folder, uint64_t hash) {
    char name[48];
    snprintf(name, sizeof name, "%s/%016" PRIx64, folder, hash);
    return path_join(store->rooms.text, name);
}

static Path room_folder(const Store *store, const char *name) {
    return hashed_path(store, "open", room_key(name));
}

static Path log_path(const char *folder, int number) {
    char name[16];
    snprintf(name, sizeof name, "%d", number);
    return path_join(folder, name);
}

static bool note_highest(const char *name, void *context) {
    int number = 0;
    if (span_int(span_of(name), 1, INT_MAX - 1, &number)) {
        *(int *)context = max_int(*(int *)context, number);
    }
    return true;
}

static int last_number(const char *folder) {
    int number = 0;
    folder_visit(folder, note_highest, &number);
    return number;
}

RoomLog room_log_open(const Store *store, const char *name) {
    Path folder = room_folder(store, name);
    int number = last_number(folder.text);
    int file = open(log_path(folder.text, number).text, O_RDWR | O_APPEND | O_CLOEXEC);
    return (RoomLog){.file = file, .number = file >= 0 ? number : 0};
}

/* POSIX can set space aside only by lengthening a file, which would move its end. */
static void set_space_aside(const char *path) {
#ifdef FALLOC_FL_KEEP_SIZE
    int file = open(path, O_WRONLY | O_CLOEXEC);
    if (file >= 0) {
        fallocate(file, FALLOC_FL_KEEP_SIZE, 0, ROOM_LOG_SIZE);
        close(file);
    }
#else
    (void)path;
#endif
}

int room_log_create(const Store *store, const char *name, int number, Span text) {
    Path folder = room_folder(store, name);
    Path path = log_path(folder.text, number);
    int cause = last_number(folder.text) >= number ? EEXIST : file_create(path.text, text);
    if (cause == 0) {
        unlink(log_path(folder.text, number - 1).text); /* those who are in it have it open */
        set_space_aside(path.text);
    }
    return cause;
}

RoomLog room_log_in_memory(int number, Span text) {
    RoomLog log = {.file = -1, .number = number};
    room_log_append(&log, text);
    return log;
}

void room_log_close(RoomLog *log) {
    if (log->file >= 0) {
        close(log->file);
    }
    buffer_free(&log->unread);
    *log = (RoomLog){.file = -1};
}

bool room_log_append(RoomLog *log, Span lines) {
    if (log->file < 0) {
        buffer_add(&log->unread, lines);
        return true;
    }
    return write(log->file, lines.start, lines.length) == (ssize_t)lines.length;
}

void room_log_read(RoomLog *log) {
    if (log->file >= 0) {
        file_read_more(log->file, &log->length, &log->unread);
    }
}

void room_log_finish(RoomLog *log) {
    /* If this fails, the space comes back with the next round. */
    int result = ftruncate(log->file, (off_t)log->length);
    (void)result;
}

/* The lock is never let go, but the next number has another, so its holder is free to stop. */
bool room_log_claim(RoomLog *log, int number) {
    return log->file < 0 || lock_number(log->file, number, LOCK_TRY);
}

static Millis age_of(const char *path) {
    return llabs(wall_clock_micros() - file_modified(path)) / 1000;
}

static bool remove_file(const char *name, void *folder) {
    unlink(path_join(folder, name).text);
    return true;
}

typedef struct {
    const CardList *cards;
    Path parent;
} Clearing;

static bool clear_if_abandoned(const char *name, void *context) {
    const Clearing *clearing = context;
    Path folder = path_join(clearing->parent.text, name);
    uint64_t key = strtoull(name, NULL, 16);
    for (int i = 0; i < clearing->cards->count; i++) {
        if (room_key(clearing->cards->items[i].room) == key) {
            return true;
        }
    }
    int number = last_number(folder.text);
    if (number > 0 && age_of(log_path(folder.text, number).text) > SEAT_KEPT_FOR) {
        folder_visit(folder.text, remove_file, folder.text);
    }
    rmdir(folder.text);
    return true;
}

void rooms_clear_away(const Store *store, const CardList *cards) {
    Clearing clearing = {cards, path_join(store->rooms.text, "open")};
    folder_visit(clearing.parent.text, clear_if_abandoned, &clearing);
}

void room_log_remove(const Store *store, const char *name, int number) {
    Path folder = room_folder(store, name);
    unlink(log_path(folder.text, number).text);
    rmdir(folder.text);
}

void room_note_seat(const Store *store, const char *player, const char *room) {
    Path path = hashed_path(store, "seats", span_hash(span_of(player)));
    unlink(path.text);
    if (room[0] != '\0') {
        file_create(path.text, span_of(room));
    }
}

bool room_find_seat(const Store *store, const char *player, char room[ROOM_NAME_SIZE],
                    Millis *age) {
    Path path = hashed_path(store, "seats", span_hash(span_of(player)));
    Buffer text = {0};
    bool found = file_read_start(path.text, ROOM_NAME_SIZE, &text) == 0 &&
                 span_copy(buffer_span(&text), room, ROOM_NAME_SIZE);
    *age = found ? age_of(path.text) : NEVER;
    buffer_free(&text);
    return found;
}

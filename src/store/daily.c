#include "wend/store/daily.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "wend/base/reader.h"
#include "wend/store/clock.h"
#include "wend/store/request.h"

/* Too many to try one by one against a game's first moves. */
#define SECRET_LIMIT UINT64_C(1000000000000000)

typedef struct {
    char text[64];
} DayName;

static DayName day_name(const char *date, const Game *game) {
    DayName name;
    snprintf(name.text, sizeof name.text, "%s-%s", date, game->name);
    return name;
}

static uint64_t seed_of_date(const char *date) {
    return span_hash(span_of(date)) % SEED_LIMIT;
}

static int draw_secret(const char *path) {
    Buffer bytes = {0};
    int cause = file_read_start("/dev/urandom", sizeof(uint64_t), &bytes);
    char text[32];
    snprintf(text, sizeof text, "%" PRIu64 "\n", span_hash(buffer_span(&bytes)) % SECRET_LIMIT);
    buffer_free(&bytes);
    return cause != 0 ? cause : file_replace(path, span_of(text));
}

static Path secret_path(const Store *store, const char *date, const Game *game) {
    return path_join(store->secrets.text, day_name(date, game).text);
}

static int read_secret(const char *path, uint64_t *seed) {
    Buffer text = {0};
    int cause = file_read_start(path, sizeof(DayName), &text);
    Reader reader = {.rest = buffer_span(&text)};
    Span line;
    if (cause == 0 && !(reader_next(&reader, &line) && span_number(line, UINT64_MAX, seed))) {
        cause = EINVAL;
    }
    buffer_free(&text);
    return cause;
}

/* The first player of the day draws it, under a lock, so that all get the same. */
static bool take_secret(const Store *store, Setup *setup, Error *error) {
    Path path = secret_path(store, setup->daily, setup->game);
    int locks = locks_open(store->secrets.text);
    lock_name(locks, "daily", LOCK_WAIT);
    int cause = access(path.text, F_OK) == 0 ? 0 : draw_secret(path.text);
    if (locks >= 0) {
        close(locks);
    }
    cause = cause != 0 ? cause : read_secret(path.text, &setup->seed);
    return cause == 0 || FAIL(error, "the server cannot keep today's game: %s", strerror(cause));
}

static Span nth_in_turn(Span list, int nth) {
    int count = 0;
    for (Span rest = list; rest.length > 0; count++) {
        span_cut(&rest, ',');
    }
    for (int i = nth % max_int(1, count); i > 0; i--) {
        span_cut(&list, ',');
    }
    return span_trim(span_cut(&list, ','));
}

void daily_vary(Options *options, const Game *game, const char *date) {
    const BuiltIn *file = built_in_find("dailies", game->name);
    Reader reader = {.rest = file != NULL ? (Span){(const char *)file->text, file->length}
                                          : span_of("")};
    Span name;
    Span list;
    for (Span line; reader_next_entry(&reader, &line) && split_field(line, &name, &list);) {
        Error unused = {0};
        options_set_named(options, name, nth_in_turn(list, date_day_number(span_of(date))),
                          FROM_COMMAND, &unused);
    }
}

bool daily_choose(const Store *store, Setup *setup, Error *error) {
    memcpy(setup->daily, date_today_utc().text, sizeof setup->daily);
    setup->seed = seed_of_date(setup->daily);
    return !store_is_hosted(store) || take_secret(store, setup, error);
}

void daily_recognise(const Store *store, Setup *setup) {
    Date today = date_today_utc();
    uint64_t secret = 0;
    if (store_is_hosted(store) &&
        read_secret(secret_path(store, today.text, setup->game).text, &secret) == 0 &&
        setup->seed == secret) {
        memcpy(setup->daily, today.text, sizeof setup->daily);
    }
}

static Path tried_path(const Store *store, const Game *game) {
    return path_join(store->tried.text, day_name(date_today_utc().text, game).text);
}

bool daily_was_shown(const Store *store, const Game *game) {
    return access(tried_path(store, game).text, F_OK) == 0;
}

bool daily_is_revealed(const Store *store, const Setup *setup) {
    return store_is_hosted(store) && setup->daily[0] != '\0' &&
           strcmp(setup->daily, date_today_utc().text) != 0;
}

bool daily_note_shown(const Store *store, const Setup *setup, int seeds) {
    Date today = date_today_utc();
    if (strcmp(setup->daily, today.text) != 0 &&
        (store_is_hosted(store) || seed_of_date(today.text) - setup->seed >= (uint64_t)seeds)) {
        return false;
    }
    folder_make(store->tried.text);
    int file = open(tried_path(store, setup->game).text, O_WRONLY | O_CREAT | O_EXCL, 0666);
    if (file < 0) {
        return errno == EEXIST;
    }
    close(file);
    return false;
}

void daily_hold_try(Store *store, const Setup *setup, LockAction action) {
    if (setup->daily[0] != '\0' && store_is_hosted(store)) {
        store_lock(store, day_name(setup->daily, setup->game).text, action);
    }
}

bool daily_find_save(Store *store, const Game *game, char file[FILE_NAME_SIZE]) {
    SaveList list = saves_list(store);
    bool found = false;
    for (int i = 0; i < list.count && !found; i++) {
        const Summary *saved = &list.items[i].summary;
        found = saved->game == game && saved->result.marks == 0 &&
                strcmp(saved->daily, date_today_utc().text) == 0;
        memcpy(file, list.items[i].file, FILE_NAME_SIZE);
    }
    free(list.items);
    return found;
}

bool daily_is_secret(Store *store, const Game *game, const char *date) {
    if (!store_is_hosted(store) || strcmp(date, date_today_utc().text) != 0) {
        return false;
    }
    DayName name = day_name(date, game);
    char file[FILE_NAME_SIZE];
    if (!daily_was_shown(store, game) || !store_lock(store, name.text, LOCK_TRY)) {
        return true;
    }
    store_lock(store, name.text, LOCK_RELEASE);
    return daily_find_save(store, game, file);
}

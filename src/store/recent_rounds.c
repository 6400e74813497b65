#include "wend/store/recent_rounds.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "wend/base/memory.h"
#include "wend/base/sort.h"
#include "wend/store/clock.h"

static Path rounds_folder(const Store *store) {
    return path_join(store->rooms.text, "recent");
}

Path recent_round_path(const Store *store, const RecentRound *round) {
    return path_join(rounds_folder(store).text, round->file);
}

typedef struct {
    Path folder;
    RoundList list;
} Listing;

static bool add_round(const char *name, void *context) {
    Listing *listing = context;
    RecentRound round = {.modified = file_modified(path_join(listing->folder.text, name).text)};
    if (record_file_is_at(listing->folder.text, name)) {
        span_copy(span_of(name), round.file, sizeof round.file);
        LIST_ADD(&listing->list, round);
    }
    return true;
}

static int newest_first(const void *first, const void *second) {
    return compare_numbers(((const RecentRound *)second)->modified,
                           ((const RecentRound *)first)->modified);
}

RoundList recent_rounds_list(const Store *store) {
    Listing listing = {.folder = rounds_folder(store)};
    folder_visit(listing.folder.text, add_round, &listing);
    sort(listing.list.items, listing.list.count, sizeof(RecentRound), newest_first);
    return listing.list;
}

void recent_rounds_add(const Store *store, const Match *match) {
    RecentRound round;
    Buffer text = {0};
    snprintf(round.file, sizeof round.file, "%016" PRIx64 ".wend", fresh_number());
    record_write_sealed(match, date_today_utc().text, &text);
    file_create(recent_round_path(store, &round).text, buffer_span(&text));
    buffer_free(&text);
    RoundList list = recent_rounds_list(store);
    for (int i = RECENT_ROUNDS_MAX; i < list.count; i++) {
        unlink(recent_round_path(store, &list.items[i]).text);
    }
    free(list.items);
}

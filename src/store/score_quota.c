#include "store/score_quota.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "wend/base/memory.h"
#include "wend/base/sort.h"

/* A file takes at least a block, however short it is. */
enum { BLOCK = 4096 };

typedef struct {
    Score score;
    char link[FILE_NAME_SIZE + 20];
    uint64_t table;
    int64_t bytes;
    bool is_best;
} Holding;

typedef struct {
    Path folder;
    Holding *items;
    size_t capacity;
    int count;
} Holdings;

static Path player_folder(const Store *store, uint64_t player) {
    char name[32];
    snprintf(name, sizeof name, "players/%" PRIu64, player);
    return path_join(store->scores.text, name);
}

/* The link is named "TABLE+FILE", and is relative so that the server's folder can be moved. */
int score_quota_note(const Store *store, const char *folder, Score score) {
    Path file = score_path(folder, score);
    Path own = player_folder(store, score.player);
    Buffer name = {0};
    buffer_printf(&name, "%s+%s", path_name(folder), path_name(file.text));
    Path target = path_join("../..", file.text + strlen(store->scores.text) + 1);
    int cause = folder_make(own.text);
    if (cause == 0 && symlink(target.text, path_join(own.text, buffer_text(&name)).text) != 0) {
        cause = errno;
    }
    buffer_free(&name);
    return cause;
}

static bool add_holding(const char *name, void *context) {
    Holdings *holdings = context;
    Path link = path_join(holdings->folder.text, name);
    Span file = span_of(name);
    Holding holding = {.table = span_hash(span_cut(&file, '+'))};
    struct stat status;
    if (stat(link.text, &status) != 0) {
        unlink(link.text); /* the score has been dropped or deleted */
    } else if (score_parse(file.start, &holding.score) &&
               span_copy(span_of(name), holding.link, sizeof holding.link)) {
        holding.bytes = latest(status.st_size, BLOCK);
        LIST_ADD(holdings, holding);
    }
    return true;
}

static int by_table_and_rank(const void *first, const void *second) {
    const Holding *a = first;
    const Holding *b = second;
    return a->table != b->table ? (a->table > b->table) - (a->table < b->table)
                                : score_compare(&a->score, &b->score);
}

static int dearest_first(const void *first, const void *second) {
    const Score *a = &((const Holding *)first)->score;
    const Score *b = &((const Holding *)second)->score;
    const int64_t differences[] = {a->is_marked - b->is_marked, b->time - a->time};
    return first_difference(differences, COUNT_OF(differences));
}

static void drop(const Holdings *holdings, const Holding *holding) {
    Path link = path_join(holdings->folder.text, holding->link);
    char *file = realpath(link.text, NULL);
    if (file != NULL) {
        unlink(file);
    }
    free(file);
    unlink(link.text);
}

bool score_quota_apply(const Store *store, uint64_t player) {
    Holdings holdings = {.folder = player_folder(store, player)};
    folder_visit(holdings.folder.text, add_holding, &holdings);
    sort(holdings.items, holdings.count, sizeof(Holding), by_table_and_rank);
    for (int i = 0; i < holdings.count; i++) {
        holdings.items[i].is_best =
            i == 0 || holdings.items[i - 1].table != holdings.items[i].table;
    }
    sort(holdings.items, holdings.count, sizeof(Holding), dearest_first);
    Quota left = store->quota;
    for (int i = 0; i < holdings.count; i++) {
        const Holding *holding = &holdings.items[i];
        *(holding->is_best ? &left.best_bytes : &left.lesser_bytes) -= holding->bytes;
        if (!holding->is_best && (--left.lesser_scores < 0 || left.lesser_bytes < 0)) {
            drop(&holdings, holding);
        }
    }
    free(holdings.items);
    return left.best_bytes >= 0;
}

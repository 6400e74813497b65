#include "wend/store/scores.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The first difference that is not zero decides. */
static int first_difference(const int64_t *differences, int count) {
    for (int i = 0; i < count; i++) {
        if (differences[i] != 0) {
            return differences[i] < 0 ? -1 : 1;
        }
    }
    return 0;
}

static int by_table_and_rank(const void *first, const void *second) {
    const Summary *a = first;
    const Summary *b = second;
    const int64_t differences[] = {
        strcmp(a->game->name, b->game->name),
        (a->daily[0] != '\0') - (b->daily[0] != '\0'),
        strcmp(b->daily, a->daily),
        strcmp(a->mode, b->mode),
        strcmp(a->changes, b->changes),
        (a->table > b->table) - (a->table < b->table),
        (a->marks != 0) - (b->marks != 0),
        (int64_t)b->score - a->score,
        a->clock - b->clock,
        a->modified - b->modified,
    };
    return first_difference(differences, COUNT_OF(differences));
}

static int dearest_first(const void *first, const void *second) {
    const Summary *a = first;
    const Summary *b = second;
    const int64_t differences[] = {(a->marks != 0) - (b->marks != 0), b->modified - a->modified};
    return first_difference(differences, COUNT_OF(differences));
}

static Shelf read_scores(Store *store, const char *part, int (*order)(const void *, const void *)) {
    Shelf shelf = shelf_read(store, store->scores.text, part);
    shelf_sort(&shelf, order);
    return shelf;
}

Shelf scores_list(Store *store) {
    return read_scores(store, "", by_table_and_rank);
}

int scores_table_end(const Shelf *shelf, int first) {
    int end = first;
    while (end < shelf->count && shelf->items[end].table == shelf->items[first].table) {
        end++;
    }
    return end;
}

/* Deletes the player's scores that come after the first `count` of them, or after `bytes`. */
static void keep_first(const Store *store, const Shelf *shelf, const char *player, int count,
                       int64_t bytes) {
    for (int i = 0; i < shelf->count; i++) {
        const Summary *score = &shelf->items[i];
        if (strcmp(score->player, player) == 0) {
            bytes -= score->bytes;
            if (--count < 0 || bytes < 0) {
                unlink(path_join(store->scores.text, score->file).text);
            }
        }
    }
}

static Standing find_standing(const Shelf *table, const char *file, const char *player) {
    Standing standing = {.count = table->count, .best_before = -1, .fastest_before = NEVER};
    for (int i = 0; i < table->count; i++) {
        const Summary *score = &table->items[i];
        if (strcmp(score->file, file) == 0) {
            standing.rank = i + 1;
        } else if (score->marks == 0 && strcmp(score->player, player) == 0) {
            standing.best_before = max_int(standing.best_before, score->score);
            standing.fastest_before =
                earliest(standing.fastest_before, score->outcome == WON ? score->clock : NEVER);
        }
    }
    return standing;
}

typedef struct {
    char text[20];
} NamePart;

static NamePart table_part(const Setup *setup) {
    NamePart part;
    snprintf(part.text, sizeof part.text, "%016" PRIx64 "-", table_of(setup));
    return part;
}

static bool holds_attempt(Shelf shelf, const Setup *setup) {
    uint64_t table = table_of(setup);
    bool found = false;
    for (int i = 0; i < shelf.count; i++) {
        const Summary *game = &shelf.items[i];
        found |= game->table == table && strcmp(game->player, setup->player) == 0 &&
                 (game->score > 0 || game->outcome != UNFINISHED);
    }
    free(shelf.items);
    return found;
}

bool scores_show_attempt(Store *store, const Setup *setup) {
    return holds_attempt(saves_list(store), setup) ||
           holds_attempt(shelf_read(store, store->scores.text, table_part(setup).text), setup);
}

Standing scores_enter(Save *save, const Match *match) {
    Store *store = save->store;
    const char *player = match->setup.player;
    /* The name carries the table and the player, so either is listed without opening the rest. */
    NamePart table_name = table_part(&match->setup);
    char player_part[20];
    char file[FILE_NAME_SIZE];

    snprintf(player_part, sizeof player_part, "%08" PRIx32 "-",
             (uint32_t)span_hash(span_of(player)));
    snprintf(file, sizeof file, "%s%s%016" PRIx64 ".wend", table_name.text, player_part,
             span_hash(span_of(save->file)));

    if (store_wrote(store, store->scores.text,
                    shelf_write(store, store->scores.text, file, match))) {
        save_discard(save);
    } else {
        save_now(save, match); /* resuming it will try again */
    }
    Shelf table = read_scores(store, table_name.text, by_table_and_rank);
    Standing standing = find_standing(&table, file, player);
    keep_first(store, &table, player, store->quota.scores_in_a_table, INT64_MAX);
    free(table.items);

    if (store->quota.score_bytes != INT64_MAX) {
        Shelf own = read_scores(store, player_part, dearest_first);
        keep_first(store, &own, player, store->quota.scores, store->quota.score_bytes);
        free(own.items);
    }
    return standing;
}

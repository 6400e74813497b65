#include "wend/store/scores.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "store/score_quota.h"
#include "wend/base/memory.h"
#include "wend/base/sort.h"
#include "wend/store/clock.h"

/* Format 1 kept all scores side by side. A record that lies there is moved, unchanged, to its
 * table. */
static bool file_loose_record(const char *name, void *context) {
    Store *store = context;
    Path loose = path_join(store->scores.text, name);
    int64_t modified = file_modified(loose.text);
    Summary game;
    if (record_file_is_at(store->scores.text, name) && modified >= 0 &&
        summary_read(store, loose.text, &game)) {
        Path folder = score_folder(store, game.daily, game.table);
        Score score =
            score_of(game.result, game.player, modified, (uint32_t)span_hash(span_of(name)));
        int cause = folder_make(folder.text);
        if (cause == 0 && rename(loose.text, score_path(folder.text, score).text) != 0) {
            cause = errno == ENOENT ? 0 : errno; /* another terminal may have been quicker */
        } else if (cause == 0 && store_is_hosted(store)) {
            cause = score_quota_note(store, folder.text, score);
        }
        store_wrote(store, store->scores.text, cause);
    }
    return true;
}

static void file_loose_records(Store *store) {
    folder_visit(store->scores.text, file_loose_record, store);
}

static Path folder_of(Store *store, const Setup *setup) {
    file_loose_records(store);
    return score_folder(store, setup->daily, table_of(setup));
}

static int write_score(const Store *store, const char *folder, Score score, const Match *match) {
    Buffer text = {0};
    record_write_sealed(match, date_today_utc().text, &text);
    int cause = (int64_t)text.length > store->quota.record_bytes ? EFBIG : folder_make(folder);
    cause = cause != 0 ? cause : file_replace(score_path(folder, score).text, buffer_span(&text));
    buffer_free(&text);
    return cause == 0 && store_is_hosted(store) ? score_quota_note(store, folder, score) : cause;
}

/* Ranks a score among the others, and leaves in `table` only the player's own others. */
static Standing find_standing(ScoreList *table, Score score) {
    Standing standing = {.rank = 1, .count = 1, .best_before = -1, .fastest_before = NEVER};
    int own = 0;
    for (int i = 0; i < table->count; i++) {
        Score other = table->items[i];
        if (score_compare(&other, &score) == 0) {
            continue;
        }
        standing.count++;
        standing.rank += score_compare(&other, &score) < 0;
        if (other.player == score.player) {
            table->items[own++] = other;
        }
        if (other.player == score.player && !other.is_marked) {
            standing.best_before = max_int(standing.best_before, other.points);
            standing.fastest_before =
                earliest(standing.fastest_before, other.is_won ? other.clock : NEVER);
        }
    }
    table->count = own;
    return standing;
}

static void keep_best(const Store *store, const char *folder, ScoreList *own, Score newest) {
    LIST_ADD(own, newest);
    sort(own->items, own->count, sizeof newest, score_compare);
    for (int i = store->quota.scores_in_a_table; i < own->count; i++) {
        unlink(score_path(folder, own->items[i]).text);
    }
}

/* A process that was killed just after entering a game leaves its save, to be entered again. */
static bool find_entry(const ScoreList *table, Score *score) {
    for (int i = 0; i < table->count; i++) {
        const Score *other = &table->items[i];
        if (other->game == score->game && other->player == score->player &&
            other->clock == score->clock && other->points == score->points) {
            *score = *other;
            return true;
        }
    }
    return false;
}

Standing scores_enter(Store *store, const Match *match, uint32_t game) {
    const Setup *setup = match_setup(match);
    Path folder = folder_of(store, setup);
    Score score = score_of(match_result(match), setup->player, wall_clock_micros(), game);
    ScoreList table = score_folder_read(folder.text);
    int cause = find_entry(&table, &score) ? 0 : write_score(store, folder.text, score, match);
    Standing standing = find_standing(&table, score);
    bool is_first = table.count == 0;
    if (!store_wrote(store, store->scores.text, cause)) {
        standing.try_again = cause != EFBIG;
        standing.rank = 0;
    } else {
        keep_best(store, folder.text, &table, score);
    }
    if (cause == 0 && store_is_hosted(store) && !score_quota_apply(store, score.player) &&
        is_first) {
        unlink(score_path(folder.text, score).text);
        rmdir(folder.text);
        standing.rank = 0;
        Error error = store_error(store);
        error_set(&error, "you have scores in so many tables that this one cannot be added");
        store_notice(store, &error);
    }
    free(table.items);
    return standing;
}

Standing scores_place(Store *store, const Setup *setup) {
    ScoreList table = scores_rank(&(ScoreTable){.folder = folder_of(store, setup)});
    Standing standing = {.count = table.count};
    for (int i = table.count - 1; i >= 0; i--) {
        standing.rank = table.items[i].player == player_hash(setup->player) ? i + 1 : standing.rank;
    }
    free(table.items);
    return standing;
}

int scores_to_beat(Store *store, const Setup *setup) {
    ScoreList table = score_folder_read(folder_of(store, setup).text);
    int best = -1;
    for (int i = 0; i < table.count; i++) {
        best = table.items[i].is_marked ? best : max_int(best, table.items[i].points);
    }
    free(table.items);
    return best;
}

/* Each level of folders under the scores' own has a visitor, from the innermost. */
typedef struct {
    Store *store;
    TableList *tables;
    Path parent, folder;
} TableSearch;

static bool take_sample(const char *name, void *context) {
    TableSearch *search = context;
    ScoreTable table = {.folder = search->folder};
    Score score;
    if (!score_parse(name, &score) ||
        !summary_read(search->store, path_join(table.folder.text, name).text, &table.sample)) {
        return true;
    }
    LIST_ADD(search->tables, table);
    return false;
}

static bool visit_table(const char *name, void *context) {
    TableSearch *search = context;
    search->folder = path_join(search->parent.text, name);
    folder_visit(search->folder.text, take_sample, search);
    return true;
}

static void visit_tables(TableSearch *search, const char *daily) {
    search->parent = score_tables_folder(search->store, daily);
    folder_visit(search->parent.text, visit_table, search);
}

static bool visit_past_day(const char *date, void *context) {
    if (strcmp(date, date_today_utc().text) != 0) {
        visit_tables(context, date);
    }
    return true;
}

/* The newest day first; within one, or none, a game's usual rules before its changed ones. */
static int in_reading_order(const void *first, const void *second) {
    const Summary *a = &((const ScoreTable *)first)->sample;
    const Summary *b = &((const ScoreTable *)second)->sample;
    const int64_t differences[] = {
        (a->daily[0] != '\0') - (b->daily[0] != '\0'),
        strcmp(b->daily, a->daily),
        (a->changes[0] != '\0') - (b->changes[0] != '\0'),
        strcmp(a->game->name, b->game->name),
        strcmp(a->mode, b->mode),
        a->first_level - b->first_level,
        strcmp(a->changes, b->changes),
        (a->table > b->table) - (a->table < b->table),
    };
    return first_difference(differences, COUNT_OF(differences));
}

void scores_find_tables(Store *store, TableAge age, TableList *tables) {
    TableSearch search = {.store = store, .tables = tables};
    int first = tables->count;
    Date today = date_today_utc();
    file_loose_records(store);
    if (age == TABLES_CURRENT) {
        visit_tables(&search, "");
        visit_tables(&search, today.text);
    } else {
        folder_visit(path_parent(score_tables_folder(store, today.text).text).text, visit_past_day,
                     &search);
    }
    if (tables->count > first) {
        sort(&tables->items[first], tables->count - first, sizeof(ScoreTable), in_reading_order);
    }
}

ScoreList scores_rank(const ScoreTable *table) {
    ScoreList list = score_folder_read(table->folder.text);
    sort(list.items, list.count, sizeof(Score), score_compare);
    return list;
}

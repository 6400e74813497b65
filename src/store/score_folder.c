#include "wend/store/score_folder.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>

#include "wend/base/memory.h"
#include "wend/base/sort.h"

Path score_tables_folder(const Store *store, const char *daily) {
    return daily[0] == '\0' ? path_join(store->scores.text, "tables")
                            : path_join(path_join(store->scores.text, "daily").text, daily);
}

Path score_folder(const Store *store, const char *daily, uint64_t table) {
    char name[20];
    snprintf(name, sizeof name, "%016" PRIx64, table);
    return path_join(score_tables_folder(store, daily).text, name);
}

/* Twelve digits keep the names short, and two of 10000 players apart. */
uint64_t player_hash(const char *name) {
    return span_hash(span_of(name)) % UINT64_C(1000000000000);
}

Score score_of(Result result, const char *player, int64_t time, uint32_t game) {
    return (Score){.is_marked = result.marks != 0,
                   .is_won = result.outcome == WON,
                   .points = result.score,
                   .clock = result.clock,
                   .time = time,
                   .player = player_hash(player),
                   .game = game};
}

/* "1240-228242-cw-1798765432123456-309216857412-7.wend": clean or marked, and won or lost. */
Path score_path(const char *folder, Score score) {
    char name[FILE_NAME_SIZE];
    snprintf(name, sizeof name, "%d-%" PRId64 "-%c%c-%" PRId64 "-%" PRIu64 "-%" PRIu32 ".wend",
             score.points, score.clock, score.is_marked ? 'm' : 'c', score.is_won ? 'w' : 'l',
             score.time, score.player, score.game);
    return path_join(folder, name);
}

bool score_parse(const char *name, Score *score) {
    Span rest = span_of(name);
    uint64_t clock = 0;
    uint64_t time = 0;
    uint64_t game = 0;
    if (!span_int(span_cut(&rest, '-'), 0, INT_MAX, &score->points) ||
        !span_number(span_cut(&rest, '-'), INT64_MAX, &clock)) {
        return false;
    }
    Span letters = span_cut(&rest, '-');
    if (letters.length != 2 || !span_number(span_cut(&rest, '-'), INT64_MAX, &time) ||
        !span_number(span_cut(&rest, '-'), UINT64_MAX, &score->player) ||
        !span_number(span_cut(&rest, '.'), UINT32_MAX, &game)) {
        return false;
    }
    score->is_marked = letters.start[0] == 'm';
    score->is_won = letters.start[1] == 'w';
    score->clock = (Millis)clock;
    score->time = (int64_t)time;
    score->game = (uint32_t)game;
    return span_equal(rest, span_of("wend"));
}

int score_compare(const void *first, const void *second) {
    const Score *a = first;
    const Score *b = second;
    const int64_t differences[] = {a->is_marked - b->is_marked, (int64_t)b->points - a->points,
                                   a->clock - b->clock, a->time - b->time,
                                   (int64_t)a->game - b->game};
    return first_difference(differences, COUNT_OF(differences));
}

typedef struct {
    const char *folder;
    ScoreList list;
} Reading;

static bool add_score(const char *name, void *context) {
    Reading *reading = context;
    Score score;
    if (record_file_is_at(reading->folder, name) && score_parse(name, &score)) {
        LIST_ADD(&reading->list, score);
    }
    return true;
}

ScoreList score_folder_read(const char *folder) {
    Reading reading = {.folder = folder};
    folder_visit(folder, add_score, &reading);
    return reading.list;
}

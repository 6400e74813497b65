/* One score table on the disk: a folder with a sealed record for each score. A file's name holds
 * all that ranks it, so a table is ranked without opening a file, games that end together have
 * nothing to contend for, and there is no index to go stale. */
#ifndef WEND_STORE_SCORE_FOLDER_H
#define WEND_STORE_SCORE_FOLDER_H

#include "wend/store/record_files.h"
#include "wend/store/summary.h"

/* What a file's name says. */
typedef struct {
    bool is_marked, is_won;
    int points;
    Millis clock;
    int64_t time;    /* when it was entered, as wall_clock_micros() gives it */
    uint64_t player; /* the hash of a name */
    uint32_t game;   /* tells one game from another */
} Score;

typedef struct {
    Score *items;
    size_t capacity;
    int count;
} ScoreList;

/* Where, under the folder of scores, the tables of one day's daily games are or, for "", the rest.
 */
Path score_tables_folder(const Store *store, const char *daily);

Path score_folder(const Store *store, const char *daily, uint64_t table);

uint64_t player_hash(const char *name);
Score score_of(Result result, const char *player, int64_t time, uint32_t game);

Path score_path(const char *folder, Score score);
bool score_parse(const char *name, Score *score);

/* For sort(): the better of two Scores comes first. */
int score_compare(const void *first, const void *second);

/* A table's scores, in no order. Free `items` afterwards. */
ScoreList score_folder_read(const char *folder);

#endif

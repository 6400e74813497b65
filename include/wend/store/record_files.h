/* A folder of records, listed by their headers. Saves are one shelf and scores another. */
#ifndef WEND_STORE_RECORD_FILES_H
#define WEND_STORE_RECORD_FILES_H

#include "wend/engine/playback.h"
#include "wend/store/store.h"

enum { FILE_NAME_SIZE = 96, RULES_TEXT_SIZE = 160 };

typedef struct {
    char file[FILE_NAME_SIZE];
    int64_t bytes;
    int64_t modified; /* in microseconds since 1970 */

    const Game *game;
    uint64_t table; /* equal for games under the same rules */
    char mode[ASSET_NAME_SIZE];
    char changes[RULES_TEXT_SIZE]; /* how the rules differ from the mode: "size 10x6; shift up" */
    char daily[DATE_SIZE], date[DATE_SIZE];
    char player[PLAYER_NAME_SIZE];
    uint64_t seed;
    Outcome outcome;
    int score, level;
    unsigned marks;
    Millis clock;
} Summary;

typedef struct {
    Summary *items;
    size_t capacity;
    int count;
} Shelf;

uint64_t table_of(const Setup *setup);

/* Lists the records whose file names contain `part`. A damaged one is set aside, and one from a
 * newer version is left alone; both get a notice. Free `items` afterwards. */
Shelf shelf_read(Store *store, const char *folder, const char *part);

void shelf_sort(Shelf *shelf, int (*compare)(const void *, const void *));

/* A record with the text that it points into. */
typedef struct {
    Path source;
    Buffer text;
    Record record;
    Match match; /* played to the end */
} RecordFile;

typedef enum { LOAD_DONE, LOAD_UNREADABLE, LOAD_DAMAGED, LOAD_TOO_NEW } LoadResult;

/* Reads a record and plays it through the rules. Free it whatever this returns. */
LoadResult record_file_load(RecordFile *file, const char *path, Error *error);
void record_file_free(RecordFile *file);

/* The same for a record on a shelf, which is set aside if it proves damaged. */
bool shelf_load(RecordFile *file, const char *folder, const char *name, Error *error);

/* Writes a match's record to the path that --record gave. For "-" it is left in `held`, for the
 * caller to print. Returns 0 or an errno. */
int record_export(const Match *match, const char *path, Buffer *held);

/* Writes a match's record, creating the folder. Returns 0 or an errno. */
int shelf_write(const Store *store, const char *folder, const char *name, const Match *match);

#endif

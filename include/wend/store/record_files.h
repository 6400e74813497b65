/* Whole records, to and from files. */
#ifndef WEND_STORE_RECORD_FILES_H
#define WEND_STORE_RECORD_FILES_H

#include "wend/engine/record.h"
#include "wend/store/store.h"

enum { FILE_NAME_SIZE = 96 };

typedef enum { LOAD_DONE, LOAD_UNREADABLE, LOAD_DAMAGED, LOAD_TOO_NEW } LoadResult;

typedef struct {
    LoadResult result;
    Match *match; /* played to the end, and the caller's to free; NULL unless it is done */
    int version;
    bool is_sealed;
    size_t length; /* of the file, less a torn end */
} RecordFile;

/* Reads a record and plays it through the rules. */
RecordFile record_file_load(const Registry *games, const char *path, Error *error);

/* The same for a save or a score, which is set aside if it proves damaged. */
RecordFile record_file_load_own(const Store *store, const char *path, Error *error);

/* Writes a sealed record to the path that --record gave. For "-" it is left in `held`, for the
 * caller to print. Returns 0 or an errno. */
int record_export(const Match *match, const char *path, Buffer *held);

/* Whether a name in a folder of records is that of one. What a killed writer left is removed. */
bool record_file_is_at(const char *folder, const char *name);

#endif

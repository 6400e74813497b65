#include "wend/store/record_files.h"

#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "wend/store/clock.h"

RecordFile record_file_load(const Registry *games, const char *path, Error *error) {
    RecordFile file = {.result = LOAD_UNREADABLE};
    Buffer text = {0};
    Record record;
    if (file_read(path, RECORD_SIZE_MAX, &text, error)) {
        RecordHealth health =
            record_open(games, file_source(path), buffer_span(&text), &record, error);
        Match *match = health == RECORD_GOOD ? record_load(&record, error) : NULL;
        LoadResult failure = health == RECORD_TOO_NEW ? LOAD_TOO_NEW : LOAD_DAMAGED;
        file = (RecordFile){match != NULL ? LOAD_DONE : failure, match, record.version,
                            record.is_sealed, record.length};
    }
    buffer_free(&text);
    return file;
}

RecordFile record_file_load_own(const Store *store, const char *path, Error *error) {
    RecordFile file = record_file_load(store->games, path, error);
    if (file.result == LOAD_DAMAGED) {
        file_set_aside(path, error);
    }
    return file;
}

int record_export(const Match *match, const char *path, Buffer *held) {
    buffer_clear(held);
    record_write_sealed(match, date_today_utc().text, held);
    if (strcmp(path, "-") == 0) {
        return 0;
    }
    int cause = file_replace(path, buffer_span(held));
    buffer_free(held);
    return cause;
}

bool record_file_is_at(const char *folder, const char *name) {
    enum { SECONDS_A_WRITE_MAY_TAKE = 3600 };
    const char *extension = strrchr(name, '.');
    if (extension != NULL && strcmp(extension, ".tmp") == 0) {
        Path path = path_join(folder, name);
        struct stat status;
        if (stat(path.text, &status) == 0 &&
            time(NULL) - status.st_mtime > SECONDS_A_WRITE_MAY_TAKE) {
            unlink(path.text);
        }
    }
    return extension != NULL && strcmp(extension, ".wend") == 0 && strlen(name) < FILE_NAME_SIZE;
}

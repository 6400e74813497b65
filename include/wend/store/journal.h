/* A file that is only ever appended to. What has been appended survives a kill at once, and a
 * power cut within a few seconds: a thread puts it on the disk, so that no caller waits for that.
 * Those that can fail return 0 or an errno. */
#ifndef WEND_STORE_JOURNAL_H
#define WEND_STORE_JOURNAL_H

#include <pthread.h>
#include <stdatomic.h>

#include "wend/store/file.h"

/* A zeroed Journal is closed. An open one must stay where it is. */
typedef struct {
    bool is_open;
    int file;
    size_t length;
    bool is_torn; /* a failed write may have left something after `length` */
    Path folder;  /* while the file's name has yet to reach the disk */

    bool unsynced;
    Millis sync_at;
    bool has_thread;
    pthread_t thread;
    atomic_bool thread_is_done;
    int thread_cause;
} Journal;

/* Makes a file. Nobody sees it until it holds all of `text`. */
int journal_create(Journal *journal, const char *path, Span text);

/* Opens a file, and drops whatever follows its first `length` bytes. */
int journal_open(Journal *journal, const char *path, size_t length);

/* Appends whole lines. After a failure, the next call starts from the same place. */
int journal_append(Journal *journal, Span text);

/* Starts for the disk if it is time to, and never waits. Reports how the last such trip went. */
int journal_sync(Journal *journal, Millis now);

/* When journal_sync() next has something to do, or NEVER. */
Millis journal_next_sync(const Journal *journal);

/* Waits until all of it is on the disk, unless the file `is_wanted` no more. */
int journal_close(Journal *journal, bool is_wanted);

#endif

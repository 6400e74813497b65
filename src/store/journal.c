#include "wend/store/journal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum { SYNC_EVERY = 2000, SYNC_POLL = 250 };

static int open_for_appending(Journal *journal, const char *path, int flags, size_t length) {
    int file = open(path, O_WRONLY | O_APPEND | O_CLOEXEC | flags, 0666);
    if (file < 0 || ftruncate(file, (off_t)length) != 0) {
        int cause = errno;
        if (file >= 0) {
            close(file);
        }
        return cause;
    }
    *journal =
        (Journal){.is_open = true, .file = file, .length = length, .folder = path_parent(path)};
    return 0;
}

int journal_open(Journal *journal, const char *path, size_t length) {
    return open_for_appending(journal, path, 0, length);
}

int journal_create(Journal *journal, const char *path, Span text) {
    Path temporary = path_temporary(path);
    int cause = open_for_appending(journal, temporary.text, O_CREAT, 0);
    cause = cause != 0 ? cause : journal_append(journal, text);
    if (cause == 0 && rename(temporary.text, path) != 0) {
        cause = errno;
    }
    if (cause != 0) {
        journal_close(journal, false);
        unlink(temporary.text);
    }
    return cause;
}

int journal_append(Journal *journal, Span text) {
    /* Half a line is what a full disk leaves, and the next line must not be joined to it. */
    if (journal->is_torn && ftruncate(journal->file, (off_t)journal->length) != 0) {
        return errno;
    }
    int cause = file_write_all(journal->file, text);
    journal->is_torn = cause != 0;
    journal->length += cause == 0 ? text.length : 0;
    journal->unsynced = true;
    return cause;
}

static void *put_on_disk(void *context) {
    Journal *journal = context;
    journal->thread_cause = fsync(journal->file) != 0 ? errno : 0;
    if (journal->folder.text[0] != '\0') {
        file_sync(journal->folder.text);
        journal->folder.text[0] = '\0';
    }
    atomic_store(&journal->thread_is_done, true);
    return NULL;
}

static int join_thread(Journal *journal) {
    if (!journal->has_thread) {
        return 0;
    }
    pthread_join(journal->thread, NULL);
    journal->has_thread = false;
    return journal->thread_cause;
}

/* Signals are for the thread that waits for them. */
static void start_thread(Journal *journal) {
    sigset_t all;
    sigset_t usual;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &usual);
    atomic_store(&journal->thread_is_done, false);
    journal->has_thread = pthread_create(&journal->thread, NULL, put_on_disk, journal) == 0;
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
}

int journal_sync(Journal *journal, Millis now) {
    if (now < journal_next_sync(journal)) {
        return 0;
    }
    if (journal->has_thread && !atomic_load(&journal->thread_is_done)) {
        journal->sync_at = now + SYNC_POLL;
        return 0;
    }
    int cause = join_thread(journal);
    start_thread(journal);
    journal->unsynced = !journal->has_thread;
    journal->sync_at = now + SYNC_EVERY;
    return cause;
}

Millis journal_next_sync(const Journal *journal) {
    return journal->unsynced ? journal->sync_at : NEVER;
}

int journal_close(Journal *journal, bool is_wanted) {
    if (!journal->is_open) {
        return 0;
    }
    int cause = join_thread(journal);
    if (is_wanted && journal->unsynced) {
        put_on_disk(journal);
        cause = cause != 0 ? cause : journal->thread_cause;
    }
    close(journal->file);
    journal->is_open = journal->unsynced = false;
    return cause;
}

#include "wend/store/file.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Path path_with(const char *start, const char *middle, const char *end) {
    Path path;
    if (start[0] == '\0' || snprintf(path.text, sizeof path.text, "%s%s%s", start, middle, end) >=
                                (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

Path path_of(const char *text) {
    return path_with(text, "", "");
}

Path path_join(const char *folder, const char *name) {
    return path_with(folder, "/", name);
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

Path path_parent(const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    Path parent = path_of(length > 0 || path[0] == '\0' ? path : ".");
    if (length > 0 && length < sizeof parent.text) {
        parent.text[length > 1 ? length - 1 : 1] = '\0';
    }
    return parent;
}

const char *file_source(const char *path) {
    return strcmp(path, "-") == 0 ? "stdin" : path;
}

static int read_on(FILE *file, size_t limit, Buffer *out) {
    char chunk[4096];
    for (size_t count = 1; count > 0 && limit > 0; limit -= count) {
        count = fread(chunk, 1, limit < sizeof chunk ? limit : sizeof chunk, file);
        buffer_add(out, (Span){chunk, count});
    }
    int cause = ferror(file) ? errno : 0;
    if (file != stdin) {
        fclose(file);
    }
    return cause;
}

int file_read_start(const char *path, size_t limit, Buffer *out) {
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    return file != NULL ? read_on(file, limit, out) : errno;
}

int file_read_end(const char *path, size_t limit, Buffer *out) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return errno;
    }
    fseek(file, -(long)limit, SEEK_END); /* a shorter file is read from its start */
    return read_on(file, limit, out);
}

bool file_read(const char *path, size_t limit, Buffer *out, Error *error) {
    int cause = file_read_start(path, limit + 1, out);
    if (cause != 0) {
        return FAIL_AT(error, file_source(path), 0, "%s", strerror(cause));
    }
    return out->length <= limit || FAIL_AT(error, file_source(path), 0,
                                           "larger than the limit of %d kB", (int)(limit / 1024));
}

int64_t file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

int64_t file_modified(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return -1;
    }
#ifdef __APPLE__
    struct timespec time = status.st_mtimespec;
#else
    struct timespec time = status.st_mtim;
#endif
    return latest(0, (int64_t)time.tv_sec * 1000000 + time.tv_nsec / 1000);
}

static int make_one_folder(const char *path) {
    return mkdir(path, S_IRWXU) == 0 || errno == EEXIST ? 0 : errno;
}

int folder_make(const char *path) {
    int cause = make_one_folder(path);
    Path parent = path_parent(path);
    if (cause != ENOENT || strcmp(parent.text, path) == 0) {
        return cause;
    }
    cause = folder_make(parent.text);
    return cause != 0 ? cause : make_one_folder(path);
}

void folder_visit(const char *path, bool (*visit)(const char *name, void *context), void *context) {
    DIR *listing = opendir(path);
    if (listing == NULL) {
        return;
    }
    const struct dirent *entry = readdir(listing);
    while (entry != NULL && (entry->d_name[0] == '.' || visit(entry->d_name, context))) {
        entry = readdir(listing);
    }
    closedir(listing);
}

int file_write_all(int file, Span text) {
    while (text.length > 0) {
        ssize_t count = write(file, text.start, text.length);
        if (count < 0) {
            return errno;
        }
        text = span_skip(text, (size_t)count);
    }
    return 0;
}

/* Some kinds of file have no disk behind them. */
static int sync_and_close(int file, int cause) {
    if (cause == 0 && fsync(file) != 0 && errno != EINVAL) {
        cause = errno;
    }
    return close(file) != 0 && cause == 0 ? errno : cause;
}

static int write_synced(const char *path, int flags, Span text) {
    int file = open(path, O_WRONLY | flags, 0666);
    return file < 0 ? errno : sync_and_close(file, file_write_all(file, text));
}

int file_sync(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    return file < 0 ? errno : sync_and_close(file, 0);
}

Path path_temporary(const char *path) {
    char suffix[32];
    snprintf(suffix, sizeof suffix, ".%ld", (long)getpid());
    return path_with(path, suffix, ".tmp");
}

void file_read_more(int file, size_t *offset, Buffer *out) {
    char chunk[4096];
    for (ssize_t count = sizeof chunk; count == sizeof chunk;) {
        count = pread(file, chunk, sizeof chunk, (off_t)*offset);
        buffer_add(out, (Span){chunk, count > 0 ? (size_t)count : 0});
        *offset += count > 0 ? (size_t)count : 0;
    }
}

/* Makes the file and its folder if need be, and does not wait for the disk. */
static int write_unsynced(const char *path, int flags, Span text) {
    folder_make(path_parent(path).text);
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666);
    if (file < 0) {
        return errno;
    }
    int cause = file_write_all(file, text);
    close(file);
    return cause;
}

int file_append(const char *path, Span text) {
    return write_unsynced(path, O_APPEND, text);
}

int file_create(const char *path, Span text) {
    Path temporary = path_temporary(path);
    int cause = write_unsynced(temporary.text, O_TRUNC, text);
    if (cause == 0 && link(temporary.text, path) != 0) {
        cause = errno;
    }
    unlink(temporary.text);
    return cause;
}

int file_replace(const char *path, Span text) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return write_synced(path, 0, text); /* a pipe or a device is written to, never replaced */
    }
    /* People keep settings behind symbolic links, which a rename would sever. */
    char *real = realpath(path, NULL);
    Path target = path_of(real != NULL ? real : path);
    free(real);

    Path temporary = path_temporary(target.text);
    unlink(temporary.text);
    int cause = write_synced(temporary.text, O_CREAT | O_EXCL, text);
    if (cause == 0 && exists) {
        chmod(temporary.text, old.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO));
    }
    if (cause == 0 && rename(temporary.text, target.text) != 0) {
        cause = errno;
    }
    if (cause != 0) {
        unlink(temporary.text);
        return cause;
    }
    file_sync(path_parent(target.text).text);
    return 0;
}

void file_set_aside(const char *path, Error *error) {
    for (int attempt = 1; attempt < 1000; attempt++) {
        char number[16];
        snprintf(number, sizeof number, "%d", attempt);
        Path aside = path_with(path, ".damaged", attempt > 1 ? number : "");
        if (access(aside.text, F_OK) != 0) {
            Error cause = *error;
            if (rename(path, aside.text) == 0) {
                error_set(error, "%s; set aside as %s", cause.text, path_name(aside.text));
            }
            return;
        }
    }
}

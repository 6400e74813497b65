#include "wend/store/file.h"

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

int file_read_start(const char *path, size_t limit, Buffer *out) {
    bool is_stdin = strcmp(path, "-") == 0;
    FILE *file = is_stdin ? stdin : fopen(path, "rb");
    if (file == NULL) {
        return errno;
    }
    char chunk[4096];
    for (size_t count = 1; count > 0 && limit > 0; limit -= count) {
        count = fread(chunk, 1, limit < sizeof chunk ? limit : sizeof chunk, file);
        buffer_add(out, (Span){chunk, count});
    }
    int cause = ferror(file) ? errno : 0;
    if (!is_stdin) {
        fclose(file);
    }
    return cause;
}

bool file_read(const char *path, size_t limit, Buffer *out, Error *error) {
    int cause = file_read_start(path, limit + 1, out);
    if (cause != 0) {
        return FAIL_AT(error, file_source(path), 0, "%s", strerror(cause));
    }
    return out->length <= limit || FAIL_AT(error, file_source(path), 0,
                                           "larger than the limit of %d kB", (int)(limit / 1024));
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

static int write_file(const char *path, int flags, Span text) {
    int file = open(path, O_WRONLY | flags, 0666);
    if (file < 0) {
        return errno;
    }
    int cause = 0;
    while (text.length > 0 && cause == 0) {
        ssize_t count = write(file, text.start, text.length);
        cause = count < 0 ? errno : 0;
        text = span_skip(text, (size_t)count);
    }
    if (cause == 0 && fsync(file) != 0 && errno != EINVAL) {
        cause = errno;
    }
    return close(file) != 0 && cause == 0 ? errno : cause;
}

/* A rename survives a power cut only once its folder is on the disk. */
static void sync_folder(const char *path) {
    int folder = open(path, O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

int file_replace(const char *path, Span text) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return write_file(path, 0, text); /* a pipe or a device is written to, never replaced */
    }
    /* People keep settings behind symbolic links, which a rename would sever. */
    char *real = realpath(path, NULL);
    Path target = path_of(real != NULL ? real : path);
    free(real);

    char suffix[32];
    snprintf(suffix, sizeof suffix, ".%ld", (long)getpid());
    Path temporary = path_with(target.text, suffix, ".tmp");
    unlink(temporary.text);
    int cause = write_file(temporary.text, O_CREAT | O_EXCL, text);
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
    sync_folder(path_parent(target.text).text);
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

int locks_open(const char *folder) {
    folder_make(folder);
    return open(path_join(folder, ".lock").text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

/* Each name locks one byte of the lock file, so no file is left behind for each. */
bool lock_name(int locks, const char *name, LockAction action) {
    struct flock lock = {
        .l_type = action == LOCK_RELEASE ? F_UNLCK : F_WRLCK,
        .l_whence = SEEK_SET,
        .l_start = (off_t)(span_hash(span_of(name)) % INT32_MAX),
        .l_len = 1,
    };
    return fcntl(locks, action == LOCK_WAIT ? F_SETLKW : F_SETLK, &lock) == 0;
}

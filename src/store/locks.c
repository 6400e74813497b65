#include "wend/store/locks.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "wend/store/file.h"

int locks_open(const char *folder) {
    folder_make(folder);
    return open(path_join(folder, ".lock").text, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
}

/* Each locks one byte of the file, so no file is left behind for each. */
bool lock_number(int file, int number, LockAction action) {
    struct flock lock = {
        .l_type = action == LOCK_RELEASE ? F_UNLCK : F_WRLCK,
        .l_whence = SEEK_SET,
        .l_start = number,
        .l_len = 1,
    };
    return fcntl(file, action == LOCK_WAIT ? F_SETLKW : F_SETLK, &lock) == 0 ||
           (errno != EAGAIN && errno != EACCES);
}

bool lock_name(int locks, const char *name, LockAction action) {
    return lock_number(locks, (int)(span_hash(span_of(name)) % INT32_MAX), action);
}

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "support/sandbox.h"
#include "support/suite.h"
#include "wend/store/locks.h"

START_TEST(a_kill_at_any_moment_leaves_the_old_file_or_the_new) {
    enum { SIZE = 200000 };
    static char texts[2][SIZE + 1];
    memset(texts[0], 'a', SIZE);
    memset(texts[1], 'b', SIZE);
    sandbox_write("file", texts[0]);
    Path path = sandbox_path("file");
    for (int round = 0; round < 40; round++) {
        pid_t writer = fork();
        if (writer == 0) {
            for (int i = 0; file_replace(path.text, span_of(texts[i % 2])) == 0;) {
                i++;
            }
            _exit(1);
        }
        nanosleep(&(struct timespec){.tv_nsec = round * 97000L}, NULL);
        kill(writer, SIGKILL);
        waitpid(writer, NULL, 0);
        const char *found = file_text(path.text);
        ck_assert(strcmp(found, texts[0]) == 0 || strcmp(found, texts[1]) == 0);
    }
}
END_TEST

START_TEST(a_full_disk_leaves_the_old_file_whole) {
    sandbox_write("folder/file", "old");
    static char large[100000];
    memset(large, 'x', sizeof large);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof large / 2, usual.rlim_max});
    int cause = file_replace(sandbox_path("folder/file").text, (Span){large, sizeof large});
    setrlimit(RLIMIT_FSIZE, &usual);
    ck_assert_int_eq(cause, EFBIG);
    ck_assert_str_eq(shell("cd ~/folder; ls -A; cat file").out, "file\nold");
}
END_TEST

START_TEST(a_lock_that_fails_is_not_one_that_is_held) {
    ck_assert(lock_name(-1, "name", LOCK_TRY));
    int locks = locks_open(sandbox_enter());
    ck_assert(lock_name(locks, "name", LOCK_TRY));
    if (fork() == 0) {
        _exit(lock_name(locks, "name", LOCK_TRY) || !lock_name(locks, "other", LOCK_TRY));
    }
    int status = 1;
    wait(&status);
    ck_assert_int_eq(status, 0);
}
END_TEST

TEST_MAIN("files", a_kill_at_any_moment_leaves_the_old_file_or_the_new,
          a_full_disk_leaves_the_old_file_whole, a_lock_that_fails_is_not_one_that_is_held)

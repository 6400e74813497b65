#include "pty/pty.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>
#include <vterm.h>

#include "pty/usage.h"
#include "wend/base/memory.h"
#include "wend/store/clock.h"

extern char **environ;

/* Conditions that output does not announce are looked at this often. */
enum { GLANCE = 5 };

static void set_variables(const char *const *settings) {
    for (; settings != NULL && *settings != NULL; settings++) {
        if (strchr(*settings, '=') != NULL) {
            putenv((char *)*settings);
        } else {
            unsetenv(*settings);
        }
    }
}

static void set_environment(const char *home, const char *const *settings) {
    static const char *const kept[] = {"PATH",         "WEND",          "ASAN_OPTIONS",
                                       "LSAN_OPTIONS", "UBSAN_OPTIONS", "GCOV_PREFIX"};
    const char *values[COUNT_OF(kept)];
    for (int i = 0; i < COUNT_OF(kept); i++) {
        values[i] = getenv(kept[i]);
    }
    static char *nothing[] = {NULL};
    environ = nothing;
    for (int i = 0; i < COUNT_OF(kept); i++) {
        if (values[i] != NULL) {
            setenv(kept[i], values[i], 1);
        }
    }
    setenv("HOME", home, 1);
    set_variables(STRINGS("TERM=xterm-256color", "LANG=C.UTF-8"));
    set_variables(settings);
}

static _Noreturn void become(const char *const *argv, const char *home, PtyOptions options) {
    /* Whoever started the tests may have ignored some. */
    for (int number = 1; number < SIGRTMIN; number++) {
        signal(number, SIG_DFL);
    }
    set_environment(home, options.env);
    if (options.prepare != NULL) {
        options.prepare();
    }
    execvp(argv[0], (char *const *)argv);
    perror(argv[0]);
    _exit(127);
}

static struct winsize window_of(Size size) {
    return (struct winsize){.ws_col = (uint16_t)size.width, .ws_row = (uint16_t)size.height};
}

Pty *pty_start(const char *const *argv, PtyOptions options) {
    Pty *pty = allocate(1, sizeof *pty);
    Size size = options.size.width > 0 ? options.size : (Size){80, 24};
    pty->owns_home = options.home == NULL;
    pty->home = pty->owns_home ? home_make() : path_of(options.home);
    pty->mute = options.mute;
    pty->status = PTY_RUNNING;
    emulator_open(&pty->screen, size);

    /* This is forkpty() in its parts, so that the modes are read before the program runs. */
    struct winsize window = window_of(size);
    int slave = -1;
    bool opened = openpty(&pty->master, &slave, NULL, NULL, &window) == 0 &&
                  tcgetattr(slave, &pty->first_modes) == 0 &&
                  fcntl(pty->master, F_SETFD, FD_CLOEXEC) == 0;
    pty->started_at = clock_nanos();
    pty->pid = opened ? fork() : -1;
    if (pty->pid < 0) {
        perror("cannot start a program on a pty");
        abort();
    }
    if (pty->pid == 0) {
        login_tty(slave);
        become(argv, pty->home.text, options);
    }
    close(slave);
    return pty;
}

Pty *pty_wend(PtyOptions options, const char *format, ...) {
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    const char *wend = getenv("WEND");
    const char *argv[64] = {wend != NULL ? wend : "build/wend"};
    char *rest = line;
    for (int i = 1; i < COUNT_OF(argv) - 1 && argv[i - 1] != NULL; i++) {
        argv[i] = strtok_r(i == 1 ? line : NULL, " ", &rest);
    }
    return pty_start(argv, options);
}

static bool reap(Pty *pty, int flags) {
    int status = 0;
    if (pty->status == PTY_RUNNING && waitpid(pty->pid, &status, flags) == pty->pid) {
        pty->status = WIFEXITED(status) ? WEXITSTATUS(status) : PTY_SIGNALLED + WTERMSIG(status);
    }
    return pty->status != PTY_RUNNING;
}

void pty_close(Pty *pty) {
    if (!reap(pty, WNOHANG)) {
        kill(pty->pid, SIGKILL);
        reap(pty, 0);
    }
    pty_hang_up(pty);
    if (pty->owns_home) {
        home_remove(pty->home.text);
    }
    emulator_close(&pty->screen);
    buffer_free(&pty->output);
    free(pty);
}

void pty_send(Pty *pty, const char *keys) {
    for (ssize_t sent = 0; sent >= 0 && *keys != '\0'; keys += sent > 0 ? sent : 0) {
        sent = write(pty->master, keys, strlen(keys));
    }
}

static void send_replies(Pty *pty) {
    pty_send(pty, buffer_text(&pty->screen.replies));
    buffer_clear(&pty->screen.replies);
}

void pty_click(Pty *pty, Point at) {
    vterm_mouse_move(pty->screen.vterm, at.y, at.x, VTERM_MOD_NONE);
    vterm_mouse_button(pty->screen.vterm, 1, true, VTERM_MOD_NONE);
    vterm_mouse_button(pty->screen.vterm, 1, false, VTERM_MOD_NONE);
    send_replies(pty);
}

void pty_resize(Pty *pty, Size size) {
    struct winsize window = window_of(size);
    emulator_resize(&pty->screen, size);
    ioctl(pty->master, TIOCSWINSZ, &window);
}

void pty_hang_up(Pty *pty) {
    if (pty->master >= 0) {
        close(pty->master);
        pty->master = -1;
    }
}

int pty_read(Pty *pty, int patience) {
    if (pty->master < 0) {
        return -1;
    }
    char bytes[4096];
    ssize_t count = 0;
    if (poll(&(struct pollfd){.fd = pty->master, .events = POLLIN}, 1, patience) > 0) {
        count = read(pty->master, bytes, sizeof bytes);
        if (count <= 0) {
            return count < 0 && errno == EINTR ? 0 : -1;
        }
        buffer_add(&pty->output, (Span){bytes, (size_t)count});
        pty->shown += emulator_feed(&pty->screen, span_skip(buffer_span(&pty->output), pty->shown));
    }
    if (!pty->mute) {
        send_replies(pty);
    }
    return (int)count;
}

void pty_watch(Pty *pty, Millis duration) {
    Millis end = clock_millis() + duration;
    for (Millis left = duration; left > 0 && pty_read(pty, (int)left) >= 0;) {
        left = end - clock_millis();
    }
}

bool pty_shows(Pty *pty, const char *text) {
    return strstr(emulator_text(&pty->screen), text) != NULL;
}

bool pty_has_sent(Pty *pty, const void *text) {
    return strstr(buffer_text(&pty->output), text) != NULL;
}

bool pty_wait_until(Pty *pty, bool (*holds)(Pty *pty, const void *detail), const void *detail) {
    Millis deadline = clock_millis() + PTY_PATIENCE;
    while (!holds(pty, detail)) {
        if (clock_millis() > deadline || pty_read(pty, GLANCE) < 0) {
            return false;
        }
    }
    return true;
}

static bool shows(Pty *pty, const void *text) {
    return pty_shows(pty, text);
}

static bool lacks(Pty *pty, const void *text) {
    return !pty_shows(pty, text);
}

bool pty_wait_for(Pty *pty, const char *text) {
    return pty_wait_until(pty, shows, text);
}

bool pty_wait_gone(Pty *pty, const char *text) {
    return pty_wait_until(pty, lacks, text);
}

static bool is_settled(Pty *pty, const void *unused) {
    (void)unused;
    return usage_of(pty->pid).state == 'S' && pty_read(pty, 0) == 0 &&
           usage_of(pty->pid).state == 'S';
}

void pty_settle(Pty *pty) {
    pty_wait_until(pty, is_settled, NULL);
}

int pty_wait_exit(Pty *pty) {
    Millis deadline = clock_millis() + PTY_PATIENCE;
    while (!reap(pty, WNOHANG) && clock_millis() < deadline) {
        if (pty_read(pty, GLANCE) < 0) {
            poll(NULL, 0, 1);
        }
    }
    while (pty->status != PTY_RUNNING && pty_read(pty, 0) > 0) {
    }
    return pty->status;
}

bool pty_is_restored(const Pty *pty) {
    const struct termios *first = &pty->first_modes;
    struct termios now;
    return tcgetattr(pty->master, &now) == 0 && now.c_iflag == first->c_iflag &&
           now.c_oflag == first->c_oflag && now.c_lflag == first->c_lflag &&
           memcmp(now.c_cc, first->c_cc, sizeof now.c_cc) == 0 && !pty->screen.alternate_screen &&
           !pty->screen.cursor_hidden && !pty->screen.mouse_on;
}

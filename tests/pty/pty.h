/* Runs a program on a pseudo-terminal, and plays the part of the player's terminal. Nothing here
 * asserts, so that benchmarks can use it; expect.h has the assertions. */
#ifndef TESTS_PTY_PTY_H
#define TESTS_PTY_PTY_H

#include <sys/types.h>
#include <termios.h>

#include "pty/emulator.h"
#include "support/home.h"

/* A list of strings that ends in NULL, for arguments and environments. */
#define STRINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

#define ARROW_UP "\033OA"
#define ARROW_DOWN "\033OB"
#define ARROW_RIGHT "\033OC"
#define ARROW_LEFT "\033OD"
#define CTRL_C "\003"
#define CTRL_L "\014"
#define CTRL_Z "\032"

/* The question for a terminal's status, and its answer. */
#define QUERY "\033[5n"
#define ANSWER "\033[0n"

/* How long any wait lasts. Only a fault should reach it, even on a busy machine. */
enum { PTY_PATIENCE = 30000 };

enum { PTY_RUNNING = -1, PTY_SIGNALLED = 128 };

/* All may be left out. Programs get TERM=xterm-256color, LANG=C.UTF-8, HOME, and from the caller
 * only PATH, WEND and the sanitizers' settings. */
typedef struct {
    const char *const *env; /* "NAME=value" sets, and "NAME" unsets */
    Size size;              /* 80x24 by default */
    const char *home;       /* by default a new one, which pty_close() removes */
    void (*prepare)(void);  /* runs in the child, just before the program */
    bool mute;
} PtyOptions;

typedef struct {
    pid_t pid;
    int master;         /* -1 after a hang-up; poll it to serve many terminals at once */
    int64_t started_at; /* clock_nanos() just before the fork */
    Path home;
    Emulator screen;
    Buffer output; /* every byte that has been read */
    bool mute;     /* while set, answers to queries are held back */
    int status;    /* PTY_RUNNING, the exit status, or PTY_SIGNALLED plus the signal */

    bool owns_home;
    size_t shown; /* how much of the output the screen has taken */
    struct termios first_modes;
} Pty;

Pty *pty_start(const char *const *argv, PtyOptions options);

/* Starts $WEND. The arguments are split at spaces. */
Pty *pty_wend(PtyOptions options, const char *format, ...) PRINTF_LIKE(2, 3);

/* Kills the program if it is still there. */
void pty_close(Pty *pty);

void pty_send(Pty *pty, const char *keys);

/* Presses and releases the left button, if the program has asked for the mouse. */
void pty_click(Pty *pty, Point at);

void pty_resize(Pty *pty, Size size);
void pty_hang_up(Pty *pty);

/* Waits up to `patience` for output, and shows it. Returns the number of bytes read, or -1 once
 * no more can come. Output is read only here and in the waits below. */
int pty_read(Pty *pty, int patience);

/* Reads for this long. It is for showing that something does not happen. */
void pty_watch(Pty *pty, Millis duration);

bool pty_shows(Pty *pty, const char *text);

/* Whether these bytes are anywhere in the output. It can be given to pty_wait_until(). */
bool pty_has_sent(Pty *pty, const void *text);

/* These read until the condition holds. False if time or the output runs out first. */
bool pty_wait_until(Pty *pty, bool (*holds)(Pty *pty, const void *detail), const void *detail);
bool pty_wait_for(Pty *pty, const char *text);
bool pty_wait_gone(Pty *pty, const char *text);

/* Reads until the program sleeps with nothing left to show. Call it after a wait has seen the
 * start of a frame, to have all of it. */
void pty_settle(Pty *pty);

/* Reads to the end, and returns the status. */
int pty_wait_exit(Pty *pty);

/* Whether the line's modes, the screen, the cursor and the mouse are as they were at first. */
bool pty_is_restored(const Pty *pty);

#endif

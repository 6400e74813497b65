#include "term/signals.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "wend/store/clock.h"

static const struct {
    int number;
    SignalKind kind;
} CAUGHT[] = {
    {SIGHUP, SIGNAL_LEAVE},     {SIGINT, SIGNAL_LEAVE},    {SIGQUIT, SIGNAL_LEAVE},
    {SIGTERM, SIGNAL_LEAVE},    {SIGWINCH, SIGNAL_RESIZE}, {SIGTSTP, SIGNAL_SUSPEND},
    {SIGCONT, SIGNAL_CONTINUE}, {SIGALRM, SIGNAL_LEAVE},
};

static volatile sig_atomic_t arrived[SIGNAL_KINDS];
static sigset_t caught;
static struct sigaction usual_actions[COUNT_OF(CAUGHT)];

void signals_hurry(void) {
    alarm(1);
}

static void note(int number) {
    int usual_errno = errno;
    if (number == SIGALRM && poll(&(struct pollfd){STDOUT_FILENO, POLLOUT, 0}, 1, 0) == 0) {
        tcflush(STDOUT_FILENO, TCOFLUSH);
    }
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        if (CAUGHT[i].number == number) {
            arrived[CAUGHT[i].kind] = 1;
        }
    }
    if (arrived[SIGNAL_LEAVE] != 0) {
        signals_hurry();
    }
    errno = usual_errno;
}

/* ncurses installs its own handlers only where it finds none. */
void signals_catch(void) {
    const struct sigaction noting = {.sa_handler = note, .sa_flags = SA_RESTART};
    sigemptyset(&caught);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        sigaddset(&caught, CAUGHT[i].number);
        sigaction(CAUGHT[i].number, &noting, &usual_actions[i]);
    }
    sigprocmask(SIG_UNBLOCK, &caught, NULL);
}

void signals_release(void) {
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        sigaction(CAUGHT[i].number, &usual_actions[i], NULL);
    }
    alarm(0);
}

bool signal_taken(SignalKind kind) {
    if (arrived[kind] == 0) {
        return false;
    }
    arrived[kind] = 0;
    return true;
}

static bool any_arrived(void) {
    bool any = false;
    for (int kind = 0; kind < SIGNAL_KINDS; kind++) {
        any |= arrived[kind] != 0;
    }
    return any;
}

bool signals_wait(Millis deadline, bool for_output, int mail) {
    fd_set input;
    fd_set output;
    FD_ZERO(&input);
    FD_ZERO(&output);
    FD_SET(STDIN_FILENO, &input);
    FD_SET(mail, &input);
    FD_SET(STDOUT_FILENO, &output);
    int64_t nanos = deadline != NEVER ? latest(0, deadline * NANOS_A_MILLI - clock_nanos()) : 0;
    struct timespec timeout = {.tv_sec = nanos / 1000000000, .tv_nsec = nanos % 1000000000};
    /* Held back between the look and the sleep, where one would be missed. */
    sigset_t usual;
    sigprocmask(SIG_BLOCK, &caught, &usual);
    bool has_looked = !any_arrived() &&
                      pselect(max_int(STDOUT_FILENO, mail) + 1, &input, for_output ? &output : NULL,
                              NULL, deadline != NEVER ? &timeout : NULL, &usual) >= 0;
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return !has_looked || FD_ISSET(STDIN_FILENO, &input);
}

void signals_stop_job(void) {
    struct sigaction handler;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &handler);
    kill(0, SIGTSTP);
    sigaction(SIGTSTP, &handler, NULL);
}

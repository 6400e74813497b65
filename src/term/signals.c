#include "wend/term/signals.h"

#include <signal.h>
#include <sys/select.h>
#include <unistd.h>

#include "wend/store/clock.h"

static const struct {
    int number;
    SignalKind kind;
} CAUGHT[] = {
    {SIGHUP, SIGNAL_LEAVE},     {SIGINT, SIGNAL_LEAVE},    {SIGQUIT, SIGNAL_LEAVE},
    {SIGTERM, SIGNAL_LEAVE},    {SIGWINCH, SIGNAL_RESIZE}, {SIGTSTP, SIGNAL_SUSPEND},
    {SIGCONT, SIGNAL_CONTINUE},
};

static volatile sig_atomic_t arrived[SIGNAL_KINDS];
static sigset_t usual_mask, waiting_mask;
static struct sigaction usual_actions[COUNT_OF(CAUGHT)];

static void note(int number) {
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        if (CAUGHT[i].number == number) {
            arrived[CAUGHT[i].kind] = 1;
        }
    }
}

/* ncurses installs its own handlers only where it finds none. */
void signals_catch(void) {
    sigset_t caught;
    sigemptyset(&caught);
    sigprocmask(SIG_SETMASK, NULL, &waiting_mask);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        sigaddset(&caught, CAUGHT[i].number);
        sigdelset(&waiting_mask, CAUGHT[i].number);
        sigaction(CAUGHT[i].number, &(struct sigaction){.sa_handler = note}, &usual_actions[i]);
    }
    sigprocmask(SIG_BLOCK, &caught, &usual_mask);
}

void signals_release(void) {
    sigprocmask(SIG_SETMASK, &usual_mask, NULL);
    for (int i = 0; i < COUNT_OF(CAUGHT); i++) {
        sigaction(CAUGHT[i].number, &usual_actions[i], NULL);
    }
}

bool signal_taken(SignalKind kind) {
    bool taken = arrived[kind] != 0;
    arrived[kind] = 0;
    return taken;
}

void signals_wait(Millis deadline, bool for_output) {
    fd_set input;
    fd_set output;
    FD_ZERO(&input);
    FD_ZERO(&output);
    FD_SET(STDIN_FILENO, &input);
    FD_SET(STDOUT_FILENO, &output);
    int64_t nanos = deadline != NEVER ? latest(0, deadline * 1000000 - clock_nanos()) : 0;
    struct timespec timeout = {.tv_sec = nanos / 1000000000, .tv_nsec = nanos % 1000000000};
    if (pselect(STDOUT_FILENO + 1, &input, for_output ? &output : NULL, NULL,
                deadline != NEVER ? &timeout : NULL, &waiting_mask) > 0) {
        /* With input ready, pselect may return without delivering what is pending. */
        pselect(0, NULL, NULL, NULL, &(struct timespec){0}, &waiting_mask);
    }
}

void signals_stop_job(void) {
    struct sigaction handler;
    sigset_t blocked;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &handler);
    kill(0, SIGTSTP);
    sigprocmask(SIG_SETMASK, &waiting_mask, &blocked);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    sigaction(SIGTSTP, &handler, NULL);
}

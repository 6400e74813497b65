/* A process cannot clean up after being killed, nor act while it is stopped. So a keeper stands
 * between it and the program, and listens to a pipe: silence stops the program, and the pipe's end
 * kills it. */
#include "wend/store/program.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include "wend/store/file.h"

enum { READ_END, WRITE_END };
enum { LIFELINE = PIPE_LIFELINE, NEGLECT_MAX = 500, CHUNK = 1 << 16, COMPLAINTS_KEPT = 1024 };

static bool is_inward(int pipe) {
    return pipe == PIPE_INPUT || pipe == PIPE_LIFELINE;
}

/* A signal that is blocked or ignored would stay so in the program. */
static _Noreturn void become_program(const char *command) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    setpgid(0, 0);
    close(LIFELINE);
    execl("/bin/sh", "sh", "-c", command, (char *)NULL);
    _exit(1);
}

static bool signal_if_in_session(const char *name, void *signal_number) {
    int process = 0;
    if (span_int(span_of(name), 1, INT_MAX, &process) && getsid(process) == getpid()) {
        pid_t group = getpgid(process);
        if (group > 1 && group != getpid()) {
            kill(-group, *(int *)signal_number);
        }
    }
    return true;
}

/* Some children, such as timeout(1), make a group of their own. POSIX cannot signal a session, so
 * those are reached only where /proc lists the processes. */
static void signal_program(pid_t group, int signal_number) {
    kill(-group, signal_number);
    folder_visit("/proc", signal_if_in_session, &signal_number);
}

static void follow_lifeline(pid_t group) {
    struct pollfd lifeline = {.fd = LIFELINE, .events = POLLIN};
    char beats[256];
    do {
        if (poll(&lifeline, 1, NEGLECT_MAX) == 0) {
            signal_program(group, SIGSTOP);
            poll(&lifeline, 1, -1);
            signal_program(group, SIGCONT);
        }
    } while (read(LIFELINE, beats, sizeof beats) > 0);
}

/* A session of its own has no terminal to open, and hears none of the terminal's signals. */
static _Noreturn void become_keeper(const Program *program, const char *command) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, NULL);
    setsid();
    for (int i = 0; i < PIPE_COUNT; i++) {
        dup2(program->pipes[i][is_inward(i) ? READ_END : WRITE_END], i);
    }
    for (int file = PIPE_COUNT; file < FD_SETSIZE; file++) {
        close(file);
    }
    pid_t child = fork();
    if (child == 0) {
        become_program(command);
    }
    if (child > 0) {
        setpgid(child, child); /* both do, since either may run first */
        close(STDOUT_FILENO);
        follow_lifeline(child);
        signal_program(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    _exit(0);
}

static void close_pipes(Program *program, int count) {
    for (int i = 0; i < count; i++) {
        close(program->pipes[i][READ_END]);
        if (program->pipes[i][WRITE_END] >= 0) {
            close(program->pipes[i][WRITE_END]);
        }
    }
}

/* Both ends of the inward pipes stay open here, so that no write can raise SIGPIPE. */
int program_start(Program *program, const char *command) {
    *program = (Program){0};
    int made = 0;
    while (made < PIPE_COUNT && pipe(program->pipes[made]) == 0) {
        fcntl(program->pipes[made][is_inward(made) ? WRITE_END : READ_END], F_SETFL, O_NONBLOCK);
        made++;
    }
    pid_t keeper = made == PIPE_COUNT ? fork() : -1;
    if (keeper < 0) {
        int cause = errno;
        close_pipes(program, made);
        return cause;
    }
    if (keeper == 0) {
        become_keeper(program, command);
    }
    program->keeper = keeper;
    for (int i = PIPE_OUTPUT; i <= PIPE_ERRORS; i++) {
        close(program->pipes[i][WRITE_END]);
        program->pipes[i][WRITE_END] = -1;
    }
    return 0;
}

static void send_some(int file, Buffer *text) {
    ssize_t count = text->length > 0 ? write(file, text->bytes, text->length) : 0;
    if (count > 0) {
        buffer_drop(text, (size_t)count);
    }
}

/* False at the pipe's end. */
static bool receive_some(int file, Buffer *text) {
    char chunk[CHUNK];
    ssize_t count = read(file, chunk, sizeof chunk);
    if (count > 0) {
        buffer_add(text, (Span){chunk, (size_t)count});
    }
    return count != 0;
}

void program_exchange(Program *program, Millis patience) {
    int output = program->pipes[PIPE_OUTPUT][READ_END];
    ssize_t beats = write(program->pipes[PIPE_LIFELINE][WRITE_END], "", 1);
    (void)beats; /* a full lifeline says the same */
    send_some(program->pipes[PIPE_INPUT][WRITE_END], &program->unsent);
    poll(&(struct pollfd){.fd = output, .events = POLLIN}, 1, (int)patience);
    program->has_ended = !receive_some(output, &program->unread);
    receive_some(program->pipes[PIPE_ERRORS][READ_END], &program->complaints);
    if (program->complaints.length > COMPLAINTS_KEPT) {
        buffer_drop(&program->complaints, program->complaints.length - COMPLAINTS_KEPT);
    }
}

void program_kill(Program *program) {
    if (program->keeper != 0) {
        close_pipes(program, PIPE_COUNT);
        while (waitpid(program->keeper, NULL, 0) < 0 && errno == EINTR) {
        }
        buffer_free(&program->unsent);
        buffer_free(&program->unread);
        buffer_free(&program->complaints);
        *program = (Program){0};
    }
}

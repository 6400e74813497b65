#include "pty/write_counter.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "wend/base/memory.h"

/* How a stop at a system call is reported, under PTRACE_O_TRACESYSGOOD. */
enum { AT_SYSTEM_CALL = SIGTRAP | 0x80 };

static bool begins_terminal_write(pid_t pid) {
    struct __ptrace_syscall_info call = {0};
    ptrace(PTRACE_GET_SYSCALL_INFO, pid, sizeof call, &call);
    return call.op == PTRACE_SYSCALL_INFO_ENTRY && call.entry.nr == SYS_write &&
           call.entry.args[0] == STDOUT_FILENO;
}

static void *trace(void *argument) {
    WriteCounter *counter = argument;
    int status = 0;
    if (ptrace(PTRACE_SEIZE, counter->pid, NULL, (long)PTRACE_O_TRACESYSGOOD) != 0 ||
        ptrace(PTRACE_INTERRUPT, counter->pid, NULL, NULL) != 0) {
        perror("cannot trace the program");
        abort();
    }
    while (waitpid(counter->pid, &status, 0) > 0 && WIFSTOPPED(status)) {
        long passed_on = WSTOPSIG(status);
        if (passed_on == AT_SYSTEM_CALL) {
            counter->writes += begins_terminal_write(counter->pid);
            passed_on = 0;
        } else if (passed_on == SIGTRAP) {
            sem_post(&counter->attached);
            passed_on = 0;
        }
        if (counter->stopping) {
            ptrace(PTRACE_DETACH, counter->pid, NULL, passed_on);
            break;
        }
        ptrace(PTRACE_SYSCALL, counter->pid, NULL, passed_on);
    }
    return NULL;
}

WriteCounter *write_counter_start(pid_t pid) {
    WriteCounter *counter = allocate(1, sizeof *counter);
    counter->pid = pid;
    sem_init(&counter->attached, 0, 0);
    pthread_create(&counter->tracer, NULL, trace, counter);
    sem_wait(&counter->attached);
    return counter;
}

int write_counter_stop(WriteCounter *counter) {
    counter->stopping = true;
    kill(counter->pid, SIGURG); /* the program ignores it, but it wakes the tracer */
    pthread_join(counter->tracer, NULL);
    int writes = counter->writes;
    sem_destroy(&counter->attached);
    free(counter);
    return writes;
}

/* Counts a program's writes to its terminal, by tracing its system calls. The figure under /proc
 * would include its writes to files. */
#ifndef TESTS_PTY_WRITE_COUNTER_H
#define TESTS_PTY_WRITE_COUNTER_H

#include <pthread.h>
#include <semaphore.h>
#include <stdbool.h>
#include <sys/types.h>

typedef struct {
    _Atomic int writes; /* so far */

    pid_t pid;
    pthread_t tracer;
    sem_t attached;
    _Atomic bool stopping;
} WriteCounter;

/* The program is a child of the caller, and runs slower until the counter is stopped. If it cannot
 * be traced, this prints why and aborts. */
WriteCounter *write_counter_start(pid_t pid);

/* Returns the count. Call it before waiting for the program to end. */
int write_counter_stop(WriteCounter *counter);

#endif

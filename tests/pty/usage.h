/* What a process has cost so far, as Linux reports it under /proc. */
#ifndef TESTS_PTY_USAGE_H
#define TESTS_PTY_USAGE_H

#include <sys/types.h>

#include "wend/base/common.h"

typedef struct {
    int64_t sleeps; /* each wake-up ends in another */
    int64_t peak_kilobytes;
    int64_t cpu_nanos;
    char state; /* 'S' while it sleeps, 'T' while it is stopped */
} Usage;

Usage usage_of(pid_t pid);

/* The memory that it shares with no other process. */
int64_t own_kilobytes(pid_t pid);

#endif

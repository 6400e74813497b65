/* A home folder of the test's own, and commands run in it. */
#ifndef TESTS_SUPPORT_SANDBOX_H
#define TESTS_SUPPORT_SANDBOX_H

#include "wend/store/file.h"

/* Makes an empty folder the process's HOME, until it exits, and returns it. */
const char *sandbox_enter(void);

/* A path inside the sandbox. */
Path sandbox_path(const char *name);

void sandbox_write(const char *name, const char *text);

/* A file's text, or "" if it is not there. It lasts until the next call. */
const char *file_text(const char *path);

typedef struct {
    int status;
    const char *out, *err; /* both last until the next command */
} Outputs;

/* Runs a shell command from the top folder, in which `wend` is the program under test. */
Outputs shell(const char *format, ...) PRINTF_LIKE(1, 2);

#endif

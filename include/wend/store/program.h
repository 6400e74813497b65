/* Another program, run by the shell and spoken to through pipes. It has no terminal, and it runs
 * only while it is attended to: it is stopped half a second after the last exchange, and killed,
 * with its children, when this process ends in any way. */
#ifndef WEND_STORE_PROGRAM_H
#define WEND_STORE_PROGRAM_H

#include <sys/types.h>

#include "wend/base/buffer.h"

/* The longest time from one exchange to the next that is sure to keep a program running. */
enum { PROGRAM_ATTENTION = 200 };

typedef enum { PIPE_INPUT, PIPE_OUTPUT, PIPE_ERRORS, PIPE_LIFELINE, PIPE_COUNT } ProgramPipe;

/* A zeroed Program is not running. */
typedef struct {
    pid_t keeper;
    int pipes[PIPE_COUNT][2];

    Buffer unsent;     /* add to this */
    Buffer unread;     /* and take from this */
    Buffer complaints; /* the end of its standard error */
    bool has_ended;    /* it has closed its output */
} Program;

/* Returns 0 or an errno. A command that the shell cannot run is a program that complains and ends.
 */
int program_start(Program *program, const char *command);

/* Writes and reads what it can. It waits for output for `patience` at most, which may be 0. */
void program_exchange(Program *program, Millis patience);

/* Does nothing unless it is running. */
void program_kill(Program *program);

#endif

/* Named locks between processes. The kernel releases them when a process ends, however it does. */
#ifndef WEND_STORE_LOCKS_H
#define WEND_STORE_LOCKS_H

#include "wend/base/common.h"

typedef enum { LOCK_TRY, LOCK_WAIT, LOCK_RELEASE } LockAction;

/* Opens a folder's lock file, or returns -1. Closing any descriptor of it drops all its locks. */
int locks_open(const char *folder);

/* False only if another process holds the name. Where locks do not work at all, play goes on. */
bool lock_name(int locks, const char *name, LockAction action);

/* The same for a number, in any file that is open for writing. */
bool lock_number(int file, int number, LockAction action);

#endif

/* Signals, as flags that the loop reads. */
#ifndef WEND_TERM_SIGNALS_H
#define WEND_TERM_SIGNALS_H

#include "wend/base/common.h"

typedef enum {
    SIGNAL_LEAVE,
    SIGNAL_RESIZE,
    SIGNAL_SUSPEND,
    SIGNAL_CONTINUE,
    SIGNAL_KINDS
} SignalKind;

void signals_catch(void);
void signals_release(void);

/* Whether one has come since the last call. */
bool signal_taken(SignalKind kind);

/* Sleeps until there is input on the terminal or on `mail`, a signal, the deadline or, if
 * `for_output`, room to write. Returns false if the terminal surely has nothing to read. */
bool signals_wait(Millis deadline, bool for_output, int mail);

/* For the way out: from now on, output that nobody reads is dropped each second, so that a
 * stalled link cannot hold the process. A signal to leave does this too. */
void signals_hurry(void);

/* Stops the job, as Ctrl-Z does, and returns when it goes on. */
void signals_stop_job(void);

#endif

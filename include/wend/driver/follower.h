/* Follows the log of a solo game that another process is playing. */
#ifndef WEND_DRIVER_FOLLOWER_H
#define WEND_DRIVER_FOLLOWER_H

#include "wend/driver/driver.h"
#include "wend/store/store.h"

typedef struct {
    int file;
    size_t length;
    Buffer unread;
    Driver *driver;
    bool is_put_down; /* paused, or left */
    Millis run_at;    /* when the clock was last run */
} Follower;

bool follower_open(Follower *follower, const Registry *games, const char *path, Error *error);
void follower_close(Follower *follower);

/* Plays whatever has been added to the log, and runs the clock on as far as that is safe. */
void follower_update(Follower *follower, Millis now);

#endif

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
} Follower;

bool follower_open(Follower *follower, const Registry *games, const char *path, Error *error);
void follower_close(Follower *follower);

/* Plays whatever has been added to the log. */
void follower_update(Follower *follower);

#endif

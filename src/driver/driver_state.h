/* A driver's insides, which driver.c shares with replaying.c. */
#ifndef WEND_DRIVER_DRIVER_STATE_H
#define WEND_DRIVER_DRIVER_STATE_H

#include "wend/driver/driver.h"
#include "wend/engine/move_line.h"

struct Driver {
    const GameEntry *entry;
    Match *match;
    bool is_touched;

    void *minds[SEATS_MAX];
    bool frugal, has_surrendered;

    /* In a replay, a record fills every seat. */
    Match *recorded;
    Span script; /* its moves after `cue` */
    MoveLine cue;
    Millis cue_at; /* NEVER after the last */

    bool is_shared;
    Post *post;
    void *post_context;

    Observer *observer;
    void *context;
    void *before; /* room for a copy of the state */
};

Driver *driver_make(const GameEntry *entry, Match *match);

void driver_tell(const Driver *driver, Change change);

/* Moves a replay on to its record's next move. */
void driver_read_cue(Driver *driver);

#endif

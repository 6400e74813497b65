/* A driver whose seats are filled by a record. */
#include <assert.h>
#include <limits.h>

#include "driver/driver_state.h"

void driver_read_cue(Driver *driver) {
    bool has_cue = move_line_next(&driver->script, &driver->cue);
    driver->cue_at = has_cue ? driver->cue_at + driver->cue.wait : NEVER;
}

/* Goes as far into the record as both limits allow, but at least to the opening. */
static void go_to(Driver *driver, Millis clock, int events) {
    Match *match = driver->match;
    match_jump_near(match, driver->recorded, clock, events);
    size_t made = match_moves(match).length;
    Span moves = match_moves(driver->recorded);
    driver->script = (Span){moves.start + made, moves.length - made};
    driver->cue_at = match_moved_at(match);
    driver_read_cue(driver);
    while (!match_has_begun(match) ||
           (match_events(match) < events && driver_next_event(driver) <= clock)) {
        driver_step(driver);
    }
}

Driver *driver_new_replay(const GameEntry *entry, Match *recorded) {
    assert(match_has_begun(recorded));
    Driver *driver = driver_make(entry, match_new(match_setup(recorded)));
    driver->recorded = recorded;
    go_to(driver, 0, 0);
    return driver;
}

/* Goes to a time, or with NEVER to a count of events. The observer hears only where it ends. */
static void jump(Driver *driver, Millis clock, int events) {
    assert(driver->recorded != NULL);
    Observer *observer = driver->observer;
    driver->observer = NULL;
    go_to(driver, earliest(clock, driver_end(driver)), events);
    if (clock != NEVER) {
        driver_advance(driver, clock);
    }
    driver->observer = observer;
    driver_tell(driver, (Change){.kind = CHANGE_JUMP});
}

void driver_seek(Driver *driver, Millis clock) {
    if (clock > 0) {
        jump(driver, clock, INT_MAX);
    } else {
        jump(driver, NEVER, 0);
    }
}

void driver_skip(Driver *driver, int events) {
    if (events < 0) {
        jump(driver, NEVER, match_events(driver->match) + events);
    }
    for (; events > 0 && driver_next_event(driver) != NEVER; events--) {
        driver_step(driver);
    }
}

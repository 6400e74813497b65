/* A driver whose seats are filled by a record. */
#include <assert.h>

#include "driver/driver_state.h"

void driver_read_cue(Driver *driver) {
    bool has_cue = move_line_next(&driver->script, &driver->cue);
    driver->cue_at = has_cue ? driver->cue_at + driver->cue.wait : NEVER;
}

static void rewind_to_opening(Driver *driver) {
    match_reset(driver->match);
    driver->script = match_moves(driver->recorded);
    driver->cue_at = 0;
    driver_read_cue(driver);
    while (match_status(driver->match)->level == 0) {
        driver_step(driver);
    }
    driver->events = 0;
}

Driver *driver_new_replay(const GameEntry *entry, Match *recorded) {
    assert(match_status(recorded)->level > 0);
    Driver *driver = driver_make(entry, match_new(match_setup(recorded)));
    driver->recorded = recorded;
    rewind_to_opening(driver);
    return driver;
}

/* Going back is playing again from the start. The observer hears only where it ends. */
static void jump(Driver *driver, bool goes_back, Millis clock, int events) {
    assert(driver->recorded != NULL);
    Observer *observer = driver->observer;
    driver->observer = NULL;
    if (goes_back) {
        rewind_to_opening(driver);
    }
    if (clock > 0) {
        driver_advance(driver, clock);
    }
    while (driver->events < events && driver_next_event(driver) != NEVER) {
        driver_step(driver);
    }
    driver->observer = observer;
    driver_tell(driver, (Change){.kind = CHANGE_JUMP});
}

void driver_seek(Driver *driver, Millis clock) {
    jump(driver, clock <= match_clock(driver->match), clock, 0);
}

void driver_skip(Driver *driver, int events) {
    if (events < 0) {
        jump(driver, true, 0, driver->events + events);
    }
    for (; events > 0 && driver_next_event(driver) != NEVER; events--) {
        driver_step(driver);
    }
}

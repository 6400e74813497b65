#include "wend/driver/autosave.h"

#include "wend/store/daily.h"
#include "wend/store/profile.h"

static bool was_played(const Autosave *autosave) {
    bool has_run = match_ticks(driver_match(autosave->driver)) > 0;
    return driver_is_touched(autosave->driver) || autosave->beginning == BEGAN_EARLIER ||
           (has_run && autosave->beginning != BEGAN_AS_SHOW);
}

bool autosave_is_wanted(const Autosave *autosave) {
    return autosave->save != NULL && was_played(autosave);
}

static bool needs_log(const Autosave *autosave) {
    return autosave->save != NULL && (was_played(autosave) || autosave->is_watched);
}

Millis autosave_update(Autosave *autosave, Millis now) {
    return needs_log(autosave) ? save_update(autosave->save, driver_match(autosave->driver), now)
                               : NEVER;
}

bool autosave_put_down(Autosave *autosave) {
    return !needs_log(autosave) || save_put_down(autosave->save, driver_match(autosave->driver)) ||
           !was_played(autosave);
}

void recording_write(Recording *recording, Store *store, const Match *match) {
    if (recording->path != NULL) {
        recording->is_written = true;
        int cause = record_export(match, recording->path, &recording->held);
        if (cause != 0) {
            store_cannot_save(store, recording->path, cause);
        }
    }
}

static void write_record(const Autosave *autosave) {
    recording_write(autosave->recording, autosave->store, driver_match(autosave->driver));
}

static void let_go(Autosave *autosave, void (*close)(Save *save)) {
    close(autosave->save);
    autosave->save = NULL;
    daily_hold_try(autosave->store, match_setup(driver_match(autosave->driver)), LOCK_RELEASE);
}

Standing autosave_score(Autosave *autosave) {
    const Match *match = driver_match(autosave->driver);
    autosave_put_down(autosave); /* so that its end is safe, and is seen by those who watch */
    write_record(autosave);
    profile_add_game(autosave->store, match, 0, save_identity(autosave->save));
    Standing standing = scores_enter(autosave->store, match, save_identity(autosave->save));
    if (standing.try_again) {
        save_put_down(autosave->save, match); /* resuming it enters it */
    }
    let_go(autosave, standing.try_again ? save_close : save_discard);
    return standing;
}

void autosave_close(Autosave *autosave, bool shown) {
    if (autosave->save == NULL) {
        return;
    }
    if (shown) {
        autosave_put_down(autosave);
    }
    /* A game that was only dealt must not replace the record of one that was played. */
    if (shown && (was_played(autosave) || !autosave->recording->is_written)) {
        write_record(autosave);
    }
    let_go(autosave, was_played(autosave) ? save_close : save_discard);
}

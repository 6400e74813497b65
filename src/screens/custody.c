#include "screens/custody.h"

/* With the time that a write takes, no more than two seconds are ever unsaved. */
enum { SAVE_EVERY = 1500 };

Custody custody_take(App *app, const Match *match, const Save *save, Arrival arrival) {
    return (Custody){
        app, match, *save, arrival, match->log.length, .save_at = app->now + SAVE_EVERY};
}

static bool is_untouched(const Custody *custody) {
    return custody->arrival != ARRIVED_RESUMED && custody->match->ticks == 0 &&
           custody->match->log.length == custody->log_at_arrival;
}

static void write_record(const Custody *custody) {
    App *app = custody->app;
    if (app->record_path == NULL) {
        return;
    }
    int cause = record_export(custody->match, app->record_path, &app->record);
    if (cause != 0) {
        store_cannot_save(app->store, app->record_path, cause);
    }
}

Millis custody_autosave(Custody *custody, bool busy) {
    Save *save = &custody->save;
    /* At rest nothing would wake us to check on a child, so the last write is our own. */
    if (custody->scored || (!save_is_stale(save, custody->match) && (busy || save->writer == 0))) {
        return NEVER;
    }
    if (custody->app->now < custody->save_at) {
        return custody->save_at;
    }
    custody->save_at = custody->app->now + SAVE_EVERY;
    if (!busy) {
        save_now(save, custody->match);
        return NEVER;
    }
    save_in_background(save, custody->match);
    return custody->save_at;
}

Standing custody_score(Custody *custody) {
    custody->scored = true;
    write_record(custody);
    return scores_enter(&custody->save, custody->match);
}

bool custody_pass_over(Custody *custody) {
    if (is_untouched(custody)) {
        save_discard(&custody->save);
    }
    return !custody->scored && !is_untouched(custody);
}

void custody_release(Custody *custody, bool kept) {
    if (kept && !custody->scored) {
        save_now(&custody->save, custody->match);
        if (custody->arrival != ARRIVED_AFTER_ANOTHER || !is_untouched(custody)) {
            write_record(custody);
        }
    }
    save_close(&custody->save);
}

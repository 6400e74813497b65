/* When the match on screen is saved, recorded, scored or let go. */
#ifndef WEND_SCREENS_CUSTODY_H
#define WEND_SCREENS_CUSTODY_H

#include "wend/app/app.h"
#include "wend/store/scores.h"

typedef enum {
    ARRIVED_NEW,
    ARRIVED_AFTER_ANOTHER, /* whose --record it must not replace until it has been played */
    ARRIVED_RESUMED,
} Arrival;

typedef struct {
    App *app;
    const Match *match;
    Save save;
    Arrival arrival;
    size_t log_at_arrival;
    Millis save_at;
    bool scored;
} Custody;

Custody custody_take(App *app, const Match *match, const Save *save, Arrival arrival);

/* Saves if it is time to, and returns when that is next. `busy` is false when the game is at rest.
 */
Millis custody_autosave(Custody *custody, bool busy);

/* For a match that has ended. */
Standing custody_score(Custody *custody);

/* A game that was only dealt, and then passed over for another, is not worth keeping. Returns
 * whether this one is. */
bool custody_pass_over(Custody *custody);

/* Saves and records an unfinished match, if it is to be `kept`, and lets go of its save. */
void custody_release(Custody *custody, bool kept);

#endif

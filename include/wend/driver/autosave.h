/* When a live match is saved, recorded and scored. */
#ifndef WEND_DRIVER_AUTOSAVE_H
#define WEND_DRIVER_AUTOSAVE_H

#include "wend/driver/driver.h"
#include "wend/store/save.h"
#include "wend/store/scores.h"

/* Where --record puts a game. */
typedef struct {
    const char *path; /* or NULL */
    Buffer held;      /* for "-", until the screen is done with the terminal */
    bool is_written;
} Recording;

typedef enum {
    BEGAN_AFRESH,  /* not worth saving until something has happened in it */
    BEGAN_AS_SHOW, /* nor until a person has taken a hand */
    BEGAN_EARLIER,
} Beginning;

/* Fill in all but the last. */
typedef struct {
    Store *store;
    const Driver *driver;
    Save *save; /* NULL once it has been let go */
    Recording *recording;
    Beginning beginning;
    bool is_watched; /* the others follow its log, so it needs one even if that is not to be kept */
} Autosave;

/* Whether leaving the match would leave a save. */
bool autosave_is_wanted(const Autosave *autosave);

/* Call it before showing the match. Returns when to call again, if nothing else happens. */
Millis autosave_update(Autosave *autosave, Millis now);

/* For a match that stops for now. False if leaving it would lose something. */
bool autosave_put_down(Autosave *autosave);

/* For a match that has ended. */
Standing autosave_score(Autosave *autosave);

/* Writes a match's record where --record asks, if it does. */
void recording_write(Recording *recording, Store *store, const Match *match);

/* Puts the match down for good. It is not recorded if it was never `shown`. */
void autosave_close(Autosave *autosave, bool shown);

#endif

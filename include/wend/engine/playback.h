/* Plays a record's moves through the rules: to watch it, to check it, or to resume it. */
#ifndef WEND_ENGINE_PLAYBACK_H
#define WEND_ENGINE_PLAYBACK_H

#include "wend/engine/record.h"

typedef struct {
    const Record *record;
    Match match;
    Reader reader;
    Span move;      /* the next move to play, */
    Millis move_at; /* and when; NEVER after the last */
    int events;     /* moves and ticks played so far */
} Playback;

/* Whatever it returns, free `playback->match` afterwards. */
bool playback_start(Playback *playback, const Record *record, Error *error);

/* When the next move or tick is due, or NEVER at the end of the record. */
Millis playback_next_event(const Playback *playback);

/* Plays the next move or tick. */
bool playback_step(Playback *playback, Error *error);

/* Plays forward to a time on the match's clock. */
bool playback_advance(Playback *playback, Millis clock, Error *error);

/* Plays the whole record and checks it against its header. All or nothing. */
bool record_load(const Record *record, Match *match, Error *error);

#endif

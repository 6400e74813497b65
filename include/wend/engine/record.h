/* The one text that is a save, a replay and a line in a score table. wend(5) has the format. */
#ifndef WEND_ENGINE_RECORD_H
#define WEND_ENGINE_RECORD_H

#include "wend/base/reader.h"
#include "wend/engine/match.h"

enum { RECORD_VERSION = 1, RECORD_SIZE_MAX = 32 << 20, RECORD_HEADER_MAX = 4096 };

/* A record's header, and where its moves begin. It points into the text that it was read from. */
typedef struct {
    Setup setup;
    char date[DATE_SIZE];
    Outcome outcome;
    int score, level;
    unsigned marks;
    Millis clock;
    Reader moves;
} Record;

typedef enum { RECORD_GOOD, RECORD_DAMAGED, RECORD_TOO_NEW } RecordHealth;

const char *outcome_name(Outcome outcome);

/* Adds the marks' names, parted by `separator`. */
void marks_write(unsigned marks, const char *separator, const char *(*translate)(const char *),
                 Buffer *out);

void record_write(const Match *match, const char *date, Buffer *out);

/* Reads only the header, which is all that a list of games needs. `games` ends in NULL. */
RecordHealth record_open(const Game *const *games, const char *source, Span text, Record *record,
                         Error *error);

#endif

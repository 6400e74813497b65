/* A match as text. wend(5) has the format.
 *
 * A live game is a log, which only ever grows: a header, and then moves. A sealed record is the
 * same with the result in its header and "end" at its end, so that it cannot be cut unnoticed. */
#ifndef WEND_ENGINE_RECORD_H
#define WEND_ENGINE_RECORD_H

#include "wend/base/reader.h"
#include "wend/engine/match.h"
#include "wend/engine/registry.h"

enum { RECORD_VERSION = 2, RECORD_SIZE_MAX = 32 << 20, RECORD_HEADER_MAX = 64 << 10 };

/* Where a match stands. */
typedef struct {
    Outcome outcome;
    int score, level;
    unsigned marks;
    Millis clock;
} Result;

/* A record's header, and where its moves begin. It points into the text that it was read from. */
typedef struct {
    int version;
    Setup setup;
    char date[DATE_SIZE];
    bool is_sealed;
    Result result; /* what a sealed record claims */
    size_t length; /* of the text, less the torn end of a log */
    Reader moves;
} Record;

typedef enum { RECORD_GOOD, RECORD_DAMAGED, RECORD_TOO_NEW } RecordHealth;

const char *outcome_name(Outcome outcome);
Result match_result(const Match *match);

void record_write_sealed(const Match *match, const char *date, Buffer *out);
void record_write_log_header(const Setup *setup, const char *date, Buffer *out);

/* A log that is put down ends in a note of its result, so that a list need not play its moves. */
void record_write_note(Result result, Buffer *out);
bool record_is_note(Span line);

/* Reads the note at the end of some text from a log, if one is there. */
bool record_read_note(Span text, Result *result);

/* Reads only the header, which is all that a list of games needs. */
RecordHealth record_open(const Registry *games, const char *source, Span text, Record *record,
                         Error *error);

/* Plays the moves through the rules, and checks what the header claims. NULL if they fail. */
Match *record_load(const Record *record, Error *error);

#endif

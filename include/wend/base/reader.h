/* Lines of a text file, read alike however an editor or a spreadsheet saved it. Every format
 * goes through here, so byte-order marks, line ends, blank rows and padding are handled once. */
#ifndef WEND_BASE_READER_H
#define WEND_BASE_READER_H

#include "wend/base/error.h"
#include "wend/base/span.h"

typedef struct {
    const char *source; /* the file's name, for messages */
    Span rest;
    Span raw; /* the line last read, as it stands in the file */
    int line; /* and its number, from 1 */
} Reader;

/* Fails on what is not text in UTF-8 or another encoding that extends ASCII. */
bool reader_open(Reader *reader, const char *source, Span text, Error *error);

/* The next line that holds anything, without its padding. False at the end. */
bool reader_next(Reader *reader, Span *line);

/* The same, for formats in which a line that starts with '#' is a comment. They look like YAML,
 * so they may start with its "---". */
bool reader_next_entry(Reader *reader, Span *line);

/* Splits "name: value". False if the line has no colon. A Chinese one will do after a name. */
bool split_field(Span line, Span *name, Span *value);

/* Cuts off what stands in a pair of quotes of any kind, if `rest` starts with one that closes on
 * its line and at the end of a word. */
bool cut_quoted(Span *rest, Span *inside);

/* Whether a line is the "---" that parts the sections of a file. */
bool is_divider(Span line);

#define READER_FAIL(reader, error, ...)                                                            \
    FAIL_AT(error, (reader)->source, (reader)->line, __VA_ARGS__)

#endif

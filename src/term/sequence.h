/* What the bytes from a terminal mean: a character, a named key, a click or an answer. */
#ifndef WEND_TERM_SEQUENCE_H
#define WEND_TERM_SEQUENCE_H

#include "wend/base/grid.h"
#include "wend/base/span.h"

typedef enum {
    EVENT_PENDING,
    EVENT_IGNORED,
    EVENT_KEY,
    EVENT_CLICK,
    EVENT_STATUS,   /* the answer to "CSI 5 n" */
    EVENT_POSITION, /* the answer to "CSI 6 n" */
} EventKind;

typedef struct {
    EventKind kind;
    int key;
    Point at;
} Event;

enum { SEQUENCE_MAX = 32 };

/* Whether an escape and this byte begin one sequence, and are not two keys. */
bool sequence_follows_escape(char byte);

/* Give it the bytes again as each one comes: it returns EVENT_PENDING until they are whole. Nothing
 * of a sequence that it does not know passes for typing. */
Event sequence_decode(Span bytes);

#endif

/* A stretch of someone else's text. Parsing cuts spans from spans, and never copies or writes. */
#ifndef WEND_BASE_SPAN_H
#define WEND_BASE_SPAN_H

#include "wend/base/common.h"

typedef struct {
    const char *start;
    size_t length;
} Span;

/* The arguments of "%.*s", cut short enough for a message. */
#define SPAN_BRIEF(span) (int)((span).length < 40 ? (span).length : 40), (span).start

Span span_of(const char *text);
Span span_skip(Span span, size_t count);

/* Drops spaces and tabs at both ends. */
Span span_trim(Span span);

bool span_equal(Span a, Span b);

/* Compares names as people type them: letter case is ignored, and '_' or ' ' is '-'. */
bool span_is(Span span, const char *name);

/* The place of a name in a list that ends in NULL, or -1. */
int span_find(Span span, const char *const *names);

/* Returns what stands before the first `separator`, or all, and leaves the rest in `rest`. */
Span span_cut(Span *rest, char separator);

/* Cuts off the next word; it is empty when none is left. */
Span span_word(Span *rest);

/* Reads decimal digits, and nothing else, as a number from 0 to `limit`. */
bool span_number(Span span, uint64_t limit, uint64_t *number);
bool span_int(Span span, int low, int high, int *number);

/* Copies with a terminator. If it does not fit, it copies nothing and returns false. */
bool span_copy(Span span, char *text, size_t size);

uint64_t span_hash(Span span);

#endif

/* A stretch of someone else's text. Parsing cuts spans from spans, and never copies or writes. */
#ifndef WEND_BASE_SPAN_H
#define WEND_BASE_SPAN_H

#include "wend/base/common.h"

typedef struct {
    const char *start;
    size_t length;
} Span;

/* The arguments of "%.*s", cut short enough for a message. */
#define SPAN_BRIEF(span) span_brief_length(span), (span).start
int span_brief_length(Span span);

Span span_of(const char *text);

static inline Span span_skip(Span span, size_t count) {
    count = count < span.length ? count : span.length;
    return count == 0 ? span : (Span){span.start + count, span.length - count};
}

/* The bytes of the character that `span` starts with, or 0. */
size_t letter_length(Span span);

/* The same if that is a space, be it a no-break or an ideographic one. */
size_t space_length(Span span);

/* The same for a separator: a comma, a semicolon or a tab, or one of their Chinese forms. */
size_t separator_length(Span span);

/* Drops spaces and tabs at both ends. */
Span span_trim(Span span);

/* Drops the spaces, separators and quotes that spreadsheets put round a value. */
Span unpad(Span span);

bool span_equal(Span a, Span b);
bool span_has(Span span, char byte);
bool span_starts_with(Span span, const char *prefix);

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

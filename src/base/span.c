#include "wend/base/span.h"

#include <string.h>

#include "wend/base/rng.h"

static bool is_blank(char letter) {
    return letter == ' ' || letter == '\t';
}

/* Not tolower(): names must match in the same way in every locale. */
static int fold(char letter) {
    if (letter == '_' || letter == ' ') {
        return '-';
    }
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

Span span_of(const char *text) {
    return (Span){text, strlen(text)};
}

Span span_skip(Span span, size_t count) {
    count = count < span.length ? count : span.length;
    return count == 0 ? span : (Span){span.start + count, span.length - count};
}

Span span_trim(Span span) {
    while (span.length > 0 && is_blank(span.start[0])) {
        span = span_skip(span, 1);
    }
    while (span.length > 0 && is_blank(span.start[span.length - 1])) {
        span.length--;
    }
    return span;
}

bool span_equal(Span a, Span b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.start, b.start, a.length) == 0);
}

bool span_is(Span span, const char *name) {
    for (size_t i = 0; i < span.length; i++) {
        if (name[i] == '\0' || fold(span.start[i]) != fold(name[i])) {
            return false;
        }
    }
    return name[span.length] == '\0';
}

int span_find(Span span, const char *const *names) {
    for (int i = 0; names != NULL && names[i] != NULL; i++) {
        if (span_is(span, names[i])) {
            return i;
        }
    }
    return -1;
}

Span span_cut(Span *rest, char separator) {
    Span head = {rest->start, 0};
    while (head.length < rest->length && head.start[head.length] != separator) {
        head.length++;
    }
    *rest = span_skip(*rest, head.length + 1);
    return head;
}

Span span_word(Span *rest) {
    *rest = span_trim(*rest);
    Span word = {rest->start, 0};
    while (word.length < rest->length && !is_blank(word.start[word.length])) {
        word.length++;
    }
    *rest = span_trim(span_skip(*rest, word.length));
    return word;
}

bool span_number(Span span, uint64_t limit, uint64_t *number) {
    uint64_t value = 0;
    for (size_t i = 0; i < span.length; i++) {
        uint64_t digit = (uint64_t)(span.start[i] - '0');
        if (digit > 9 || digit > limit || value > (limit - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    }
    *number = value;
    return span.length > 0;
}

bool span_int(Span span, int low, int high, int *number) {
    uint64_t value = 0;
    if (high < 0 || !span_number(span, (uint64_t)high, &value) || (int)value < low) {
        return false;
    }
    *number = (int)value;
    return true;
}

bool span_copy(Span span, char *text, size_t size) {
    if (span.length >= size) {
        return false;
    }
    if (span.length > 0) {
        memcpy(text, span.start, span.length);
    }
    text[span.length] = '\0';
    return true;
}

uint64_t span_hash(Span span) {
    uint64_t hash = span.length;
    for (size_t i = 0; i < span.length; i++) {
        hash = scramble(hash + (unsigned char)span.start[i]);
    }
    return hash;
}

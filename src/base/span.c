#include "wend/base/span.h"

#include <string.h>

#include "wend/base/rng.h"

enum { ASCII_MAX = 0x7f };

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

static bool continues_letter(char byte) {
    return ((unsigned char)byte & 0xc0U) == 0x80;
}

static Span last_letter(Span span) {
    size_t start = span.length - (span.length > 0);
    while (start > 0 && continues_letter(span.start[start])) {
        start--;
    }
    return span_skip(span, start);
}

/* Or 0, if it has none. */
static unsigned char first_byte(Span span) {
    return span.length > 0 ? (unsigned char)span.start[0] : 0;
}

int span_brief_length(Span span) {
    enum { BRIEF = 40 };
    size_t length = span.length < BRIEF ? span.length : BRIEF;
    while (length > 0 && length < span.length && continues_letter(span.start[length])) {
        length--;
    }
    return (int)length;
}

bool span_has(Span span, char byte) {
    return span.length > 0 && memchr(span.start, byte, span.length) != NULL;
}

bool span_starts_with(Span span, const char *prefix) {
    size_t length = strlen(prefix);
    return span.length >= length && (length == 0 || memcmp(span.start, prefix, length) == 0);
}

static size_t prefix_length(Span span, const char *const *prefixes) {
    while (*prefixes != NULL && !span_starts_with(span, *prefixes)) {
        prefixes++;
    }
    return *prefixes != NULL ? strlen(*prefixes) : 0;
}

size_t letter_length(Span span) {
    size_t length = span.length > 0;
    while (length < span.length && continues_letter(span.start[length])) {
        length++;
    }
    return length;
}

size_t space_length(Span span) {
    /* A byte-order mark counts too: joining two files leaves one in the middle. */
    static const char *const spaces[] = {u8"\u00a0", u8"\u3000", u8"\ufeff", u8"\u2002", u8"\u2003",
                                         u8"\u2009", u8"\u200b", u8"\u202f", NULL};
    return first_byte(span) <= ASCII_MAX ? first_byte(span) == ' ' : prefix_length(span, spaces);
}

size_t separator_length(Span span) {
    static const char *const separators[] = {u8"\uff0c", u8"\uff1b", u8"\u3001", NULL};
    unsigned char byte = first_byte(span);
    return byte <= ASCII_MAX ? byte == ',' || byte == ';' || byte == '\t'
                             : prefix_length(span, separators);
}

static inline size_t padding_length(Span span) {
    return first_byte(span) == '"' ? 1 : space_length(span) + separator_length(span);
}

static inline size_t blank_length(Span span) {
    return first_byte(span) == '\t' ? 1 : space_length(span);
}

static inline Span strip(Span span, size_t (*unwanted_length)(Span span)) {
    while (unwanted_length(span) > 0) {
        span = span_skip(span, unwanted_length(span));
    }
    for (Span last = last_letter(span); unwanted_length(last) > 0; last = last_letter(span)) {
        span.length -= last.length;
    }
    return span;
}

Span span_trim(Span span) {
    return strip(span, blank_length);
}

Span unpad(Span span) {
    return strip(span, padding_length);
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
    while (word.length < rest->length && blank_length(span_skip(*rest, word.length)) == 0) {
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

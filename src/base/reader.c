#include "wend/base/reader.h"

#include <string.h>

static bool starts_with(Span span, const char *prefix) {
    size_t length = strlen(prefix);
    return span.length >= length && memcmp(span.start, prefix, length) == 0;
}

size_t space_length(Span span) {
    if (span.length == 0 || (signed char)span.start[0] >= 0) {
        return span.length > 0 && span.start[0] == ' ';
    }
    /* A byte-order mark counts too: joining two files leaves one in the middle. */
    static const char *const spaces[] = {u8"\u00a0", u8"\u3000", u8"\ufeff"};
    for (int i = 0; i < COUNT_OF(spaces); i++) {
        if (starts_with(span, spaces[i])) {
            return strlen(spaces[i]);
        }
    }
    return 0;
}

static bool is_padding(char letter) {
    return letter == '\t' || letter == ',' || letter == ';' || letter == '"';
}

/* The bytes of the one space or padding mark that `span` starts with, or 0. */
static size_t padding_length(Span span) {
    return span.length > 0 && is_padding(span.start[0]) ? 1 : space_length(span);
}

/* The same for the end of `span`. No space is longer than three bytes. */
static size_t trailing_padding_length(Span span) {
    for (size_t size = 1; size <= 3 && size <= span.length; size++) {
        if (padding_length(span_skip(span, span.length - size)) == size) {
            return size;
        }
    }
    return 0;
}

Span unpad(Span span) {
    while (padding_length(span) > 0) {
        span = span_skip(span, padding_length(span));
    }
    while (trailing_padding_length(span) > 0) {
        span.length -= trailing_padding_length(span);
    }
    return span;
}

bool reader_open(Reader *reader, const char *source, Span text, Error *error) {
    *reader = (Reader){.source = source, .rest = text};
    if (text.length > 0 && memchr(text.start, '\0', text.length) != NULL) {
        return FAIL_AT(error, source, 1, "this is UTF-16 or not text at all; save it as UTF-8");
    }
    return true;
}

static Span cut_line(Span *rest) {
    Span line = {rest->start, 0};
    while (line.length < rest->length && line.start[line.length] != '\n' &&
           line.start[line.length] != '\r') {
        line.length++;
    }
    *rest = span_skip(*rest, line.length);
    *rest = span_skip(*rest, starts_with(*rest, "\r\n") ? 2 : 1);
    return line;
}

bool reader_next(Reader *reader, Span *line) {
    while (reader->rest.length > 0) {
        reader->raw = cut_line(&reader->rest);
        reader->line++;
        *line = unpad(reader->raw);
        bool names_separator = reader->line == 1 && span_is(*line, "sep=");
        bool ends_dos_file = span_is(*line, "\x1a");
        if (line->length > 0 && !names_separator && !ends_dos_file) {
            return true;
        }
    }
    return false;
}

bool reader_next_entry(Reader *reader, Span *line) {
    while (reader_next(reader, line)) {
        if (line->start[0] != '#') {
            return true;
        }
    }
    return false;
}

bool split_field(Span line, Span *name, Span *value) {
    Span rest = line;
    Span head = span_cut(&rest, ':');
    *name = unpad(head);
    *value = unpad(rest);
    return head.length < line.length;
}

bool is_divider(Span line) {
    return span_equal(line, span_of("---"));
}

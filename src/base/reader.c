#include "wend/base/reader.h"

#include <string.h>

static bool starts_with(Span span, const char *prefix) {
    size_t length = strlen(prefix);
    return span.length >= length && memcmp(span.start, prefix, length) == 0;
}

/* The bytes of the one of `marks` that `span` starts with, or 0. */
static size_t mark_length(Span span, const char *const *marks) {
    while (*marks != NULL && !starts_with(span, *marks)) {
        marks++;
    }
    return *marks != NULL ? strlen(*marks) : 0;
}

static bool starts_in_ascii(Span span) {
    return span.length > 0 && (unsigned char)span.start[0] < 0x80;
}

size_t space_length(Span span) {
    /* A byte-order mark counts too: joining two files leaves one in the middle. */
    static const char *const spaces[] = {u8"\u00a0", u8"\u3000", u8"\ufeff", u8"\u2002", u8"\u2003",
                                         u8"\u2009", u8"\u200b", u8"\u202f", NULL};
    return starts_in_ascii(span) ? span.start[0] == ' ' : mark_length(span, spaces);
}

size_t separator_length(Span span) {
    static const char *const separators[] = {u8"\uff0c", u8"\uff1b", u8"\u3001", NULL};
    if (starts_in_ascii(span)) {
        return span.start[0] == ',' || span.start[0] == ';' || span.start[0] == '\t';
    }
    return mark_length(span, separators);
}

size_t letter_length(Span span) {
    size_t length = span.length > 0;
    while (length < span.length && ((unsigned char)span.start[length] & 0xc0U) == 0x80) {
        length++;
    }
    return length;
}

static bool ends_word(Span rest) {
    return rest.length == 0 || space_length(rest) > 0 || separator_length(rest) > 0 ||
           strchr(")]}:|\r\n", rest.start[0]) != NULL;
}

bool cut_quoted(Span *rest, Span *inside) {
    static const char *const quotes[][2] = {
        {"\"", "\""}, {"'", "'"}, {u8"\u201c", u8"\u201d"}, {u8"\u2018", u8"\u2019"}};
    for (int i = 0; i < COUNT_OF(quotes); i++) {
        if (!starts_with(*rest, quotes[i][0])) {
            continue;
        }
        Span text = span_skip(*rest, strlen(quotes[i][0]));
        for (size_t n = 0; n < text.length && text.start[n] != '\n' && text.start[n] != '\r'; n++) {
            Span after = span_skip(text, n + strlen(quotes[i][1]));
            if (starts_with(span_skip(text, n), quotes[i][1]) && ends_word(after)) {
                *inside = (Span){text.start, n};
                *rest = after;
                return true;
            }
        }
    }
    return false;
}

/* The bytes of the one space or padding mark that `span` starts with, or 0. */
static size_t padding_length(Span span) {
    return starts_with(span, "\"") ? 1 : space_length(span) + separator_length(span);
}

/* The same for the end of `span`. No mark is longer than three bytes. */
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
        bool fences_code = starts_with(*line, "```");
        if (line->length > 0 && !fences_code && !names_separator && !ends_dos_file) {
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

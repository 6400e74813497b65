#include "wend/base/reader.h"

#include <string.h>

static bool ends_word(Span rest) {
    return rest.length == 0 || space_length(rest) > 0 || separator_length(rest) > 0 ||
           strchr(")]}:|\r\n", rest.start[0]) != NULL;
}

bool cut_quoted(Span *rest, Span *inside) {
    static const char *const quotes[][2] = {
        {"\"", "\""}, {"'", "'"}, {u8"\u201c", u8"\u201d"}, {u8"\u2018", u8"\u2019"}};
    for (int i = 0; i < COUNT_OF(quotes); i++) {
        if (!span_starts_with(*rest, quotes[i][0])) {
            continue;
        }
        Span text = span_skip(*rest, strlen(quotes[i][0]));
        for (size_t n = 0; n < text.length && text.start[n] != '\n' && text.start[n] != '\r'; n++) {
            Span after = span_skip(text, n + strlen(quotes[i][1]));
            if (span_starts_with(span_skip(text, n), quotes[i][1]) && ends_word(after)) {
                *inside = (Span){text.start, n};
                *rest = after;
                return true;
            }
        }
    }
    return false;
}

bool reader_open(Reader *reader, const char *source, Span text, Error *error) {
    *reader = (Reader){.source = source, .rest = text};
    if (span_has(text, '\0')) {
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
    *rest = span_skip(*rest, span_starts_with(*rest, "\r\n") ? 2 : 1);
    return line;
}

bool reader_next(Reader *reader, Span *line) {
    while (reader->rest.length > 0) {
        reader->raw = cut_line(&reader->rest);
        reader->line++;
        *line = unpad(reader->raw);
        bool names_separator = reader->line == 1 && span_is(*line, "sep=");
        bool ends_dos_file = span_is(*line, "\x1a");
        bool fences_code = span_starts_with(*line, "```");
        if (line->length > 0 && !fences_code && !names_separator && !ends_dos_file) {
            return true;
        }
    }
    return false;
}

bool reader_next_entry(Reader *reader, Span *line) {
    while (reader_next(reader, line)) {
        if (line->start[0] != '#' && !(reader->line == 1 && is_divider(*line))) {
            return true;
        }
    }
    return false;
}

static bool is_name_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '.';
}

/* Only straight after a name, since elsewhere a Chinese colon may be a face on a board. */
static Span cut_at_colon(Span *rest) {
    static const char colon[] = u8"\uff1a";
    Span name = {rest->start, 0};
    while (name.length < rest->length && is_name_letter(name.start[name.length])) {
        name.length++;
    }
    if (name.length < 2 || !span_starts_with(span_skip(*rest, name.length), colon)) {
        return span_cut(rest, ':');
    }
    *rest = span_skip(*rest, name.length + strlen(colon));
    return name;
}

bool split_field(Span line, Span *name, Span *value) {
    Span rest = line;
    Span head = cut_at_colon(&rest);
    *name = unpad(head);
    *value = unpad(rest);
    return head.length < line.length;
}

bool is_divider(Span line) {
    return span_equal(line, span_of("---"));
}

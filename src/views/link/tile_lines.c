#include "views/link/tile_lines.h"

#include <string.h>

#include "wend/draw/text.h"

static Span skip_spaces(Span text) {
    while (space_length(text) > 0) {
        text = span_skip(text, space_length(text));
    }
    return text;
}

static bool starts_with_any(Span text, const char *letters) {
    return text.length > 0 && strchr(letters, text.start[0]) != NULL;
}

/* What stands before the next separator, or in quotes that take up the whole column. */
static Span cut_column(Span *line) {
    Span rest = skip_spaces(*line);
    Span column;
    bool is_quoted = cut_quoted(&rest, &column) && (column.length > 0 || rest.start[-1] == '"');
    rest = skip_spaces(rest);
    if (!is_quoted || (rest.length > 0 && separator_length(rest) == 0)) {
        for (rest = *line; rest.length > 0 && separator_length(rest) == 0;) {
            rest = span_skip(rest, 1);
        }
        column = (Span){line->start, line->length - rest.length};
    }
    *line = span_skip(rest, separator_length(rest));
    return unpad(column);
}

static bool fits_two_columns(Span text) {
    return text_width(label("%.*s", SPAN_BRIEF(text)).text) <= 2;
}

static bool starts_with_digit(Span text) {
    return starts_with_any(text, "0123456789");
}

/* Drops the "- " or "12. " of a typed list. */
static Span without_bullet(Span name) {
    static const char *const bullets[] = {"-", "*", u8"\u2022", NULL};
    Span rest = name;
    Span first = span_word(&rest);
    int number = 0;
    bool is_number = first.length > 1 && strchr(".)", first.start[first.length - 1]) != NULL &&
                     span_int((Span){first.start, first.length - 1}, 0, 9999, &number);
    return rest.length > 0 && (is_number || span_find(first, bullets) >= 0) ? rest : name;
}

static TileColumns split(Span line) {
    TileColumns columns;
    do {
        columns.name = cut_column(&line);
    } while (columns.name.length == 0 && line.length > 0);
    columns.name = without_bullet(columns.name);
    columns.glyphs = cut_column(&line);
    columns.colours = cut_column(&line);
    columns.parts = unpad(line);
    return columns;
}

TileColumns tile_columns(Span line) {
    TileColumns columns = split(line);
    /* A spreadsheet quotes a whole line that was pasted into one cell. */
    TileColumns inner = split(columns.name);
    if (columns.glyphs.length == 0 && starts_with_digit(inner.colours)) {
        return inner;
    }
    /* A Chinese comma may be part of a name. */
    const char *end = columns.name.start + columns.name.length;
    if (!fits_two_columns(columns.glyphs) && (unsigned char)*end > '~' &&
        columns.colours.length == 0) {
        return (TileColumns){.name = unpad(line)};
    }
    return columns;
}

/* Skips the "names = [" or "[" before a program's list. */
static Span skip_opening(Span line) {
    Span after = line;
    Span before = span_cut(&after, '=');
    after = skip_spaces(before.length < line.length ? after : line);
    Span inside = skip_spaces(span_skip(after, 1));
    bool opens = starts_with_any(after, "[({") &&
                 (starts_with_any(inside, "'\"") || (inside.length == 0 && after.start[0] != '('));
    return opens ? inside : line;
}

static bool is_closing(Span text) {
    return starts_with_any(text, "])}") && unpad(text).length == 1;
}

bool is_list_of_names(const Reader *reader, bool is_only_line) {
    Span line = skip_spaces(reader->raw);
    Span rest = line;
    Span name;
    Reader ahead = *reader;
    bool is_last = !reader_next_entry(&ahead, &name);
    /* A lone bracket is a tile unless it stands where a list has one. */
    if (skip_opening(line).length < line.length) {
        return skip_opening(line).length > 0 ||
               (!is_last && starts_with_any(skip_spaces(ahead.raw), "'\""));
    }
    if (is_closing(line)) {
        return is_last;
    }
    TileColumns columns = split(line);
    bool is_no_tile = !fits_two_columns(columns.glyphs) ||
                      (columns.colours.length > 0 && !starts_with_digit(columns.colours));
    if (cut_quoted(&rest, &name)) {
        return is_closing(skip_spaces(rest)) || (is_no_tile && line.start[0] == '\'');
    }
    return is_no_tile && is_only_line && columns.colours.length > 0 &&
           !starts_with_digit(columns.colours);
}

Span cut_listed_name(Span *line) {
    *line = skip_opening(skip_spaces(*line));
    Span name = {0};
    while (name.length == 0 && line->length > 0 && !is_closing(*line)) {
        if (!cut_quoted(line, &name)) {
            name = cut_column(line);
        }
        *line = skip_spaces(*line);
    }
    return name;
}

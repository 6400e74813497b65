/* Rows as programs print them: "[[1, 2], [2, 1]]", "int board[][2] = {{1, 2}, {2, 1}};" and
 * their like, on any number of lines. The innermost brackets hold the rows. */
#include <string.h>

#include "base/sheet_rows.h"

typedef enum { TOKEN_END, TOKEN_OPEN, TOKEN_CLOSE, TOKEN_BREAK, TOKEN_WORD } TokenKind;

typedef struct {
    Reader reader;
    Span rest; /* of the reader's line */
    int depth;
    Span word;
    bool is_quoted;
} Scanner;

static bool starts_with_any(Span text, const char *letters) {
    return text.length > 0 && strchr(letters, text.start[0]) != NULL;
}

static bool at_gap(Span text) {
    return space_length(text) > 0 || separator_length(text) > 0;
}

/* Starts after any "board =". */
static Scanner scan_from(const Reader *reader) {
    Span after = reader->raw;
    Span before = span_cut(&after, '=');
    bool has_name = before.length < reader->raw.length && !starts_with_any(unpad(before), "([{");
    Span rest = has_name ? after : reader->raw;
    while (at_gap(rest)) {
        rest = span_skip(rest, letter_length(rest));
    }
    return (Scanner){.reader = *reader, .rest = rest};
}

/* Outside all brackets, the list goes on only if the next line opens another row. */
static bool next_line(Scanner *scanner) {
    Reader ahead = scanner->reader;
    Span line;
    if (!reader_next(&ahead, &line) || is_divider(line) ||
        (scanner->depth == 0 && !starts_with_any(line, "([{"))) {
        return false;
    }
    scanner->reader = ahead;
    scanner->rest = ahead.raw;
    return true;
}

static TokenKind next_token(Scanner *scanner) {
    Span *rest = &scanner->rest;
    while (at_gap(*rest) && rest->start[0] != ';') {
        *rest = span_skip(*rest, letter_length(*rest));
    }
    if (rest->length == 0 || span_starts_with(*rest, "//")) {
        return next_line(scanner) ? TOKEN_BREAK : TOKEN_END;
    }
    if (starts_with_any(*rest, "([{)]};")) {
        int change = starts_with_any(*rest, "([{") - starts_with_any(*rest, ")]}");
        scanner->depth += change;
        *rest = span_skip(*rest, 1);
        return change == 0 ? TOKEN_BREAK : change > 0 ? TOKEN_OPEN : TOKEN_CLOSE;
    }
    scanner->is_quoted = cut_quoted(rest, &scanner->word);
    if (!scanner->is_quoted) {
        scanner->word = (Span){rest->start, 0};
        for (; rest->length > 0 && !at_gap(*rest) && !starts_with_any(*rest, "([{)]}");
             *rest = span_skip(*rest, 1)) {
            scanner->word.length++;
        }
    }
    return TOKEN_WORD;
}

/* Skips the "np.array" of "np.array([", and stops before the first bracket. */
static bool find_first_bracket(Scanner *scanner) {
    Span rest = scanner->rest;
    while (rest.length > 0 && !at_gap(rest) && !starts_with_any(rest, "([{")) {
        rest = span_skip(rest, 1);
    }
    bool is_call = starts_with_any(rest, "(") && starts_with_any(span_skip(rest, 1), "([{");
    bool is_bare = rest.length == scanner->rest.length && rest.length > 0;
    scanner->rest = rest;
    return is_call || is_bare;
}

typedef struct {
    int rows, first_width;
    bool is_nested, is_broken;
} ListShape;

static ListShape measure(Scanner scanner) {
    ListShape shape = {0};
    int width = -1; /* outside a row */
    for (TokenKind kind; !shape.is_broken && (kind = next_token(&scanner)) != TOKEN_END;) {
        if (kind == TOKEN_OPEN) {
            shape.is_nested |= width == 0 && shape.rows == 0;
            width = 0;
        } else if (kind == TOKEN_CLOSE) {
            shape.first_width = shape.rows == 0 ? width : shape.first_width;
            shape.rows += width >= 0;
            width = -1;
        } else if (kind == TOKEN_WORD && width >= 0) {
            width++;
        }
        shape.is_broken = scanner.depth < 0;
    }
    shape.is_broken |= scanner.depth != 0;
    return shape;
}

/* Brackets can be faces too, as in "() [a] [a] ()" and "( ) ) (". */
bool list_starts(const Reader *reader) {
    Scanner scanner = scan_from(reader);
    if (!find_first_bracket(&scanner)) {
        return false;
    }
    ListShape shape = measure(scanner);
    bool opens_a_word = !at_gap(span_skip(scanner.rest, 1)) || scanner.rest.length == 1;
    return (shape.first_width > 1 || (shape.first_width == 1 && shape.is_nested)) &&
           (!shape.is_broken || opens_a_word);
}

/* In a picture, a string of several letters is a whole row. */
static bool add_letters(Rows *rows, Span word, int line) {
    bool is_row = letter_length(word) < word.length;
    for (; word.length > 0; word = span_skip(word, letter_length(word))) {
        Span letter = {word.start, letter_length(word)};
        if (!rows_add_cell(rows, space_length(word) > 0 ? span_of(".") : letter, line)) {
            return false;
        }
    }
    return !is_row || rows_end_row(rows, line);
}

static bool add_word(Rows *rows, const Scanner *scanner) {
    const Reader *reader = &scanner->reader;
    Span word = scanner->word;
    if (span_is(word, "...")) {
        return READER_FAIL(reader, rows->error, "'...' stands for cells that were left out");
    }
    if (!scanner->is_quoted && span_has(word, ':')) {
        return READER_FAIL(reader, rows->error, "keep only the list of rows, without any names");
    }
    if (rows->style == CELLS_ARE_LETTERS && word.length > 0) {
        return add_letters(rows, word, reader->line);
    }
    return span_trim(word).length > 0 ? rows_add_cell(rows, word, reader->line)
                                      : rows_fail_blank(rows, reader->line);
}

bool list_read(Reader *reader, Rows *rows) {
    Scanner scanner = scan_from(reader);
    find_first_bracket(&scanner);
    ListShape shape = measure(scanner);
    if (shape.is_broken) {
        return READER_FAIL(reader, rows->error, "the brackets of this list do not pair off");
    }
    bool in_row = false;
    bool good = true;
    int line = reader->line; /* of the last word */
    for (TokenKind kind; good && (kind = next_token(&scanner)) != TOKEN_END;) {
        if (kind == TOKEN_WORD && in_row) {
            line = scanner.reader.line;
            good = add_word(rows, &scanner);
        } else if (kind == TOKEN_WORD) {
            /* Only numpy's "dtype=int8" may stand there. */
            good = span_has(scanner.word, '=') ||
                   READER_FAIL(&scanner.reader, rows->error, "'%.*s' stands outside the rows",
                               SPAN_BRIEF(scanner.word));
        } else if (kind == TOKEN_OPEN && rows->width > 0) {
            good = READER_FAIL(&scanner.reader, rows->error, "a row may hold no brackets");
        } else if (kind != TOKEN_BREAK || shape.rows == 1) {
            /* In a list that is not nested, lines and semicolons part the rows. */
            in_row = kind == TOKEN_BREAK ? in_row : kind == TOKEN_OPEN;
            good = rows_end_row(rows, line);
        }
    }
    rows->sheet->is_flat_list = shape.rows == 1 && scanner.is_quoted;
    rows->is_whole = true;
    *reader = scanner.reader;
    return good;
}

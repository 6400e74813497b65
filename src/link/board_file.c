#include "wend/link/board_file.h"

#include <stdio.h>
#include <string.h>

#include "wend/link/notation.h"

const char *empty_word(const Options *options) {
    const OptionValue *value = &options->values[LINK_EMPTY];
    return value->word == NO_WORD ? value->text : ".";
}

/* Whether the tiles from `corner` on, downwards and to the right, pair off. */
static bool pairs_off_from(const Board *board, Point corner) {
    bool odd[BOARD_CELLS_MAX + 1] = {false};
    int odd_faces = 0;
    int tiles = 0;
    for (int i = 0; i < board_area(board); i++) {
        Point at = board_point(board, i);
        Tile tile = board->cells[i];
        if (is_tile(tile) && at.x >= corner.x && at.y >= corner.y) {
            odd[tile.face] = !odd[tile.face];
            odd_faces += odd[tile.face] ? 1 : -1;
            tiles++;
        }
    }
    return odd_faces == 0 && tiles > 0;
}

static int letter_count(Span word) {
    int count = 0;
    for (; word.length > 0; word = span_skip(word, letter_length(word))) {
        count++;
    }
    return count;
}

/* A column of "0110" and "1001" is more likely four columns. */
static bool lacks_separators(const Sheet *sheet) {
    int letters = letter_count(sheet->cells[0][0]);
    bool lacks = letters > 1 && (sheet->size.width == 1 || sheet->is_flat_list);
    for (int i = 1; lacks && i < sheet->size.width * sheet->size.height; i++) {
        lacks = letter_count(sheet_word(sheet, i)) == letters;
    }
    return lacks;
}

/* Whether two numbers could be the size of the rows below them, in either order. */
static bool is_size_of_rest(int first, int second, Size size) {
    return size.width == 2 && size.height > 2 && min_int(first, second) == 2 &&
           max_int(first, second) == size.height - 1;
}

static bool starts_with_size(const Sheet *sheet, const Board *board) {
    int first = 0;
    int second = 0;
    return sheet->size.width == 2 && span_int(sheet->cells[0][0], 0, SHEET_SIDE_MAX, &first) &&
           span_int(sheet->cells[0][1], 0, SHEET_SIDE_MAX, &second) &&
           is_size_of_rest(first, second, sheet->size) &&
           (first == second || !pairs_off_from(board, (Point){0, 0}));
}

/* "3" after "2", or "c" after "b". */
static bool follows(Span word, Span before) {
    int number = 0;
    if (span_int(before, 0, SHEET_SIDE_MAX, &number)) {
        return span_int(word, number + 1, number + 1, &number);
    }
    return word.length == before.length && word.length > 0 &&
           memcmp(word.start, before.start, word.length - 1) == 0 &&
           word.start[word.length - 1] == before.start[word.length - 1] + 1;
}

/* Whether the first row or column counts up, after a corner that may hold anything. */
static bool counts_up(const Sheet *sheet, int count, int step) {
    bool does = count > 2;
    for (int i = 2; does && i < count; i++) {
        does = follows(sheet_word(sheet, i * step), sheet_word(sheet, (i - 1) * step));
    }
    return does;
}

static bool has_headings(const Sheet *sheet, const Board *board) {
    bool above = counts_up(sheet, sheet->size.width, 1);
    bool beside = counts_up(sheet, sheet->size.height, sheet->size.width);
    return (above || beside) && !pairs_off_from(board, (Point){0, 0}) &&
           ((above && pairs_off_from(board, (Point){0, 1})) ||
            (beside && pairs_off_from(board, (Point){1, 0})) ||
            (above && beside && pairs_off_from(board, (Point){1, 1})));
}

/* "1 2; 2 1" or "1 2 / 2 1" */
static bool has_rows_on_one_line(const Sheet *sheet) {
    int breaks = 0;
    for (int x = 1; x < sheet->size.width && sheet->size.height == 1; x++) {
        Span before = sheet->cells[0][x - 1];
        const char *gap = before.start + before.length;
        breaks += memchr(gap, ';', (size_t)(sheet->cells[0][x].start - gap)) != NULL ||
                  (x > 1 && span_is(before, "/"));
    }
    return breaks > 0 && breaks < sheet->size.width - 1;
}

static bool states_its_size(const Sheet *sheet, const char *size) {
    for (int i = 0; i < sheet->field_count; i++) {
        if (span_is(sheet->fields[i].name, "size") && span_is(sheet->fields[i].value, size)) {
            return true;
        }
    }
    return false;
}

static bool check_shape(const Sheet *sheet, const Board *board, Error *error) {
    const char *doubt = NULL;
    if (lacks_separators(sheet)) {
        doubt = N_("cells need separators, such as spaces or commas");
    } else if (starts_with_size(sheet, board)) {
        doubt = N_("the first line may be a size, which must be removed");
    } else if (has_headings(sheet, board)) {
        doubt = N_("the first row or column may be headings, which must be removed");
    } else if (has_rows_on_one_line(sheet)) {
        doubt = N_("each row needs a line of its own");
    } else {
        return true;
    }
    char size[32];
    snprintf(size, sizeof size, "%dx%d", sheet->size.width, sheet->size.height);
    return states_its_size(sheet, size) ||
           FAIL_AT(error, sheet->source, sheet->lines[0],
                   "%s; if the board is right as it is, add the line 'size: %s'",
                   error_phrase(error, doubt), size);
}

/* Whether the faces are a whole deal that is numbered from 0: as many of each, and none missing. */
static bool is_numbered_from_zero(const Sheet *sheet, const Board *board) {
    enum { FACES_MIN = 4 }; /* fewer could be so by chance */
    int counts[BOARD_CELLS_MAX] = {0};
    int faces = board_highest_face(board);
    for (int i = 0; i < board_area(board); i++) {
        int number = 0;
        if (is_tile(board->cells[i])) {
            if (!span_int(sheet_word(sheet, i), 0, faces - 1, &number)) {
                return false;
            }
            counts[number]++;
        }
    }
    for (int i = 1; i < faces; i++) {
        if (counts[i] != counts[0]) {
            return false;
        }
    }
    return faces >= FACES_MIN;
}

static bool is_punctuation(Span word) {
    return word.length > 0 && strchr("!$%&*+-/<=>?@\\^_`~|()[]{}.#", word.start[0]) != NULL &&
           (word.length == 1 || word.start[1] == word.start[0]);
}

/* A board with no '.' may have another way to write an empty cell. */
static bool check_empty_cells(const Sheet *sheet, const Board *board, Error *error) {
    static const char *const usual[] = {
        "0",   "00", "0.",    "0.0", "-1", "-1.", "-1.0",     "none",     "null",     "nil",
        "nan", "na", "empty", "-",   "--", "..",  u8"\u00b7", u8"\u3002", u8"\uff0e", NULL};
    int suspect = -1;
    bool has_symbols = false;
    for (int i = 0; i < board_area(board); i++) {
        Span word = sheet_word(sheet, i);
        if (board->cells[i].face == EMPTY) {
            return true;
        }
        if (span_find(word, usual) < 0) {
            has_symbols |= is_tile(board->cells[i]) && is_punctuation(word);
        } else if (suspect < 0) {
            suspect = i;
        }
    }
    if (suspect < 0 || is_numbered_from_zero(sheet, board)) {
        return true;
    }
    Span word = sheet_word(sheet, suspect);
    return (has_symbols && is_punctuation(word)) ||
           FAIL_AT(error, sheet->source, sheet->lines[board_point(board, suspect).y],
                   "'%.*s' may be an empty cell: if it is, give --empty %.*s, and if it is a face, "
                   "--empty .",
                   SPAN_BRIEF(word), SPAN_BRIEF(word));
}

bool board_file_read(const Sheet *sheet, const Options *options, Board *board, Error *error) {
    board_from_sheet(sheet, span_of(empty_word(options)), board);
    return sheet->size.height == 0 ||
           (check_shape(sheet, board, error) && (options->values[LINK_EMPTY].word == NO_WORD ||
                                                 check_empty_cells(sheet, board, error)));
}

void board_file_write(const Board *board, Buffer *out) {
    if (board_area(board) > 1 && board->cells[0].face == board->cells[1].face &&
        is_size_of_rest(board->cells[0].face, board->cells[1].face, board->size)) {
        buffer_printf(out, "size: %dx%d\n", board->size.width, board->size.height);
    }
    board_write(board, out);
}

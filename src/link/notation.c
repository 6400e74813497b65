#include "wend/link/notation.h"

#include <stdio.h>
#include <string.h>

static const char COLUMNS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

char column_letter(int x) {
    return COLUMNS[x];
}

Notation cell_name(Point at) {
    Notation name;
    snprintf(name.text, sizeof name.text, "%d%c", at.y + 1, column_letter(at.x));
    return name;
}

bool cell_parse(Span text, Point *at) {
    if (text.length < 2) {
        return false;
    }
    text.length--;
    const char *column = memchr(COLUMNS, text.start[text.length], BOARD_WIDTH_MAX);
    int row = 0;
    if (column == NULL || !span_int(text, 1, 999, &row)) {
        return false;
    }
    *at = (Point){(int)(column - COLUMNS), row - 1};
    return true;
}

Notation pair_name(Pair pair) {
    Notation name;
    snprintf(name.text, sizeof name.text, "%.8s-%.8s", cell_name(pair.from).text,
             cell_name(pair.to).text);
    return name;
}

bool pair_parse(Span text, Pair *pair) {
    Span first = span_cut(&text, '-');
    return cell_parse(first, &pair->from) && cell_parse(text, &pair->to);
}

Span sheet_word(const Sheet *sheet, int index) {
    return sheet->cells[index / sheet->size.width][index % sheet->size.width];
}

void board_from_sheet(const Sheet *sheet, Span empty, Board *board) {
    enum { SLOTS = 2048 }; /* an open hash table, always larger than the board */
    uint16_t faces[SLOTS] = {0};
    Span names[BOARD_CELLS_MAX + 1];
    uint16_t face_count = 0;
    board->size = sheet->size;
    for (int i = 0; i < board_area(board); i++) {
        Span word = sheet_word(sheet, i);
        bool is_empty = span_is(word, ".") || span_equal(word, empty);
        if (is_empty || span_is(word, "#")) {
            board->cells[i] = (Tile){is_empty ? EMPTY : STONE, 0};
            continue;
        }
        size_t slot = span_hash(word) % SLOTS;
        while (faces[slot] != 0 && !span_equal(names[faces[slot]], word)) {
            slot = (slot + 1) % SLOTS;
        }
        if (faces[slot] == 0) {
            faces[slot] = ++face_count;
            names[face_count] = word;
        }
        board->cells[i] = (Tile){faces[slot], 0};
    }
}

bool board_check_pairs(const Sheet *sheet, const Board *board, Error *error) {
    uint16_t counts[BOARD_CELLS_MAX + 1] = {0};
    for (int i = 0; i < board_area(board); i++) {
        if (is_tile(board->cells[i])) {
            counts[board->cells[i].face]++;
        }
    }
    for (int i = 0; i < board_area(board); i++) {
        Tile tile = board->cells[i];
        if (is_tile(tile) && counts[tile.face] % 2 != 0) {
            Span word = sheet_word(sheet, i);
            return FAIL_AT(error, sheet->source, sheet->lines[board_point(board, i).y],
                           "face '%.*s' has an odd count (%d), so it cannot pair off",
                           SPAN_BRIEF(word), counts[tile.face]);
        }
    }
    return true;
}

void board_write(const Board *board, Buffer *out) {
    int digits = snprintf(NULL, 0, "%d", board_highest_face(board));
    for (int i = 0; i < board_area(board); i++) {
        Tile tile = board->cells[i];
        char end = (i + 1) % board->size.width == 0 ? '\n' : ' ';
        if (is_tile(tile)) {
            buffer_printf(out, "%*d%c", digits, tile.face, end);
        } else {
            buffer_printf(out, "%*c%c", digits, tile.face == STONE ? '#' : '.', end);
        }
    }
}

bool layout_read(const char *source, Span text, Board *board, Error *error) {
    Sheet sheet;
    if (!sheet_read_picture(source, text, BOARD_LIMIT, &sheet, error)) {
        return false;
    }
    board->size = sheet.size;
    for (int i = 0; i < board_area(board); i++) {
        Span cell = sheet_word(&sheet, i);
        if (span_is(cell, "o") || span_is(cell, "x")) {
            board->cells[i] = (Tile){1, 0};
        } else if (span_is(cell, ".") || span_is(cell, "#")) {
            board->cells[i] = (Tile){cell.start[0] == '.' ? EMPTY : STONE, 0};
        } else {
            return FAIL_AT(error, source, sheet.lines[board_point(board, i).y],
                           "'%.*s' is no cell of a layout; use 'o' for a tile, '#' for a stone and "
                           "'.' for a gap",
                           SPAN_BRIEF(cell));
        }
    }
    int tiles = board_tile_count(board);
    if (tiles == 0 || tiles % 2 != 0) {
        return FAIL_AT(error, source, sheet.lines[sheet.size.height - 1],
                       "the layout has %d tiles, but needs an even number from 2", tiles);
    }
    return true;
}

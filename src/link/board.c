#include "wend/link/board.h"

#include "wend/link/shift.h"

int board_tile_count(const Board *board) {
    int count = 0;
    for (int i = 0; i < board_area(board); i++) {
        count += is_tile(board->cells[i]);
    }
    return count;
}

int board_highest_face(const Board *board) {
    int highest = 0;
    for (int i = 0; i < board_area(board); i++) {
        highest = max_int(highest, is_tile(board->cells[i]) ? board->cells[i].face : 0);
    }
    return highest;
}

void board_take(Board *board, Pair pair, Shift shift) {
    board->cells[board_index(board, pair.from)] = (Tile){EMPTY, 0};
    board->cells[board_index(board, pair.to)] = (Tile){EMPTY, 0};
    shift_board(board, shift);
}

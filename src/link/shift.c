#include "wend/link/shift.h"

/* Slides the tiles of `count` cells, `stride` apart, towards the first. Stones stop them. */
static void pack(Tile *first, int stride, int count) {
    int settled = 0;
    for (int i = 0; i < count; i++) {
        Tile tile = first[i * stride];
        if (tile.face == STONE) {
            settled = i + 1;
        } else if (tile.face != EMPTY) {
            first[i * stride] = (Tile){EMPTY, 0};
            first[settled++ * stride] = tile;
        }
    }
}

/* Slides the tiles of the rectangle from `low` up to, but not including, `high`. */
static void slide(Board *board, Point low, Point high, Direction direction) {
    bool vertical = direction == UP || direction == DOWN;
    int lines = vertical ? high.x - low.x : high.y - low.y;
    int count = vertical ? high.y - low.y : high.x - low.x;
    int along = vertical ? board->size.width : 1;
    int across = vertical ? 1 : board->size.width;
    for (int line = 0; line < lines && count > 0; line++) {
        Tile *start = &board->cells[board_index(board, low) + line * across];
        if (direction == UP || direction == LEFT) {
            pack(start, along, count);
        } else {
            pack(start + (count - 1) * along, -along, count);
        }
    }
}

static void slide_top_and_bottom(Board *board, Direction top, Direction bottom) {
    Size size = board->size;
    slide(board, (Point){0, 0}, (Point){size.width, size.height / 2}, top);
    slide(board, (Point){0, size.height / 2}, (Point){size.width, size.height}, bottom);
}

static void slide_left_and_right(Board *board, Direction left, Direction right) {
    Size size = board->size;
    slide(board, (Point){0, 0}, (Point){size.width / 2, size.height}, left);
    slide(board, (Point){size.width / 2, 0}, (Point){size.width, size.height}, right);
}

void shift_board(Board *board, Shift shift) {
    switch (shift) {
    case SHIFT_DOWN:
        slide_left_and_right(board, DOWN, DOWN);
        break;
    case SHIFT_UP:
        slide_left_and_right(board, UP, UP);
        break;
    case SHIFT_LEFT:
        slide_top_and_bottom(board, LEFT, LEFT);
        break;
    case SHIFT_RIGHT:
        slide_top_and_bottom(board, RIGHT, RIGHT);
        break;
    case SHIFT_PART_ROWS:
        slide_top_and_bottom(board, UP, DOWN);
        break;
    case SHIFT_MEET_ROWS:
        slide_top_and_bottom(board, DOWN, UP);
        break;
    case SHIFT_PART_COLUMNS:
        slide_left_and_right(board, LEFT, RIGHT);
        break;
    case SHIFT_MEET_COLUMNS:
        slide_left_and_right(board, RIGHT, LEFT);
        break;
    case SHIFT_SHEAR_COLUMNS:
        slide_left_and_right(board, DOWN, UP);
        break;
    case SHIFT_SHEAR_ROWS:
        slide_top_and_bottom(board, LEFT, RIGHT);
        break;
    case SHIFT_EXPLODE:
        shift_board(board, SHIFT_PART_COLUMNS);
        shift_board(board, SHIFT_PART_ROWS);
        break;
    case SHIFT_IMPLODE:
        shift_board(board, SHIFT_MEET_COLUMNS);
        shift_board(board, SHIFT_MEET_ROWS);
        break;
    case SHIFT_NONE:
    case SHIFT_COUNT:
        break;
    }
}

#include "wend/link/shift.h"

static const ShiftRecipe RECIPES[SHIFT_COUNT] = {
    [SHIFT_DOWN] = {1, {{LEFT_AND_RIGHT, DOWN, DOWN}}},
    [SHIFT_UP] = {1, {{LEFT_AND_RIGHT, UP, UP}}},
    [SHIFT_LEFT] = {1, {{TOP_AND_BOTTOM, LEFT, LEFT}}},
    [SHIFT_RIGHT] = {1, {{TOP_AND_BOTTOM, RIGHT, RIGHT}}},
    [SHIFT_PART_ROWS] = {1, {{TOP_AND_BOTTOM, UP, DOWN}}},
    [SHIFT_MEET_ROWS] = {1, {{TOP_AND_BOTTOM, DOWN, UP}}},
    [SHIFT_PART_COLUMNS] = {1, {{LEFT_AND_RIGHT, LEFT, RIGHT}}},
    [SHIFT_MEET_COLUMNS] = {1, {{LEFT_AND_RIGHT, RIGHT, LEFT}}},
    [SHIFT_SHEAR_COLUMNS] = {1, {{LEFT_AND_RIGHT, DOWN, UP}}},
    [SHIFT_SHEAR_ROWS] = {1, {{TOP_AND_BOTTOM, LEFT, RIGHT}}},
    [SHIFT_EXPLODE] = {2, {{LEFT_AND_RIGHT, LEFT, RIGHT}, {TOP_AND_BOTTOM, UP, DOWN}}},
    [SHIFT_IMPLODE] = {2, {{LEFT_AND_RIGHT, RIGHT, LEFT}, {TOP_AND_BOTTOM, DOWN, UP}}},
};

const ShiftRecipe *shift_recipe(Shift shift) {
    return &RECIPES[shift];
}

/* The top left corner of the second half. */
static Point second_half(Sweep sweep, Size size) {
    return sweep.halves == TOP_AND_BOTTOM ? (Point){0, size.height / 2}
                                          : (Point){size.width / 2, 0};
}

Direction sweep_heading(Sweep sweep, Size size, Point at) {
    Point corner = second_half(sweep, size);
    return at.x >= corner.x && at.y >= corner.y ? sweep.second : sweep.first;
}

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

void shift_board(Board *board, Shift shift) {
    const ShiftRecipe *recipe = shift_recipe(shift);
    Point end = {board->size.width, board->size.height};
    for (int i = 0; i < recipe->count; i++) {
        Sweep sweep = recipe->sweeps[i];
        Point middle = second_half(sweep, board->size);
        Point first_end =
            sweep.halves == TOP_AND_BOTTOM ? (Point){end.x, middle.y} : (Point){middle.x, end.y};
        slide(board, (Point){0, 0}, first_end, sweep.first);
        slide(board, middle, end, sweep.second);
    }
}

/* A Link board: tiles, stones and empty cells, and the rules that it is played under. */
#ifndef WEND_LINK_BOARD_H
#define WEND_LINK_BOARD_H

#include "wend/base/grid.h"

enum {
    BOARD_WIDTH_MAX = 52,
    BOARD_HEIGHT_MAX = 32,
    BOARD_CELLS_MAX = BOARD_WIDTH_MAX * BOARD_HEIGHT_MAX,
    BOARD_PAIRS_MAX = BOARD_CELLS_MAX / 2,
};

/* Faces run from 1 to BOARD_PAIRS_MAX; on a board read from a file, to BOARD_CELLS_MAX. */
enum { EMPTY = 0, STONE = UINT16_MAX };

typedef struct {
    uint16_t face;
    /* The move, from 1, that takes this tile in the dealer's own solution, or 0. It travels with
     * the tile, so hints have a guide on boards too large to search. */
    uint16_t plan;
} Tile;

typedef struct {
    Size size;
    Tile cells[BOARD_CELLS_MAX]; /* row by row with no gaps, so a small board uses only the start */
} Board;

typedef struct {
    Point from, to;
} Pair;

typedef enum {
    SHIFT_NONE,
    SHIFT_DOWN,
    SHIFT_UP,
    SHIFT_LEFT,
    SHIFT_RIGHT,
    SHIFT_PART_ROWS,
    SHIFT_MEET_ROWS,
    SHIFT_PART_COLUMNS,
    SHIFT_MEET_COLUMNS,
    SHIFT_SHEAR_COLUMNS,
    SHIFT_SHEAR_ROWS,
    SHIFT_EXPLODE,
    SHIFT_IMPLODE,
    SHIFT_COUNT,
} Shift;

/* More turns than any route can make. */
enum { TURNS_ANY = 2 * BOARD_CELLS_MAX };

typedef struct {
    int turns;
    bool open_border; /* routes may use a ring of empty cells round the board */
    Shift shift;
} LinkRules;

static inline bool is_tile(Tile tile) {
    return tile.face != EMPTY && tile.face != STONE;
}

static inline int board_area(const Board *board) {
    return board->size.width * board->size.height;
}

static inline int board_index(const Board *board, Point at) {
    return at.y * board->size.width + at.x;
}

static inline Point board_point(const Board *board, int index) {
    return (Point){index % board->size.width, index / board->size.width};
}

static inline Tile board_at(const Board *board, Point at) {
    return board->cells[board_index(board, at)];
}

/* Whether a route may pass through a cell of the board, or of the ring round it. */
static inline bool board_is_open(const Board *board, const LinkRules *rules, Point at) {
    return size_contains(board->size, at) ? board_at(board, at).face == EMPTY : rules->open_border;
}

int board_tile_count(const Board *board);
int board_highest_face(const Board *board);

/* Removes a pair, without judging it, and shifts what is left. */
void board_take(Board *board, Pair pair, Shift shift);

#endif

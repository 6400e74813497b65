/* Which cells a route can join, from the empty cells as bit rows and bit columns. This is the
 * dealer's and the solver's fast stand-in for route_find, and is tested against it. */
#ifndef WEND_LINK_SOLVER_BITBOARD_H
#define WEND_LINK_SOLVER_BITBOARD_H

#include "wend/base/bits.h"
#include "wend/link/board.h"

/* Round the board lie the ring, and then a wall that ends every run of empty cells. */
enum {
    BITBOARD_MARGIN = 2,
    BITBOARD_ROWS = BOARD_HEIGHT_MAX + 2 * BITBOARD_MARGIN,
    BITBOARD_COLUMNS = BOARD_WIDTH_MAX + 2 * BITBOARD_MARGIN,
    SPOT_STRIDE = 64,
    SPOTS = BITBOARD_ROWS * SPOT_STRIDE,
    NO_SPOT = 0,
};

/* A cell as one number, margin included. */
typedef uint16_t Spot;

typedef struct {
    uint64_t rows[BITBOARD_ROWS];
} SpotSet;

typedef struct {
    int turns;
    int height; /* the rows in use, up to the lower wall */
    SpotSet open;
    uint64_t open_columns[BITBOARD_COLUMNS];
    Spot reach_origin; /* `reach` is kept until a cell changes */
    SpotSet reach;
    int64_t work; /* effort so far, in units of about one Sightlines; budgets are set in these */
} Bitboard;

static inline Spot spot_at(int x, int y) {
    return (Spot)(y * SPOT_STRIDE + x);
}

static inline int spot_x(Spot spot) {
    return spot % SPOT_STRIDE;
}

static inline int spot_y(Spot spot) {
    return spot / SPOT_STRIDE;
}

static inline Spot spot_of(Point at) {
    return spot_at(at.x + BITBOARD_MARGIN, at.y + BITBOARD_MARGIN);
}

static inline Point spot_point(Spot spot) {
    return (Point){spot_x(spot) - BITBOARD_MARGIN, spot_y(spot) - BITBOARD_MARGIN};
}

static inline bool spots_have(const SpotSet *set, Spot spot) {
    return (set->rows[spot_y(spot)] & bit(spot_x(spot))) != 0;
}

static inline void spots_flip(SpotSet *set, Spot spot) {
    set->rows[spot_y(spot)] ^= bit(spot_x(spot));
}

/* Bit `index` and the set bits that adjoin it. Some lower bit must be clear. */
static inline uint64_t run_through(uint64_t line, int index) {
    uint64_t start = bit(highest_bit(~line & (bit(index) - 1)) + 1);
    line |= bit(index);
    return line & ~(line + start);
}

void bitboard_init(Bitboard *bitboard, const Board *board, const LinkRules *rules);

/* Empties a full cell, or fills an empty one. */
static inline void bitboard_flip(Bitboard *bitboard, Spot spot) {
    spots_flip(&bitboard->open, spot);
    bitboard->open_columns[spot_x(spot)] ^= bit(spot_y(spot));
    bitboard->reach_origin = NO_SPOT;
}

/* The cells of row `y` that have an empty neighbour. */
static inline uint64_t bitboard_exposed(const Bitboard *bitboard, int y) {
    const uint64_t *open = bitboard->open.rows;
    return open[y - 1] | open[y + 1] | open[y] << 1 | open[y] >> 1;
}

/* Every other cell, full or empty, at which a route from `origin` can end. */
const SpotSet *bitboard_reach(Bitboard *bitboard, Spot origin);

/* The slow part of bitboard_joins, for routes of more than two turns. */
bool bitboard_winds(Bitboard *bitboard, Spot from, Spot to);

/* A cell, with the stretches of its row and its column that it looks along. */
typedef struct {
    Spot spot;
    uint64_t row, column;
} Sightlines;

static inline Sightlines bitboard_sightlines(const Bitboard *bitboard, Spot spot) {
    return (Sightlines){spot, run_through(bitboard->open.rows[spot_y(spot)], spot_x(spot)),
                        run_through(bitboard->open_columns[spot_x(spot)], spot_y(spot))};
}

/* Whether one of `crossings` is open on every line between lines `a` and `b`. */
static inline bool crosses(const uint64_t *lines, uint64_t crossings, int a, int b) {
    for (int line = min_int(a, b) + 1; crossings != 0 && line < max_int(a, b); line++) {
        crossings &= lines[line];
    }
    return crossings != 0;
}

/* Where a route may cross between the lines of two cells that lie at `a` and `b` along them. */
static inline uint64_t crossings_within(int turns, int a, int b) {
    if (turns >= 2) {
        return UINT64_MAX;
    }
    return turns == 1 ? bit(a) | bit(b) : bit(a) & bit(b);
}

/* Whether a route joins two cells, whatever they hold. One of up to two turns runs along the row
 * of one cell, straight across, and along the row of the other; or the same with columns. */
static inline bool bitboard_joins(Bitboard *bitboard, Sightlines from, Sightlines to) {
    Point a = {spot_x(from.spot), spot_y(from.spot)};
    Point b = {spot_x(to.spot), spot_y(to.spot)};
    uint64_t columns = from.row & to.row & crossings_within(bitboard->turns, a.x, b.x);
    uint64_t rows = from.column & to.column & crossings_within(bitboard->turns, a.y, b.y);
    return crosses(bitboard->open.rows, columns, a.y, b.y) ||
           crosses(bitboard->open_columns, rows, a.x, b.x) ||
           (bitboard->turns > 2 && bitboard_winds(bitboard, from.spot, to.spot));
}

static inline bool bitboard_links(Bitboard *bitboard, Spot from, Spot to) {
    bitboard->work += 2;
    return bitboard_joins(bitboard, bitboard_sightlines(bitboard, from),
                          bitboard_sightlines(bitboard, to));
}

#endif

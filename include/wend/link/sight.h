/* Which cells a route can join, from the empty cells as bit rows and bit columns. This is the
 * dealer's and the solver's fast stand-in for route_find, and is tested against it. */
#ifndef WEND_LINK_SIGHT_H
#define WEND_LINK_SIGHT_H

#include "wend/base/bits.h"
#include "wend/link/board.h"

/* Round the board lie the ring, and then a wall that ends every run of empty cells. */
enum {
    SIGHT_MARGIN = 2,
    SIGHT_ROWS = BOARD_HEIGHT_MAX + 2 * SIGHT_MARGIN,
    SIGHT_COLUMNS = BOARD_WIDTH_MAX + 2 * SIGHT_MARGIN,
    SPOT_STRIDE = 64,
    SPOTS = SIGHT_ROWS * SPOT_STRIDE,
    NO_SPOT = 0,
};

/* A cell as one number, margin included. */
typedef uint16_t Spot;

typedef struct {
    uint64_t rows[SIGHT_ROWS];
} SpotSet;

typedef struct {
    int turns;
    int height; /* the rows in use, up to the lower wall */
    SpotSet open;
    uint64_t open_columns[SIGHT_COLUMNS];
    Spot reach_origin; /* `reach` is kept until a cell changes */
    SpotSet reach;
    int64_t work; /* effort so far, in units of about one View; budgets are set in these */
} Sight;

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
    return spot_at(at.x + SIGHT_MARGIN, at.y + SIGHT_MARGIN);
}

static inline Point spot_point(Spot spot) {
    return (Point){spot_x(spot) - SIGHT_MARGIN, spot_y(spot) - SIGHT_MARGIN};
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

void sight_init(Sight *sight, const Board *board, const LinkRules *rules);

/* Empties a full cell, or fills an empty one. */
static inline void sight_flip(Sight *sight, Spot spot) {
    spots_flip(&sight->open, spot);
    sight->open_columns[spot_x(spot)] ^= bit(spot_y(spot));
    sight->reach_origin = NO_SPOT;
}

/* The cells of row `y` that have an empty neighbour. */
static inline uint64_t sight_exposed(const Sight *sight, int y) {
    const uint64_t *open = sight->open.rows;
    return open[y - 1] | open[y + 1] | open[y] << 1 | open[y] >> 1;
}

/* Every other cell, full or empty, at which a route from `origin` can end. */
const SpotSet *sight_reach(Sight *sight, Spot origin);

/* The slow part of sight_joins, for routes of more than two turns. */
bool sight_winds(Sight *sight, Spot from, Spot to);

/* A cell, with the stretches of its row and its column that it looks along. */
typedef struct {
    Spot spot;
    uint64_t row, column;
} View;

static inline View sight_view(const Sight *sight, Spot spot) {
    return (View){spot, run_through(sight->open.rows[spot_y(spot)], spot_x(spot)),
                  run_through(sight->open_columns[spot_x(spot)], spot_y(spot))};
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
static inline bool sight_joins(Sight *sight, View from, View to) {
    Point a = {spot_x(from.spot), spot_y(from.spot)};
    Point b = {spot_x(to.spot), spot_y(to.spot)};
    uint64_t columns = from.row & to.row & crossings_within(sight->turns, a.x, b.x);
    uint64_t rows = from.column & to.column & crossings_within(sight->turns, a.y, b.y);
    return crosses(sight->open.rows, columns, a.y, b.y) ||
           crosses(sight->open_columns, rows, a.x, b.x) ||
           (sight->turns > 2 && sight_winds(sight, from.spot, to.spot));
}

static inline bool sight_links(Sight *sight, Spot from, Spot to) {
    sight->work += 2;
    return sight_joins(sight, sight_view(sight, from), sight_view(sight, to));
}

#endif

/* A board in the form that searches need: moves are made and unmade in place, and only the tiles
 * that slide cost anything. Tiles are numbered from 0, face by face, and keep their numbers.
 *
 * The dealer's budgets are counted in the work that these functions add up, so to count it
 * otherwise changes the board that a seed deals. */
#ifndef WEND_LINK_SOLVER_POSITION_H
#define WEND_LINK_SOLVER_POSITION_H

#include "link/solver/bitboard.h"
#include "wend/base/rng.h"
#include "wend/link/shift.h"

typedef uint16_t TileId;

typedef struct {
    TileId a, b;
} Move;

/* The tiles of one face have the numbers from `first` up to, but not including, `end`. */
typedef struct {
    TileId first, end;
    uint16_t left;
} Family;

/* For one sweep, the cells of each line from which a tile may step to a lower or a higher bit. */
typedef struct {
    bool vertical;
    int lines;
    uint64_t lower[BITBOARD_COLUMNS], higher[BITBOARD_COLUMNS];
} Slope;

/* Tiles in a line that slide together. The first goes between `from` and `to`, and each of the
 * others stands `stride` behind the one before. */
typedef struct {
    Spot from, to;
    int16_t stride, count;
} Slide;

/* Where a move's tiles stood, and where in the trail its slides begin. */
typedef struct {
    Spot a, b;
    uint32_t trail_start;
} Footprint;

typedef struct {
    Bitboard bitboard;
    int tile_count, family_count;
    Spot spots[BOARD_CELLS_MAX]; /* by tile; NO_SPOT once it is taken */
    uint16_t family_of[BOARD_CELLS_MAX];
    Family families[BOARD_CELLS_MAX];
    TileId tile_at[SPOTS]; /* meaningful only where a tile stands */
    uint8_t tag_at[SPOTS]; /* the low byte of that tile's family */
    SpotSet floor;         /* the cells on which a tile can stand */
    uint64_t keys[SPOTS];  /* a random number for each, to make the hash of */
    uint64_t hash;         /* of which faces stand where */

    int slope_count;
    Slope slopes[SWEEPS_MAX];

    int depth; /* the moves made */
    Move moves[BOARD_PAIRS_MAX];
    Footprint footprints[BOARD_PAIRS_MAX];
    Slide *trail;
    size_t trail_length, trail_capacity;
} Position;

Position *position_new(const Board *board, const LinkRules *rules);

/* The same, but quicker, and good only for this header's ways of finding moves: none may be made.
 */
Position *position_glimpse(const Board *board, const LinkRules *rules);

void position_free(Position *position);

/* Notes where a tile stands, in the tables but not in the bitboard or the hash. */
static inline void position_place(Position *position, TileId tile, Spot spot) {
    position->spots[tile] = spot;
    position->tile_at[spot] = tile;
    position->tag_at[spot] = (uint8_t)position->family_of[tile];
}

/* Takes two tiles, without judging the move, and shifts the rest. */
void position_take(Position *position, Move move);

/* Takes back moves until `depth` are left. */
void position_rewind(Position *position, int depth);

/* Whether no tile leans on this one, ready to slide into its cell. */
bool position_bears_nothing(const Position *position, TileId tile);

/* Takes back every move, and numbers the `plan` of their tiles on the board that it began as. */
void position_write_plan(Position *position, Board *board);

/* The count of work at which to stop after `more` of it, but never past `limit`. */
static inline int64_t work_limit(const Position *position, int64_t more, int64_t limit) {
    return position->bitboard.work + more < limit ? position->bitboard.work + more : limit;
}

static inline bool position_cleared(const Position *position) {
    return 2 * position->depth == position->tile_count;
}

/* Whether it is certain that tiles keep to their lines, and slide only when one of those goes. */
static inline bool position_is_settled(const Position *position) {
    return position->slope_count <= 1 && position->depth > 0;
}

static inline bool position_holds(const Position *position, int tile) {
    return position->spots[tile] != NO_SPOT;
}

static inline bool position_links(Position *position, Move move) {
    return bitboard_links(&position->bitboard, position->spots[move.a], position->spots[move.b]);
}

/* The cell of the board on which a tile stands. */
static inline Point position_point(const Position *position, int tile) {
    return spot_point(position->spots[tile]);
}

static inline Pair position_pair(const Position *position, Move move) {
    return (Pair){position_point(position, move.a), position_point(position, move.b)};
}

/* Finds some legal move among the tiles of one family. */
bool position_family_move(Position *position, int family, Rng *rng, Move *move);

/* Finds a legal move at random, though not evenly. False at a dead end. */
bool position_any_move(Position *position, Rng *rng, Move *move);

/* Writes down up to `room` legal moves, and returns how many. */
int position_list_moves(Position *position, Move *moves, int room);

#endif

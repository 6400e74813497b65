/* Without a shift, taking tiles never closes a route. So once it is settled who may pair with
 * whom, the order is free, and one greedy play-out shows how far the board can be cleared. */
#ifndef WEND_LINK_SOLVER_PLAYOUT_H
#define WEND_LINK_SOLVER_PLAYOUT_H

#include "link/solver/position.h"

/* Some tiles of one family: bit 0 is its first. */
typedef uint32_t Twins;
enum { TWINS_MAX = 32 };

/* Everything that changes as tiles go. A tile is awake once it has an empty cell or a twin beside
 * it; until then it links to nothing, and costs nothing. */
typedef struct {
    Bitboard bitboard;
    int left;
    int length; /* the moves made */
    int front_length;
    TileId front[BOARD_CELLS_MAX]; /* the tiles that are awake, and may still be there */
    struct {
        Twins awake, gone;
    } families[BOARD_PAIRS_MAX];
} PlayoutState;

typedef struct {
    Position *position; /* only its count of work changes */
    PlayoutState start, now;
    Move moves[BOARD_CELLS_MAX];
} Playout;

/* No family may be larger than TWINS_MAX. */
void playout_init(Playout *playout, Position *position);

/* Copies as much of a state as this board uses: to save `now`, or to go back to `start`. */
void playout_copy(const Playout *playout, PlayoutState *to, const PlayoutState *from);

/* Takes every tile that links to one of its `partners`, until none does. A partner that has gone
 * still counts, by the place where it stood: if tiles have several partners, the play-out gets at
 * least as far as any game in which they pair with one of them. */
void playout_run(Playout *playout, const Twins *partners);

/* Those of `among` that a tile links to, or would if they were still there. */
Twins playout_linked(Playout *playout, TileId tile, Twins among);

static inline TileId first_twin(const Position *position, int tile) {
    return position->families[position->family_of[tile]].first;
}

static inline Twins twin_bit(const Position *position, int tile) {
    return (Twins)1 << (tile - first_twin(position, tile));
}

/* The first of some twins of `tile`. */
static inline TileId twin_among(const Position *position, int tile, Twins twins) {
    return (TileId)(first_twin(position, tile) + lowest_bit(twins));
}

static inline Twins playout_gone(const Playout *playout, TileId tile) {
    return playout->now.families[playout->position->family_of[tile]].gone;
}

#endif

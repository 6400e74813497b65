#include "wend/link/explore.h"

#include <stdlib.h>

#include "wend/base/memory.h"
#include "wend/base/rng.h"

typedef struct {
    Position *position;
    const Guide *guide;
    Rng rng;
    int64_t limit;
    int patience; /* the dead ends that this descent may still meet */
    uint64_t *lost;
    size_t lost_slots;
} Explorer;

static Solvability descend(Explorer *explorer);

static Solvability try_move(Explorer *explorer, Move move) {
    int depth = explorer->position->depth;
    position_take(explorer->position, move);
    Solvability result = descend(explorer);
    if (result == IMPOSSIBLE) {
        position_rewind(explorer->position, depth);
    }
    return result;
}

static Solvability try_moves(Explorer *explorer) {
    Position *position = explorer->position;
    const Guide *guide = explorer->guide;
    Solvability result = IMPOSSIBLE;
    for (int i = 0; i < guide->length && result == IMPOSSIBLE; i++) {
        Move move = guide->moves[i];
        if (position_holds(position, move.a) && position_holds(position, move.b) &&
            position_links(position, move)) {
            result = try_move(explorer, move);
        }
    }
    int start = rng_below(&explorer->rng, position->tile_count);
    for (int i = 0; i < position->tile_count && result == IMPOSSIBLE; i++) {
        TileId tile = (TileId)((start + i) % position->tile_count);
        Move move = {tile, tile};
        while (result == IMPOSSIBLE && position_holds(position, tile) &&
               position_next_twin(position, &move)) {
            result = try_move(explorer, move);
        }
    }
    return result;
}

static Solvability descend(Explorer *explorer) {
    Position *position = explorer->position;
    if (position_cleared(position)) {
        return SOLVED;
    }
    uint64_t *slot = &explorer->lost[position->hash % explorer->lost_slots];
    if (*slot == (position->hash | 1)) {
        return IMPOSSIBLE;
    }
    if (explorer->patience <= 0 || position->sight.work > explorer->limit) {
        return UNKNOWN;
    }
    Solvability result = try_moves(explorer);
    if (result == IMPOSSIBLE) {
        *slot = position->hash | 1;
        explorer->patience--;
    }
    return result;
}

Solvability explore_moves(Position *position, const Guide *guide, int64_t limit) {
    Explorer explorer = {position, guide, .limit = limit, .lost_slots = 8192};
    explorer.lost = allocate(explorer.lost_slots, sizeof *explorer.lost);
    Solvability result = UNKNOWN;
    while (result == UNKNOWN && position->sight.work <= limit) {
        position_rewind(position, 0);
        explorer.patience = 100;
        result = descend(&explorer);
    }
    free(explorer.lost);
    return result;
}

#include "link/solver/depth_first.h"

/* A position with this many moves open has too many games for any budget. */
enum { MOVES_MAX = 96 };

static Solvability descend(Position *position, HashSet *lost, int64_t limit) {
    if (position_cleared(position)) {
        return SOLVED;
    }
    position->bitboard.work += 4;
    if (hash_set_has(lost, position->hash)) {
        return IMPOSSIBLE;
    }
    if (position->bitboard.work >= limit) {
        return UNKNOWN;
    }
    Move moves[MOVES_MAX];
    int count = position_list_moves(position, moves, MOVES_MAX);
    int depth = position->depth;
    for (int i = 0; i < count; i++) {
        position_take(position, moves[i]);
        Solvability result = descend(position, lost, limit);
        if (result != IMPOSSIBLE) {
            return result;
        }
        position_rewind(position, depth);
    }
    if (count == MOVES_MAX) {
        return UNKNOWN;
    }
    hash_set_add(lost, position->hash);
    return IMPOSSIBLE;
}

Solvability depth_first_search(Position *position, HashSet *lost, int64_t limit) {
    position_rewind(position, 0);
    return descend(position, lost, limit);
}

#include "link/solver/guide.h"

#include <stdlib.h>

/* A tile's plan number above its own number: sorting these puts tiles in the plan's order. */
typedef uint32_t Entry;

static int compare_entries(const void *left, const void *right) {
    Entry a = *(const Entry *)left;
    Entry b = *(const Entry *)right;
    return (a > b) - (a < b);
}

void guide_from_plan(Guide *guide, const Position *position, const Board *board) {
    Entry entries[BOARD_CELLS_MAX];
    int count = 0;
    for (int tile = 0; tile < position->tile_count; tile++) {
        uint16_t plan = board_at(board, position_point(position, tile)).plan;
        if (plan != 0) {
            entries[count++] = (Entry)plan << 16 | (Entry)tile;
        }
    }
    qsort(entries, (size_t)count, sizeof *entries, compare_entries);

    /* A tile whose partner went with another waits for the next such tile of its face. */
    int waiting[BOARD_CELLS_MAX] = {0}; /* by family: a tile's number plus one */
    guide->length = 0;
    for (int i = 0; i < count; i++) {
        TileId tile = (TileId)entries[i];
        int family = position->family_of[tile];
        TileId mate = 0;
        if (i + 1 < count && entries[i + 1] >> 16 == entries[i] >> 16 &&
            position->family_of[(TileId)entries[i + 1]] == family) {
            mate = (TileId)entries[++i];
        } else if (waiting[family] != 0) {
            mate = (TileId)(waiting[family] - 1);
            waiting[family] = 0;
        } else {
            waiting[family] = tile + 1;
            continue;
        }
        guide->moves[guide->length++] = (Move){tile, mate};
    }
}

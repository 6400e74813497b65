#include "link/solver/shape_search.h"

#include "link/solver/depth_first.h"
#include "link/solver/local_search.h"
#include "link/solver/pairing.h"

enum { WORK_MAX = 3000000 };

/* The search for a win and the search for a proof take turns, each longer than the last. */
static Solvability search_moves(Position *position) {
    /* Where games last longer than this, there are too many for a proof to be likely. */
    enum { PROVABLE_MOVES = 34 };
    Rng rng = {0};
    Guide line = {0};
    HashSet lost = {0};
    int longest = 0;
    Solvability result = UNKNOWN;
    for (int64_t turn = 600 * (position->tile_count + 1);
         result == UNKNOWN && position->bitboard.work < WORK_MAX; turn += turn / 4) {
        int reached = local_search(position, &line, work_limit(position, turn, WORK_MAX), &rng);
        if (reached <= longest) {
            line.length = 0; /* it has gone astray, so the next turn starts afresh */
        }
        longest = max_int(longest, reached);
        int64_t share = longest <= PROVABLE_MOVES ? 2 * turn : turn / 8;
        result = position_cleared(position)
                     ? SOLVED
                     : depth_first_search(position, &lost, work_limit(position, share, WORK_MAX));
    }
    hash_set_free(&lost);
    return result;
}

static Solvability search_pairings(Position *position) {
    Pairing *pairing = pairing_new(position, &(Guide){0});
    Solvability result = UNKNOWN;
    while (result == UNKNOWN && position->bitboard.work < WORK_MAX) {
        result = pairing_take_turn(pairing, WORK_MAX);
    }
    pairing_free(pairing);
    return result;
}

bool shape_search(Board *board, const LinkRules *rules) {
    Board blank = *board;
    for (int i = 0; i < board_area(board); i++) {
        if (is_tile(blank.cells[i])) {
            blank.cells[i] = (Tile){1, 0};
        }
    }
    Position *position = position_new(&blank, rules);
    bool solved = (pairing_applies(position) ? search_pairings : search_moves)(position) == SOLVED;
    if (solved) {
        position_write_plan(position, board);
    }
    position_free(position);
    return solved;
}

#include "wend/link/deal.h"

#include "wend/link/clearing.h"

/* The work allowed for one shape grows with its size, as the work of one game does. */
static int64_t budget_for(const Board *board) {
    return 300000 + 3000 * (int64_t)board_area(board);
}

/* Gives the tiles of each move the next face of `deck`, and the move's number. */
static void paint(Board *board, Position *position, const uint16_t *deck) {
    int moves = position->depth;
    position_rewind(position, 0);
    for (int i = 0; i < moves; i++) {
        Tile tile = {deck[i], (uint16_t)(i + 1)};
        Move move = position->moves[i];
        board->cells[board_index(board, spot_point(position->spots[move.a]))] = tile;
        board->cells[board_index(board, spot_point(position->spots[move.b]))] = tile;
    }
}

/* `deck` has a face for each pair. */
static bool lay_out(Board *board, const LinkRules *rules, uint16_t *deck, Difficulty difficulty,
                    Rng *rng) {
    Position *position = position_new(board, rules);
    bool cleared = clearing_find(position, difficulty, budget_for(board), rng);
    if (cleared) {
        rng_shuffle(rng, deck, position->depth);
        paint(board, position, deck);
    }
    position_free(position);
    return cleared;
}

bool deal_board(Board *board, const LinkRules *rules, int faces, Difficulty difficulty, Rng *rng,
                Error *error) {
    uint16_t deck[BOARD_PAIRS_MAX];
    int pairs = board_tile_count(board) / 2;
    for (int i = 0; i < pairs; i++) {
        deck[i] = (uint16_t)(1 + i % faces);
    }
    return lay_out(board, rules, deck, difficulty, rng) ||
           FAIL(error, N_("found no way to clear this shape under these rules"));
}

bool deal_shuffle(Board *board, const LinkRules *rules, Difficulty difficulty, Rng *rng) {
    uint16_t deck[BOARD_PAIRS_MAX];
    bool unpaired[BOARD_CELLS_MAX + 1] = {0};
    int pairs = 0;
    for (int i = 0; i < board_area(board); i++) {
        Tile tile = board->cells[i];
        if (is_tile(tile)) {
            if (unpaired[tile.face]) {
                deck[pairs++] = tile.face;
            }
            unpaired[tile.face] = !unpaired[tile.face];
        }
    }
    return lay_out(board, rules, deck, difficulty, rng);
}

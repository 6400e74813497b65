#include "support/straying.h"

#include "link/solver/position.h"
#include "support/setups.h"
#include "wend/link/opening.h"

Board strayed_board(const Options *options, uint64_t seed) {
    Board board;
    Error error = {0};
    insist(link_deal(options, seed, 1, built_in_library(), &board, &error), &error);
    LinkRules rules = link_rules(options);
    Position *position = position_new(&board, &rules);
    Rng rng = rng_stream(seed, 0);
    Pair played[BOARD_PAIRS_MAX] = {0};
    Move moves[BOARD_CELLS_MAX];
    for (int open; (open = position_list_moves(position, moves, COUNT_OF(moves))) > 0;) {
        Move move = moves[rng_below(&rng, open)];
        played[position->depth] = position_pair(position, move);
        position_take(position, move);
    }
    for (int i = 0, count = rng_below(&rng, position->depth); i < count; i++) {
        board_take(&board, played[i], rules.shift);
    }
    position_free(position);
    return board;
}

/* Link boards for tests and benchmarks: from pictures, at random, and judged by route_find. */
#ifndef TESTS_SUPPORT_BOARDS_H
#define TESTS_SUPPORT_BOARDS_H

#include "wend/base/rng.h"
#include "wend/link/solve.h"

#define USUAL_RULES ((LinkRules){.turns = 2, .open_border = true, .shift = SHIFT_NONE})

/* From rows such as "ab./#ba": a letter is a face, '.' is empty and '#' a stone. */
Board board_of(const char *picture);

/* The reverse; the text lasts until the next call. */
const char *picture_of(const Board *board);

/* Every cell a tile of face 1, but for the last of an odd number. */
Board full_board(Size size);

/* An even number of tiles, shuffled, with about the given percentages of gaps and stones. */
Board random_board(Rng *rng, Size size, int faces, int gaps, int stones);

Size random_size(Rng *rng, Size limit);
LinkRules random_rules(Rng *rng);

bool is_legal(const Board *board, const LinkRules *rules, Pair pair);

/* Whether every move is legal in its turn, and no tile is left. */
bool solution_clears(const Board *board, const LinkRules *rules, const Solution *solution);
bool plan_clears(const Board *board, const LinkRules *rules);

#endif

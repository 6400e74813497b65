/* Deals and shuffles that can always be cleared. Both fill in each tile's `plan`. */
#ifndef WEND_LINK_DEAL_H
#define WEND_LINK_DEAL_H

#include "wend/base/error.h"
#include "wend/base/rng.h"
#include "wend/link/board.h"

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD } Difficulty;

/* Gives the tiles of `board` the faces 1 to `faces`, in equal shares as far as pairs allow. The
 * board must have an even number of tiles, and at least a pair for each face. Fails if no way to
 * clear its shape under the rules is found. */
bool deal_board(Board *board, const LinkRules *rules, int faces, Difficulty difficulty, Rng *rng,
                Error *error);

/* Rearranges the faces that are left. If their cells cannot be cleared, as when stones part the
 * last two, tiles move to other cells. False, and no change, only if nothing helps. */
bool deal_shuffle(Board *board, const LinkRules *rules, Difficulty difficulty, Rng *rng);

#endif

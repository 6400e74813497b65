/* The heart of the dealer: a game played on blank tiles, in which any two that link may go. A
 * shift depends only on which cells are full, so the same moves clear the board once the two
 * tiles of each move are given one face. */
#ifndef WEND_LINK_BLANK_GAME_H
#define WEND_LINK_BLANK_GAME_H

#include "link/solver/position.h"
#include "wend/link/deal.h"

/* Plays `position` to the end, whatever its faces, trying again until its work reaches `limit`.
 * On failure it is left at a dead end. */
bool blank_game_play(Position *position, Difficulty difficulty, int64_t limit, Rng *rng);

#endif

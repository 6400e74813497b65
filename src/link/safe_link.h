/* Links that leave a board as clearable as it was. Each answer takes a search of a hint's size. */
#ifndef WEND_LINK_SAFE_LINK_H
#define WEND_LINK_SAFE_LINK_H

#include "wend/link/board.h"

/* Whether a way to clear the board was found. */
bool is_clearable(const Board *board, const LinkRules *rules);

/* On a board that is past saving, any link is safe. False if there is none, or no telling. */
bool find_safe_link(const Board *board, const LinkRules *rules, Pair *pair);

#endif

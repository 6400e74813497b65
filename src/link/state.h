/* What happens to one player's board, alone or in a race: its opening, links, combos and shuffles.
 * A refusal changes nothing. */
#ifndef WEND_LINK_STATE_H
#define WEND_LINK_STATE_H

#include "wend/link/rules.h"

/* Takes the move that opens the next level. Returns NULL, or why not. */
const char *link_open_board(LinkState *state, const Options *options, Span opening, Millis now);

/* Starts the clock of a timed level, if it still waits. */
void link_start_clock(LinkState *state, Millis now);

Ruling link_join(LinkState *state, Pair pair, Millis now);
Ruling link_shuffle(LinkState *state, Span position, Millis now);

/* Writes `verb` and a position for link_shuffle(). Returns NULL, or why there is none. */
const char *link_write_shuffle(const LinkState *state, const char *verb, Buffer *move);

/* Whether `after` has the same stones, every tile of `before` somewhere, and `added` tiles more. */
bool is_rearrangement(const Board *before, const Board *after, int added);

/* Brings the counts up to date with the board, and looks for a dead end. */
Ruling link_note_change(LinkState *state, LinkEvent event);

#endif

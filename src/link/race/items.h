/* The use of items: the move that a request becomes, and what that move does. */
#ifndef WEND_LINK_RACE_ITEMS_H
#define WEND_LINK_RACE_ITEMS_H

#include "wend/link/race.h"

/* Writes the move that uses a seat's first item, which may take a search. Returns NULL, or why
 * there is none. */
const char *item_write_use(const RaceState *race, Seat seat, Buffer *move);

/* Takes what follows "use". Returns NULL, or why it changed nothing. */
const char *item_use(RaceState *race, Seat seat, Span move, Millis now);

#endif

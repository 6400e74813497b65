/* The boards that a mirror and extra tiles leave. Where the plain result might be impossible to
 * clear, it is shuffled as well. */
#ifndef WEND_LINK_RACE_ATTACKS_H
#define WEND_LINK_RACE_ATTACKS_H

#include "wend/link/race.h"

/* How many tiles an attack adds: a board never holds more than were dealt. */
int extra_tiles_for(const LinkState *link);

/* Both search, and are false only if no shuffle helps. */
bool attack_mirror(const LinkState *link, Board *board);
bool attack_extra(const RaceState *race, Seat target, Board *board);

/* Whether a board has the stones and the tiles that one of those attacks leaves. */
bool attack_fits(const LinkState *link, RaceItem item, const Board *board);

#endif

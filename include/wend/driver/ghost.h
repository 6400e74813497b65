/* A record's player, replayed beside a live solo game of the same levels. It starts each level
 * when the live player does, keeps to their clock, and touches nothing. The ghost of a round is
 * whoever came first in it, and the live player has its board or field alone. */
#ifndef WEND_DRIVER_GHOST_H
#define WEND_DRIVER_GHOST_H

#include "wend/driver/driver.h"

typedef struct Ghost Ghost;

/* Takes the match over. */
Ghost *ghost_new(const Registry *games, Match *recorded);

/* Takes NULL too. */
void ghost_free(Ghost *ghost);

/* The game to play against it, with its first level open and marked as seen, or NULL. */
Match *ghost_begin_match(const Ghost *ghost, const char *player, Error *error);

/* Whether a match is that game. */
bool ghost_haunts(const Ghost *ghost, const Match *live);

/* Opens the live game's next level as it was for the ghost, since a newer dealer may deal another.
 * False if the ghost never came so far. */
bool ghost_open_level(const Ghost *ghost, Driver *live);

/* Goes to the live game's moment. Returns how much later the ghost next moves, or NEVER. */
Millis ghost_follow(Ghost *ghost, const Match *live);

/* Its game as it is at that moment, which may be a round, and its seat there. */
const Match *ghost_match(const Ghost *ghost);
Seat ghost_seat(const Ghost *ghost);

const char *ghost_name(const Ghost *ghost);
int ghost_score(const Ghost *ghost);

/* Whether it has no more to play on the live game's level. */
bool ghost_is_done(const Ghost *ghost);

/* How it ended. */
int ghost_final_score(const Ghost *ghost);
Millis ghost_final_clock(const Ghost *ghost);

/* For a live game that is over: above 0 if that is the better, and below if the ghost's is. Points
 * come first, then a win, and then the quicker win. */
int ghost_compare(const Ghost *ghost, const Match *live);

#endif

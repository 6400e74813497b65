/* New matches that follow an earlier one some of the way. */
#ifndef WEND_ENGINE_RETRACE_H
#define WEND_ENGINE_RETRACE_H

#include "wend/engine/match.h"

/* The same in every way. */
Match *match_copy(const Match *earlier);

/* The same game again, from its opening, and marked. */
Match *match_restart(const Match *earlier);

/* A lost match as it was before the move that lost it or, if a tick did, `span` before that. It
 * is marked, and never leaves the level. NULL if the level was lost as it opened. */
Match *match_go_back(const Match *lost, Millis span);

#endif

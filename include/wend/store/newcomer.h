/* Who is new here, and so is shown how to play. */
#ifndef WEND_STORE_NEWCOMER_H
#define WEND_STORE_NEWCOMER_H

#include "wend/store/store.h"

/* Whether a player is due the first lesson: true once, and only with no save and no score. */
bool newcomer_take_lesson(Store *store, const char *player);

#endif

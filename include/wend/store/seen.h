/* A clean score needs a game that the player could not have seen before. So whatever shows a game,
 * other than its one clean try, spoils that try if it is not over yet. */
#ifndef WEND_STORE_SEEN_H
#define WEND_STORE_SEEN_H

#include "wend/store/store.h"

/* Call it on showing the games of `seeds` seeds, from the setup's own upwards. */
void seen_note(Store *store, const Setup *setup, int seeds);

/* Whether another terminal has shown a game that is open in this one. It says so once. */
bool seen_elsewhere(const Store *store, const Setup *setup);

#endif

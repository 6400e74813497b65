/* Clears the Link board that is on a scene, by the keys that a player would type. */
#ifndef TESTS_SUPPORT_CLEARING_H
#define TESTS_SUPPORT_CLEARING_H

#include "support/scene.h"

/* The match of the play screen, which must be on top. */
const Match *match_in_play(const App *app);

/* `time` passes after the first link. It then waits until the dialog takes keys. */
void clear_board(const App *app, Millis time);

#endif

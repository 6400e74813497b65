/* The one list of games, which the program and its tests pass down. */
#ifndef WEND_GAMES_H
#define WEND_GAMES_H

#include "wend/engine/registry.h"

extern const Registry GAMES;

#endif

/* A mode is a named set of options. */
#ifndef WEND_ENGINE_MODE_H
#define WEND_ENGINE_MODE_H

#include "wend/engine/game.h"

/* Fills in the chosen mode's options, except those given beside the mode or after it. */
bool mode_apply(Options *options, Library *library, Error *error);

/* Turns what a player asked for into the options of a game: applies the mode, checks that every
 * asset exists, and spells each name properly so that equal rules share a score table. */
bool options_resolve(const Game *game, Options *options, Library *library, Error *error);

#endif

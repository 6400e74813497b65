/* A mode is a named set of options, and may list levels with options of their own. */
#ifndef WEND_ENGINE_MODE_H
#define WEND_ENGINE_MODE_H

#include "wend/engine/level_map.h"

/* Fills in the chosen mode's options and levels, except those given beside the mode or after it. */
bool mode_apply(Options *options, Levels *levels, Library *library, Error *error);

/* The map of the mode that a solo game's options name. It has no levels unless the mode lists two
 * or more. */
void mode_read_map(const Options *options, Library *library, LevelMap *map);

/* Turns the options that a player asked for into those of a game: applies the mode, skips levels,
 * checks that every asset exists, and spells each name properly so that equal rules share a score
 * table. */
bool setup_resolve(Setup *setup, Library *library, Error *error);

#endif

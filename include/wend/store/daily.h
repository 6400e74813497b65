/* The game of the day: its rules, its seed, and whether the player has been shown it. */
#ifndef WEND_STORE_DAILY_H
#define WEND_STORE_DAILY_H

#include "wend/store/save_list.h"

/* Gives options the layout, shift or the like of a date, from the game's file in data/dailies/. */
void daily_vary(Options *options, const Game *game, const char *date);

/* Gives a setup today's date and seed. At home the seed follows from the date, so that friends
 * share it. A host draws its own, which nobody can work out; that fails if it cannot be kept. */
bool daily_choose(const Store *store, Setup *setup, Error *error);

/* Dates a setup whose seed is a host's secret of today, which must stay out of other tables. */
void daily_recognise(const Store *store, Setup *setup);

/* Notes that today's game is being shown, if it is among `seeds` seeds from the setup's upwards.
 * Returns whether it had been shown before, in any terminal and under any options. */
bool daily_note_shown(const Store *store, const Setup *setup, int seeds);

bool daily_was_shown(const Store *store, const Game *game);

/* Whether it is the daily game of an earlier day, whose seed a host has made known. */
bool daily_is_revealed(const Store *store, const Setup *setup);

/* Holds, or lets go of, the player's one clean try while it is on screen. */
void daily_hold_try(Store *store, const Setup *setup, LockAction action);

/* The file of the player's unfinished clean try at today's game. False if there is none. */
bool daily_find_save(Store *store, const Game *game, char file[FILE_NAME_SIZE]);

/* Whether a host must keep the seed and the moves of the daily game of a date from this player: it
 * is today's, and their clean try at it is yet to come or not over. */
bool daily_is_secret(Store *store, const Game *game, const char *date);

#endif

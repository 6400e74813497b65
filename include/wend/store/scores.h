/* A score is the record of a finished game, in a file of its own. Tables are made by listing
 * those files, so games that end at the same moment have nothing to contend for. */
#ifndef WEND_STORE_SCORES_H
#define WEND_STORE_SCORES_H

#include "wend/store/saves.h"

/* How a game did in its table. */
typedef struct {
    int rank, count;       /* rank is from 1, or 0 if the game could not be kept */
    int best_before;       /* the player's best clean score until now, or -1 */
    Millis fastest_before; /* and quickest clean win, or NEVER */
} Standing;

/* Every score, a table after a table, each with its best first. */
Shelf scores_list(Store *store);

/* Where the table that holds item `first` ends. */
int scores_table_end(const Shelf *shelf, int first);

/* Whether the player has finished, or scored in, a game of this setup's table. */
bool scores_show_attempt(Store *store, const Setup *setup);

/* Turns a finished game's save into a score, and drops the player's worst beyond the quota. */
Standing scores_enter(Save *save, const Match *match);

#endif

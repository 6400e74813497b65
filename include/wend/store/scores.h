/* Entering finished games in the score tables, and finding the tables. */
#ifndef WEND_STORE_SCORES_H
#define WEND_STORE_SCORES_H

#include "wend/store/score_folder.h"

/* How a game did in its table. */
typedef struct {
    bool try_again;        /* it could not be written, but may be later */
    int rank, count;       /* rank is from 1, or 0 if the game was not kept */
    int best_before;       /* the player's best clean score until now, or -1 */
    Millis fastest_before; /* and quickest clean win, or NEVER */
} Standing;

/* Enters a finished game, once however often it is given, and drops the player's worst beyond the
 * quota. `game` tells it from any other. */
Standing scores_enter(Store *store, const Match *match, uint32_t game);

/* How the best game of a setup's player stands in its table. The rank is 0 if they have none. */
Standing scores_place(Store *store, const Setup *setup);

/* The best clean score in the table of a setup, or -1. */
int scores_to_beat(Store *store, const Setup *setup);

typedef struct {
    Path folder;
    Summary sample; /* of any one of its games, for the table's title */
} ScoreTable;

typedef struct {
    ScoreTable *items;
    size_t capacity;
    int count;
} TableList;

typedef enum { TABLES_CURRENT, TABLES_PAST } TableAge; /* past are the daily games of other days */

/* Adds the tables of one age. Free `items` afterwards. */
void scores_find_tables(Store *store, TableAge age, TableList *tables);

/* A table's scores, best first. Free `items` afterwards. */
ScoreList scores_rank(const ScoreTable *table);

#endif

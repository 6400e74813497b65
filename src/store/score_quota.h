/* Bounds what one hosted player keeps in all the tables together. Each player has a folder of
 * symbolic links to their scores, so this never looks at anyone else's. */
#ifndef WEND_STORE_SCORE_QUOTA_H
#define WEND_STORE_SCORE_QUOTA_H

#include "wend/store/score_folder.h"

/* Notes a score's file as its player's. Returns 0 or an errno. */
int score_quota_note(const Store *store, const char *folder, Score score);

/* Drops the player's lesser scores beyond the quota, marked ones first and then the oldest; never
 * the best in a table. Returns whether those best are within their own bound. */
bool score_quota_apply(const Store *store, uint64_t player);

#endif

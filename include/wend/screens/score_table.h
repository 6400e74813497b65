/* A score table's lines, the same on screen and in print. */
#ifndef WEND_SCREENS_SCORE_TABLE_H
#define WEND_SCREENS_SCORE_TABLE_H

#include "wend/draw/language.h"
#include "wend/store/scores.h"

/* "Game · mode · size 10x6" */
Label summary_title(const Summary *summary);

Label score_table_header(void);

/* Reads a score's record for its line. The seed is left out if it is `secret`. A record that cannot
 * be read gets a notice, and an empty line. */
Label score_table_line(Store *store, const ScoreTable *table, Score score, int rank, bool secret);

#endif

/* A score table's lines, the same on screen and in print. */
#ifndef WEND_SCREENS_SCORE_TABLE_H
#define WEND_SCREENS_SCORE_TABLE_H

#include "wend/draw/chrome.h"
#include "wend/store/record_files.h"

Label score_table_header(void);
Label score_table_line(const Summary *score, int rank);

#endif

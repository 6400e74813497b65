/* A score table's lines, the same on screen and in print. */
#ifndef WEND_UI_SCORE_TABLE_H
#define WEND_UI_SCORE_TABLE_H

#include "wend/store/shelf.h"
#include "wend/ui/chrome.h"

Label score_table_header(void);
Label score_table_line(const Summary *score, int rank);

#endif

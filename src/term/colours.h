/* A style's colours as one of ncurses' pairs. All of this needs the display to be open. */
#ifndef WEND_TERM_COLOURS_H
#define WEND_TERM_COLOURS_H

#include "wend/draw/theme.h"

void colours_start(void);

/* How many the terminal shows: 0, 8 or 256. */
int colours_count(void);

int colours_pair(Style style);

/* Whether a style has had to go without its colours, since every pair was taken. */
bool colours_ran_out(void);

/* Frees every pair. The whole screen must be drawn again. */
void colours_reset(void);

#endif

/* What ncurses is told about the terminal: a part of its terminfo entry, with some sequences
 * shortened. What is left out is what does harm, such as scrolling (a staircase of a snake can
 * pass for it), the repeat-character escape and the VT100 line-drawing shifts. */
#ifndef WEND_TERM_DESCRIPTION_H
#define WEND_TERM_DESCRIPTION_H

#include "wend/base/error.h"
#include "wend/base/grid.h"

#define STATUS_QUERY "\033[5n"

typedef struct {
    const char *name; /* for newterm() */
    bool is_ansi;
    bool has_mouse;
} Description;

/* Prepares the entry that the next newterm() will read. For an ANSI terminal, its "meta on" is
 * STATUS_QUERY. Fails if the terminal cannot show a game. */
bool description_prepare(Description *description, Size size, Error *error);

#endif

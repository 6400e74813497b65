/* A move as a line of a log: the wait since the move before, the seat, and the move. */
#ifndef WEND_ENGINE_MOVE_LINE_H
#define WEND_ENGINE_MOVE_LINE_H

#include "wend/engine/game.h"

/* The longest that a match's clock can run. It leaves room to multiply a time by any pace. */
#define CLOCK_MAX (INT64_C(1) << 44)

typedef struct {
    Millis wait;
    Seat seat;
    Span move; /* empty in a stamp, which only says how far the clock has got */
} MoveLine;

/* Writes "140 U", or for the second seat "140 2: U", and a line end. */
void move_line_write(MoveLine line, Buffer *out);

bool move_line_parse(Span text, MoveLine *line);

/* Cuts the first line off a match's own moves. False if there is none. */
bool move_line_next(Span *moves, MoveLine *line);

#endif

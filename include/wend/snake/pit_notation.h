/* A pit as one line of `name=value` words, which is how other programs see it:
 *
 *     size=7x7 food=3,0;1,4 snake=97:2,2;2,3;2,4 snake=out moves=U-
 *
 * What a duel lacks comes after the size, as "walls=CELLS", "wrap=on" and "hunger=off", and for a
 * frenzy as
 *
 *     portals=5,3;30,14 worth=3,0:5;1,4:3 powers=3,0:feast streaks=1;10:chilli
 *
 * Those are the ends of the portals, in pairs; the food that is worth more than 1; the food that
 * has a power; and each snake's multiplier, with its power. Only the portals are read back: the
 * rest changes with the clock, which a position does not have. */
#ifndef WEND_SNAKE_PIT_NOTATION_H
#define WEND_SNAKE_PIT_NOTATION_H

#include "wend/base/buffer.h"
#include "wend/base/error.h"
#include "wend/snake/pit.h"

/* The snakes go round from the seat `first`. */
void pit_write(const Pit *pit, Seat first, Buffer *line);

/* Passes over words with a name that it does not know. With `ways`, the line must have moves. */
bool pit_read(Span line, Pit *pit, Direction ways[SEATS_MAX], Error *error);

/* Writes cells by row and then by column, as "3,0;1,4". */
void cells_write(const CellSet *set, Buffer *out);

#endif

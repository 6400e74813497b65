/* What the rules of a race and its items both do to a racer. */
#ifndef WEND_LINK_RACE_RACER_H
#define WEND_LINK_RACE_RACER_H

#include "wend/link/race.h"

void race_report(RaceState *race, RaceNews news);

/* Follows every change to a racer's board. */
void racer_note_change(Racer *racer, Millis now);

/* Makes a link, which may earn an item or win the race. */
Ruling racer_link(RaceState *race, Seat seat, Pair pair, Millis now);

/* Takes the next word of a move. Whether it is that number. */
bool move_take_number(Span *move, int number);

#endif

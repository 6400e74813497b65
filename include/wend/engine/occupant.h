/* Who is in a seat. It changes by a move: "person NAME", "computer SKILL NAME",
 * "program NAME" for a player's own bot, or "away". */
#ifndef WEND_ENGINE_OCCUPANT_H
#define WEND_ENGINE_OCCUPANT_H

#include "wend/base/buffer.h"

enum { PLAYER_NAME_SIZE = 65 };

typedef enum { SKILL_EASY, SKILL_NORMAL, SKILL_HARD, SKILL_CHAMPION } Skill;

/* In that order, ending in NULL. */
extern const char *const SKILL_NAMES[];

typedef enum { BY_PERSON, BY_COMPUTER, BY_ABSENT_PERSON, BY_PROGRAM } Occupancy;

typedef struct {
    Occupancy by;
    Skill skill; /* of the computer, whenever it plays the seat */
    char name[PLAYER_NAME_SIZE];
    Millis changed_at, time_away; /* kept by the match; the second is up to the first */
} Occupant;

/* The computer's player for a seat, under a name that no other seat's has. */
Occupant computer_occupant(int seat, Skill skill);

/* Writes the move that puts someone in a seat. */
void occupant_write(const Occupant *occupant, Buffer *move);

/* False, and no change, unless it is such a move. */
bool occupant_apply(Occupant *occupant, Span move);

#endif

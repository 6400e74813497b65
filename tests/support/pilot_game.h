/* Fields drawn as pictures, and whole games played on them by a pilot. */
#ifndef TESTS_SUPPORT_PILOT_GAME_H
#define TESTS_SUPPORT_PILOT_GAME_H

#include "support/handover.h"
#include "wend/snake/field_setup.h"

/* Rows end in '\n'. '#' is a wall, '*' food and '@' the head; each other segment is an arrow
 * that points to the one ahead of it. */
void field_from_picture(const char *picture, Field *field);

/* The same picture, valid until the next call. */
const char *field_picture(const Field *field);

/* These two must succeed. */
void open_field(FieldSetup setup, Size size, Field *field);
void open_maze(FieldSetup setup, const char *path, Field *field);

/* Calls `check` with the path of each file in data/mazes, and returns how many there are. */
int for_each_maze(void (*check)(const char *path));

/* Where food falls. */
typedef enum {
    FALLS_AT_RANDOM,
    FALLS_BY_HEAD, /* so that the tail hardly moves */
    FALLS_BY_TAIL,
    FALLS_FAR_AWAY,
    FALLS_IN_CORNERS, /* and diagonally inside them, where an odd floor has its alternates */
    FALL_COUNT,
} Fall;

typedef struct {
    PilotKind kind;
    int foods;
    Fall fall;
    uint64_t seed;
} Trial;

/* Tops up the food and plays to the end at the least effort. Each step must be the one that the
 * pilot's route showed. */
Ending play_trial(Trial trial, Field *field);

#endif

/* A model of a person who plays Link alone, to measure how hard a level is. It has the eye of the
 * race's rivals, takes no hints, never looks ahead, and shuffles at a dead end. */
#ifndef TESTS_SUPPORT_MODEL_PLAYER_H
#define TESTS_SUPPORT_MODEL_PLAYER_H

#include "wend/engine/level_map.h"

/* What a usual link takes. */
enum { PACE_CASUAL = 4400, PACE_PRACTISED = 3300 };

typedef struct {
    int tiles;
    double cleared, dead_ends; /* shares of the games */
    double stars;              /* on average, of those that were cleared */
    double full_stars;         /* the share of the games that earned all three */
    double seconds_a_clear;    /* of all the games, lost ones too, for each that was cleared */
    double mean_seconds;       /* of those that were cleared */
} LevelMeasure;

/* Plays one level of a built-in mode on so many deals. */
LevelMeasure measure_level(const char *mode, int level, Millis pace, uint64_t first_seed,
                           int games);

#endif

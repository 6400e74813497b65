/* What a mode says of its levels beside their rules: names, chapters and the times that earn stars.
 * None of it is in a record, so it can be changed without splitting a score table. */
#ifndef WEND_ENGINE_LEVEL_MAP_H
#define WEND_ENGINE_LEVEL_MAP_H

#include "wend/engine/match.h"

enum { STARS_MAX = 3 };

/* The texts are the library's, and any may be empty. */
typedef struct {
    Span chapter; /* the one that begins here */
    Span name, about;
    int par; /* in seconds, or 0 if any time will do */
} MapLevel;

typedef struct {
    int count; /* 0 for a mode that has no map */
    MapLevel levels[LEVELS_MAX];

    /* The mode's own rules. */
    Options options;
    Levels rules;
} LevelMap;

/* Whether a line of that name describes a level, and is no option. */
bool map_level_has_field(Span name);
bool map_level_read_field(MapLevel *level, Span name, Span value, Error *error);

/* Whether a game ends before the map does, so that the map is played a part at a time. */
bool level_map_is_in_parts(const LevelMap *map);

/* The longest that a level may take for so many stars, or NEVER. */
Millis stars_time_limit(const MapLevel *level, int stars);

/* What the present level would earn if it were cleared now. Help or changed rules leave one star,
 * and a computer's play none. */
int stars_in_reach(const LevelMap *map, const Match *match);

#endif

#include "wend/engine/level_map.h"

enum { PAR_MAX = 86400 };

typedef enum { CHAPTER, NAME, ABOUT, PAR } Field;
static const char *const FIELDS[] = {"chapter", "name", "about", "par", NULL};

bool map_level_has_field(Span name) {
    return span_find(name, FIELDS) >= 0;
}

bool map_level_read_field(MapLevel *level, Span name, Span value, Error *error) {
    int field = span_find(name, FIELDS);
    if (field == PAR) {
        return span_int(value, 1, PAR_MAX, &level->par) ||
               FAIL(error, "par cannot be '%.*s'; it takes seconds", SPAN_BRIEF(value));
    }
    *(field == CHAPTER ? &level->chapter : field == NAME ? &level->name : &level->about) = value;
    return true;
}

bool level_map_is_in_parts(const LevelMap *map) {
    return map->count > 0 && levels_played(&map->options) < map->count;
}

Millis stars_time_limit(const MapLevel *level, int stars) {
    if (level->par == 0 || stars <= 1) {
        return NEVER;
    }
    return (Millis)(stars == STARS_MAX ? level->par : level->par * 3 / 2) * 1000;
}

static bool has_own_rules(const LevelMap *map, const Match *match) {
    Options own = level_options(&map->options, &map->rules, match_status(match)->level);
    for (int i = OPTION_MODE + 1; i < own.table->count; i++) {
        const Option *option = &own.table->options[i];
        if (option->is_rule && !option->counts_levels && option_applies(&own, i) &&
            !span_is(span_of(own.values[i].text), match_options(match)->values[i].text)) {
            return false;
        }
    }
    return true;
}

int stars_in_reach(const LevelMap *map, const Match *match) {
    const Status *status = match_status(match);
    if (status->level > map->count || (status->marks & MARK_PILOT) != 0) {
        return 0;
    }
    int stars = status->marks == 0 && has_own_rules(map, match) ? STARS_MAX : 1;
    /* Whole seconds, as the player's clock shows them. */
    Millis taken = match_level_clock(match) / 1000 * 1000;
    while (taken > stars_time_limit(&map->levels[status->level - 1], stars)) {
        stars--;
    }
    return stars;
}

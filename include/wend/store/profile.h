/* What a player has done: stars, daily games, and games played and won. It is kept in logs that are
 * only appended to, and worked out from those, so no terminal can undo what another has added. A
 * player who has scores from before there were profiles starts with what those show. */
#ifndef WEND_STORE_PROFILE_H
#define WEND_STORE_PROFILE_H

#include "wend/store/store.h"

/* Counts a finished game for whoever was in that seat, unless the pilot played. Call it before the
 * game is scored. `identity` tells it from others, so that it counts once if it is given again. */
void profile_add_game(Store *store, const Match *match, Seat seat, uint32_t identity);

typedef struct {
    const Game *game; /* NULL if there has been none of late */
    char mode[ASSET_NAME_SIZE];
} LastGame;

/* What the player last finished of `game`, or with NULL of any. Daily games are left out. */
LastGame profile_last_game(Store *store, const Game *game);

/* The most that each level of a mode has earned, from the first. */
typedef struct {
    uint8_t of_level[LEVELS_MAX];
    int total;
} Stars;

Stars profile_stars(Store *store, const Game *game, const char *mode);

/* For the present level of a match. Returns the most that it had earned before. */
int profile_add_stars(Store *store, const Match *match, int stars);

/* Days in a row with a daily game finished. A streak lasts until a whole day has been missed. */
typedef struct {
    int days, longest;
    bool has_played[GAMES_MAX]; /* today, in the order of the registry */
} DailyStreak;

DailyStreak profile_streak(Store *store, const char *today);

enum { RECENT_SCORES_MAX = 32 };

/* The games of one mode. All of a game's daily ones count as the mode "daily". */
typedef struct {
    const Game *game;
    char mode[ASSET_NAME_SIZE];
    int played, won, best;
    int recent[RECENT_SCORES_MAX]; /* a ring: see tally_recent() */
    int last_played;               /* greater is later */
} ModeTally;

typedef struct {
    ModeTally *items;
    size_t capacity;
    int count;
} TallyList;

/* The mode that was played last comes first. Free `items` afterwards. */
TallyList profile_tallies(Store *store);

/* The score of so many games ago, which must be one of those kept. */
static inline int tally_recent(const ModeTally *tally, int ago) {
    return tally->recent[(tally->played - 1 - ago) % RECENT_SCORES_MAX];
}

#endif

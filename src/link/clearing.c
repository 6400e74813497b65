#include "wend/link/clearing.h"

#include <stdlib.h>

/* How a difficulty chooses its moves, as chances out of 100. A move that only the one before it
 * made possible keeps the number of open moves low. */
typedef struct {
    int anywhere;  /* to start from any tile: a buried one can only pair with a neighbour */
    int uncovered; /* to start from a tile that the last move uncovered */
    int opened;    /* failing that, to look for a route that the last move opened */
} Style;

static const Style STYLES[] = {
    [DIFFICULTY_EASY] = {.anywhere = 45},
    [DIFFICULTY_NORMAL] = {.anywhere = 2, .uncovered = 90},
    [DIFFICULTY_HARD] = {.uncovered = 100, .opened = 100},
};

typedef enum { ANY_PARTNER, DISTANT_PARTNER, NEW_PARTNER } Wish;

typedef struct {
    Position *position;
    Sight *sight;
    Style style;
    Rng *rng;
    Sight before;    /* as it was before the last move */
    SpotSet floor;   /* the cells on which a tile can stand */
    SpotSet awkward; /* the cells on which earlier tries left tiles stranded */
    bool tidy;       /* work down from the top, so that the last tiles stay together */
} Clearing;

/* Removes a random spot from a set and returns it, or NO_SPOT. */
static Spot draw_spot(Clearing *clearing, SpotSet *set) {
    int counts[SIGHT_ROWS] = {0};
    int total = 0;
    for (int y = 0; y < clearing->sight->height; y++) {
        counts[y] = set->rows[y] != 0 ? count_bits(set->rows[y]) : 0;
        total += counts[y];
    }
    clearing->sight->work += clearing->sight->height / 2;
    if (total == 0) {
        return NO_SPOT;
    }
    int skip = rng_below(clearing->rng, total);
    int y = 0;
    while (skip >= counts[y]) {
        skip -= counts[y++];
    }
    uint64_t row = set->rows[y];
    for (; skip > 0; skip--) {
        row &= row - 1;
    }
    Spot spot = spot_at(lowest_bit(row), y);
    spots_flip(set, spot);
    return spot;
}

static SpotSet tiles_among(const Clearing *clearing, const SpotSet *set) {
    SpotSet tiles = {0};
    for (int y = 0; y < clearing->sight->height; y++) {
        tiles.rows[y] = set->rows[y] & clearing->floor.rows[y] & ~clearing->sight->open.rows[y];
    }
    return tiles;
}

static bool adjoin(Spot a, Spot b) {
    return abs(a - b) == 1 || abs(a - b) == SPOT_STRIDE;
}

static Spot draw_partner(Clearing *clearing, Spot from, Wish wish) {
    SpotSet partners = tiles_among(clearing, sight_reach(clearing->sight, from));
    if (wish == NEW_PARTNER) {
        const SpotSet *old = sight_reach(&clearing->before, from);
        for (int y = 0; y < clearing->sight->height; y++) {
            partners.rows[y] &= ~old->rows[y];
        }
    }
    Spot to = draw_spot(clearing, &partners);
    while (wish != ANY_PARTNER && to != NO_SPOT && adjoin(from, to)) {
        to = draw_spot(clearing, &partners);
    }
    return to;
}

/* Takes a random tile of `pool` with a random partner. A special wish gets only a few tries. */
static bool take_from(Clearing *clearing, const SpotSet *pool, Wish wish) {
    enum { TRIES = 6 };
    SpotSet starts = tiles_among(clearing, pool);
    for (int tries = 0; wish == ANY_PARTNER || tries < TRIES; tries++) {
        Spot from = draw_spot(clearing, &starts);
        if (from == NO_SPOT) {
            break;
        }
        Spot to = draw_partner(clearing, from, wish);
        if (to != NO_SPOT) {
            const TileId *tile_at = clearing->position->tile_at;
            clearing->before = *clearing->sight;
            position_take(clearing->position, (Move){tile_at[from], tile_at[to]});
            return true;
        }
    }
    return false;
}

static bool chance(Clearing *clearing, int percent) {
    return rng_below(clearing->rng, 100) < percent;
}

static bool take_from_top(Clearing *clearing) {
    SpotSet tiles = tiles_among(clearing, &clearing->floor);
    for (int y = 0; y < clearing->sight->height; y++) {
        if (tiles.rows[y] != 0) {
            SpotSet row = {0};
            row.rows[y] = tiles.rows[y];
            return take_from(clearing, &row, ANY_PARTNER);
        }
    }
    return false;
}

static bool take_pair(Clearing *clearing) {
    SpotSet exposed = {0};
    SpotSet uncovered = {0};
    for (int y = 1; y < clearing->sight->height; y++) {
        exposed.rows[y] = sight_exposed(clearing->sight, y);
        uncovered.rows[y] = exposed.rows[y] & ~sight_exposed(&clearing->before, y);
    }
    Style style = clearing->style;
    if (take_from(clearing, &clearing->awkward, ANY_PARTNER) ||
        (clearing->tidy && take_from_top(clearing))) {
        return true;
    }
    if (!chance(clearing, style.anywhere) &&
        ((chance(clearing, style.uncovered) && take_from(clearing, &uncovered, DISTANT_PARTNER)) ||
         (chance(clearing, style.opened) && take_from(clearing, &exposed, NEW_PARTNER)) ||
         take_from(clearing, &exposed, DISTANT_PARTNER))) {
        return true;
    }
    return take_from(clearing, &clearing->floor, ANY_PARTNER);
}

/* Notes where tiles are stranded, so that the next try empties those cells while it can. Old
 * notes fade, or in the end every cell would come first. */
static void note_dead_end(Clearing *clearing) {
    SpotSet stranded = tiles_among(clearing, &clearing->floor);
    for (int y = 0; y < clearing->sight->height; y++) {
        uint64_t kept = 0;
        for (int i = 0; i < 3; i++) { /* seven bits in eight end up set */
            kept |= rng_next(clearing->rng);
        }
        clearing->awkward.rows[y] = (clearing->awkward.rows[y] & kept) | stranded.rows[y];
    }
}

bool clearing_find(Position *position, Difficulty difficulty, int64_t limit, Rng *rng) {
    Sight *sight = &position->sight;
    Clearing clearing = {position, sight, STYLES[difficulty], rng, *sight, .floor = sight->open};
    for (int tile = 0; tile < position->tile_count; tile++) {
        spots_flip(&clearing.floor, position->spots[tile]);
    }
    /* Each dead end in a row goes twice as far back, until the game starts afresh. */
    for (int retreat = 4;; retreat = position->depth > 0 ? 2 * retreat : 4) {
        while (take_pair(&clearing)) {
        }
        if (position_cleared(position) || position->depth == 0 || sight->work > limit) {
            return position_cleared(position);
        }
        note_dead_end(&clearing);
        clearing.tidy = chance(&clearing, 50);
        position_rewind(position, max_int(0, position->depth - retreat));
    }
}

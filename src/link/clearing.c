#include "wend/link/clearing.h"

#include <stdlib.h>

/* How a difficulty chooses its moves. Chances are out of 100. */
typedef struct {
    int anywhere; /* to start from any tile: a buried one can only pair with a neighbour */
    int chained;  /* to start from a tile that the last move uncovered */
} Style;

static const Style STYLES[] = {
    [DIFFICULTY_EASY] = {.anywhere = 45, .chained = 0},
    [DIFFICULTY_NORMAL] = {.anywhere = 4, .chained = 0},
    [DIFFICULTY_HARD] = {.anywhere = 0, .chained = 100},
};

typedef struct {
    Position *position;
    Sight *sight;
    Style style;
    Rng *rng;
    SpotSet floor;   /* the cells on which a tile can stand */
    SpotSet exposed; /* the cells that had an empty neighbour before the last move */
    SpotSet awkward; /* the cells on which earlier tries left tiles stranded */
} Clearing;

/* Removes a random spot from a set and returns it, or NO_SPOT. */
static Spot draw_spot(Clearing *clearing, SpotSet *set) {
    int before[SIGHT_ROWS];
    int count = 0;
    for (int y = 0; y < clearing->sight->height; y++) {
        before[y] = count;
        count += set->rows[y] != 0 ? count_bits(set->rows[y]) : 0;
    }
    clearing->sight->work += clearing->sight->height / 2;
    if (count == 0) {
        return NO_SPOT;
    }
    int chosen = rng_below(clearing->rng, count);
    int y = clearing->sight->height - 1;
    while (before[y] > chosen) {
        y--;
    }
    uint64_t row = set->rows[y];
    for (int skipped = before[y]; skipped < chosen; skipped++) {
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

/* Takes a random tile of `pool` and a random one that it links to. With `apart`, it looks at a
 * few tiles only, and passes over neighbours. */
static bool take_from(Clearing *clearing, const SpotSet *pool, bool apart) {
    enum { TRIES_APART = 4 };
    SpotSet starts = tiles_among(clearing, pool);
    for (int tries = 0; !apart || tries < TRIES_APART; tries++) {
        Spot from = draw_spot(clearing, &starts);
        if (from == NO_SPOT) {
            break;
        }
        SpotSet partners = tiles_among(clearing, sight_reach(clearing->sight, from));
        Spot to = draw_spot(clearing, &partners);
        while (apart && to != NO_SPOT && adjoin(from, to)) {
            to = draw_spot(clearing, &partners);
        }
        if (to != NO_SPOT) {
            const TileId *tile_at = clearing->position->tile_at;
            position_take(clearing->position, (Move){tile_at[from], tile_at[to]});
            return true;
        }
    }
    return false;
}

static bool chance(Clearing *clearing, int percent) {
    return rng_below(clearing->rng, 100) < percent;
}

static bool take_pair(Clearing *clearing) {
    SpotSet uncovered = {0};
    for (int y = 1; y < clearing->sight->height; y++) {
        uint64_t exposed = sight_exposed(clearing->sight, y);
        uncovered.rows[y] = exposed & ~clearing->exposed.rows[y];
        clearing->exposed.rows[y] = exposed;
    }
    Style style = clearing->style;
    return take_from(clearing, &clearing->awkward, false) ||
           (chance(clearing, style.chained) && take_from(clearing, &uncovered, true)) ||
           (!chance(clearing, style.anywhere) && take_from(clearing, &clearing->exposed, true)) ||
           take_from(clearing, &clearing->floor, false);
}

/* Notes where tiles are stranded, so that the next try empties those cells while it can. */
static void note_dead_end(Clearing *clearing) {
    SpotSet stranded = tiles_among(clearing, &clearing->floor);
    for (int y = 0; y < clearing->sight->height; y++) {
        clearing->awkward.rows[y] |= stranded.rows[y];
    }
}

bool clearing_find(Position *position, Difficulty difficulty, int64_t budget, Rng *rng) {
    Clearing clearing = {position, &position->sight, STYLES[difficulty], rng,
                         .floor = position->sight.open};
    for (int tile = 0; tile < position->tile_count; tile++) {
        spots_flip(&clearing.floor, position->spots[tile]);
    }
    int64_t limit = position->sight.work + budget;
    for (int retreat = 4;; retreat *= 2) {
        while (take_pair(&clearing)) {
        }
        if (position_cleared(position) || position->depth == 0 || position->sight.work > limit) {
            return position_cleared(position);
        }
        note_dead_end(&clearing);
        position_rewind(position, max_int(0, position->depth - retreat));
        if (position->depth == 0) {
            retreat = 1;
        }
    }
}

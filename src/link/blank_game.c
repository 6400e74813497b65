#include "link/blank_game.h"

#include <stdlib.h>

/* How a difficulty chooses its moves, as chances out of 100. A move that only the one before it
 * made possible keeps the number of open moves low. */
typedef struct {
    int anywhere;  /* to start from any tile: a buried one can only pair with a neighbour */
    int uncovered; /* to start from a tile that the last move uncovered */
    int opened;    /* failing that, to look for a route that the last move opened */
} Tactics;

static const Tactics TACTICS[] = {
    [DIFFICULTY_EASY] = {.anywhere = 45},
    [DIFFICULTY_NORMAL] = {.anywhere = 2, .uncovered = 90},
    [DIFFICULTY_HARD] = {.uncovered = 100, .opened = 100},
};

typedef enum { ANY_PARTNER, DISTANT_PARTNER, NEW_PARTNER } Wish;

typedef struct {
    Position *position;
    Bitboard *bitboard;
    Tactics tactics;
    Rng *rng;
    Bitboard before; /* as it was before the last move */
    SpotSet awkward; /* the cells on which earlier tries left tiles stranded */
    bool tidy;       /* work down from the top, so that the last tiles stay together */
} BlankGame;

/* Removes a random spot from a set and returns it, or NO_SPOT. */
static Spot draw_spot(BlankGame *game, SpotSet *set) {
    int counts[BITBOARD_ROWS] = {0};
    int total = 0;
    for (int y = 0; y < game->bitboard->height; y++) {
        counts[y] = set->rows[y] != 0 ? count_bits(set->rows[y]) : 0;
        total += counts[y];
    }
    game->bitboard->work += game->bitboard->height / 2;
    if (total == 0) {
        return NO_SPOT;
    }
    int skip = rng_below(game->rng, total);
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

static SpotSet tiles_among(const BlankGame *game, const SpotSet *set) {
    SpotSet tiles = {0};
    for (int y = 0; y < game->bitboard->height; y++) {
        tiles.rows[y] =
            set->rows[y] & game->position->floor.rows[y] & ~game->bitboard->open.rows[y];
    }
    return tiles;
}

static bool adjoin(Spot a, Spot b) {
    return abs(a - b) == 1 || abs(a - b) == SPOT_STRIDE;
}

static Spot draw_partner(BlankGame *game, Spot from, Wish wish) {
    SpotSet partners = tiles_among(game, bitboard_reach(game->bitboard, from));
    if (wish == NEW_PARTNER) {
        const SpotSet *old = bitboard_reach(&game->before, from);
        for (int y = 0; y < game->bitboard->height; y++) {
            partners.rows[y] &= ~old->rows[y];
        }
    }
    Spot to = draw_spot(game, &partners);
    while (wish != ANY_PARTNER && to != NO_SPOT && adjoin(from, to)) {
        to = draw_spot(game, &partners);
    }
    return to;
}

/* Takes a random tile of `pool` with a random partner. A special wish gets only a few tries. */
static bool take_from(BlankGame *game, const SpotSet *pool, Wish wish) {
    enum { TRIES = 6 };
    SpotSet starts = tiles_among(game, pool);
    for (int tries = 0; wish == ANY_PARTNER || tries < TRIES; tries++) {
        Spot from = draw_spot(game, &starts);
        if (from == NO_SPOT) {
            break;
        }
        Spot to = draw_partner(game, from, wish);
        if (to != NO_SPOT) {
            const TileId *tile_at = game->position->tile_at;
            game->before = *game->bitboard;
            position_take(game->position, (Move){tile_at[from], tile_at[to]});
            return true;
        }
    }
    return false;
}

static bool chance(BlankGame *game, int percent) {
    return rng_below(game->rng, 100) < percent;
}

static bool take_from_top(BlankGame *game) {
    SpotSet tiles = tiles_among(game, &game->position->floor);
    for (int y = 0; y < game->bitboard->height; y++) {
        if (tiles.rows[y] != 0) {
            SpotSet row = {0};
            row.rows[y] = tiles.rows[y];
            return take_from(game, &row, ANY_PARTNER);
        }
    }
    return false;
}

static bool take_pair(BlankGame *game) {
    SpotSet exposed = {0};
    SpotSet uncovered = {0};
    for (int y = 1; y < game->bitboard->height; y++) {
        exposed.rows[y] = bitboard_exposed(game->bitboard, y);
        uncovered.rows[y] = exposed.rows[y] & ~bitboard_exposed(&game->before, y);
    }
    Tactics tactics = game->tactics;
    if (take_from(game, &game->awkward, ANY_PARTNER) || (game->tidy && take_from_top(game))) {
        return true;
    }
    if (!chance(game, tactics.anywhere) &&
        ((chance(game, tactics.uncovered) && take_from(game, &uncovered, DISTANT_PARTNER)) ||
         (chance(game, tactics.opened) && take_from(game, &exposed, NEW_PARTNER)) ||
         take_from(game, &exposed, DISTANT_PARTNER))) {
        return true;
    }
    return take_from(game, &game->position->floor, ANY_PARTNER);
}

/* Notes where tiles are stranded, so that the next try empties those cells while it can. Old
 * notes fade, or in the end every cell would come first. */
static void note_dead_end(BlankGame *game) {
    SpotSet stranded = tiles_among(game, &game->position->floor);
    for (int y = 0; y < game->bitboard->height; y++) {
        uint64_t kept = 0;
        for (int i = 0; i < 3; i++) { /* seven bits in eight end up set */
            kept |= rng_next(game->rng);
        }
        game->awkward.rows[y] = (game->awkward.rows[y] & kept) | stranded.rows[y];
    }
}

bool blank_game_play(Position *position, Difficulty difficulty, int64_t limit, Rng *rng) {
    Bitboard *bitboard = &position->bitboard;
    BlankGame game = {position, bitboard, TACTICS[difficulty], rng, .before = *bitboard};
    /* Each dead end in a row goes twice as far back, until the game starts afresh. */
    for (int retreat = 4;; retreat = position->depth > 0 ? 2 * retreat : 4) {
        while (take_pair(&game)) {
        }
        if (position_cleared(position) || position->depth == 0 || bitboard->work > limit) {
            return position_cleared(position);
        }
        note_dead_end(&game);
        game.tidy = chance(&game, 50);
        position_rewind(position, max_int(0, position->depth - retreat));
    }
}

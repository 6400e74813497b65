#include "link/solver/pairing.h"

#include <stdlib.h>
#include <string.h>

#include "link/solver/playout.h"
#include "wend/base/memory.h"
#include "wend/base/rng.h"

/* Two searches take turns. `improve` changes one pairing step by step, and soon clears most boards
 * that can be cleared. `prove` splits into cases, and so can also show that none will do. */

enum { OPENINGS_MAX = 64, TURN_MAX = 1000000 };

/* Where a play-out stuck: pairs that link, but whose second tile has gone with another. */
typedef struct {
    int count;
    Move moves[OPENINGS_MAX];
} Openings;

/* A pair that the case being tried rules out. */
typedef struct {
    Move move;
    bool lifted; /* for the moment, while blame is being assigned */
    bool blamed; /* some case could not have been refuted without it */
} Ban;

struct Pairing {
    Position *position;
    Rng rng;
    int64_t limit;
    int turn; /* the work for `improve` next time; `prove` gets twice as much */
    Playout playout;
    PlayoutState bookmark;
    Openings openings;
    Twins mates[BOARD_CELLS_MAX];   /* the pairing being tried: one twin for each tile */
    Twins allowed[BOARD_CELLS_MAX]; /* each tile's twins, less the bans */
    Ban *bans;
    size_t ban_count, ban_capacity;
    size_t proved_count;        /* the first bans hold in every solution */
    int blame[BOARD_PAIRS_MAX]; /* by family: how often its bans were blamed of late */
};

static bool spent(const Pairing *pairing) {
    return pairing->position->bitboard.work > pairing->limit;
}

static TileId mate_of(const Pairing *pairing, TileId tile) {
    return twin_among(pairing->position, tile, pairing->mates[tile]);
}

static void marry(Pairing *pairing, TileId a, TileId b) {
    pairing->mates[a] = twin_bit(pairing->position, b);
    pairing->mates[b] = twin_bit(pairing->position, a);
}

/* Pairs two tiles, and the two mates that they leave. */
static void remarry(Pairing *pairing, Move move) {
    marry(pairing, mate_of(pairing, move.a), mate_of(pairing, move.b));
    marry(pairing, move.a, move.b);
}

/* Lists the openings of a stuck play-out, unless it finds a legal move and pairs its tiles. */
static bool unstick(Pairing *pairing) {
    const Position *position = pairing->position;
    Playout *playout = &pairing->playout;
    Openings *openings = &pairing->openings;
    int length = playout->now.front_length;
    int start = rng_below(&pairing->rng, length + 1);
    openings->count = 0;
    for (int i = 0; i < length; i++) {
        TileId tile = playout->now.front[(start + i) % length];
        Twins linked = playout_linked(playout, tile, pairing->allowed[tile]);
        Twins present = linked & ~playout_gone(playout, tile);
        if (present != 0) {
            remarry(pairing, (Move){tile, twin_among(position, tile, present)});
            return true;
        }
        for (; linked != 0 && openings->count < OPENINGS_MAX; linked &= linked - 1) {
            openings->moves[openings->count++] = (Move){tile, twin_among(position, tile, linked)};
        }
    }
    return false;
}

/* Plays a real game, by the mates as far as they go, and returns how many tiles it leaves. */
static int play(Pairing *pairing) {
    Playout *playout = &pairing->playout;
    playout_copy(playout, &playout->now, &playout->start);
    do {
        playout_run(playout, pairing->mates);
    } while (!spent(pairing) && unstick(pairing));
    return playout->now.left;
}

/* Adopts random openings that leave no more tiles, or, the longer none does, a few more. */
static bool improve(Pairing *pairing) {
    size_t bytes = (size_t)pairing->position->tile_count * sizeof(Twins);
    Twins kept[BOARD_CELLS_MAX];
    int left = play(pairing);
    while (left > 0 && !spent(pairing) && pairing->openings.count > 0) {
        Openings openings = pairing->openings;
        memcpy(kept, pairing->mates, bytes);
        int tolerated = left;
        do {
            memcpy(pairing->mates, kept, bytes);
            remarry(pairing, openings.moves[rng_below(&pairing->rng, openings.count)]);
            left = play(pairing);
        } while (left > tolerated++ && !spent(pairing));
    }
    return left == 0;
}

/* Allows a pair that is ruled out, or the reverse. */
static void flip_pair(Pairing *pairing, Move move) {
    pairing->allowed[move.a] ^= twin_bit(pairing->position, move.b);
    pairing->allowed[move.b] ^= twin_bit(pairing->position, move.a);
}

static void ban(Pairing *pairing, Move move) {
    if ((pairing->allowed[move.a] & twin_bit(pairing->position, move.b)) != 0) {
        pairing->bans = reserve(pairing->bans, &pairing->ban_capacity, pairing->ban_count + 1,
                                sizeof *pairing->bans);
        pairing->bans[pairing->ban_count++] = (Ban){.move = move};
        flip_pair(pairing, move);
    }
}

/* Lifts the bans after the first `count`, and returns whether any was blamed. */
static bool lift_bans(Pairing *pairing, size_t count) {
    bool blamed = false;
    while (pairing->ban_count > count) {
        Ban lifted = pairing->bans[--pairing->ban_count];
        flip_pair(pairing, lifted.move);
        blamed |= lifted.blamed;
    }
    return blamed;
}

static void insist_on(Pairing *pairing, Move move) {
    Family family = pairing->position->families[pairing->position->family_of[move.a]];
    for (TileId other = family.first; other < family.end; other++) {
        if (other != move.a && other != move.b) {
            ban(pairing, (Move){move.a, other});
            ban(pairing, (Move){move.b, other});
        }
    }
    remarry(pairing, move);
}

static void rule_out(Pairing *pairing, Move move) {
    const Position *position = pairing->position;
    ban(pairing, move);
    if (position->families[position->family_of[move.a]].left == 4) {
        /* The other two could only pair with each other if these did. */
        Twins others = 0xf ^ twin_bit(position, move.a) ^ twin_bit(position, move.b);
        ban(pairing, (Move){twin_among(position, move.a, others),
                            twin_among(position, move.a, others & (others - 1))});
    }
}

/* Whether the stuck play-out would clear the board now that a pair is allowed again. If so, it is
 * put back as it was. */
static bool frees_board(Pairing *pairing, Move move) {
    Playout *playout = &pairing->playout;
    Twins both = twin_bit(pairing->position, move.a) | twin_bit(pairing->position, move.b);
    if ((playout_gone(playout, move.a) & both) == both ||
        playout_linked(playout, move.a, twin_bit(pairing->position, move.b)) == 0) {
        return false;
    }
    playout_copy(playout, &pairing->bookmark, &playout->now);
    playout_run(playout, pairing->allowed);
    if (playout->now.left > 0) {
        return false;
    }
    playout_copy(playout, &playout->now, &pairing->bookmark);
    return true;
}

/* Lifts each ban in turn, newest first, that the play-out stays stuck without; blames the rest. */
static void assign_blame(Pairing *pairing) {
    for (size_t i = pairing->ban_count; i-- > pairing->proved_count;) {
        Ban *suspect = &pairing->bans[i];
        flip_pair(pairing, suspect->move);
        suspect->lifted = !spent(pairing) && !frees_board(pairing, suspect->move);
        if (!suspect->lifted) {
            flip_pair(pairing, suspect->move);
            suspect->blamed = true;
            pairing->blame[pairing->position->family_of[suspect->move.a]]++;
        }
    }
    for (size_t i = pairing->proved_count; i < pairing->ban_count; i++) {
        if (pairing->bans[i].lifted) {
            flip_pair(pairing, pairing->bans[i].move);
        }
    }
}

/* Whether even a play-out in which each tile may go with any allowed twin gets stuck. */
static bool refuted(Pairing *pairing) {
    Playout *playout = &pairing->playout;
    playout_copy(playout, &playout->now, &playout->start);
    playout_run(playout, pairing->allowed);
    if (playout->now.left == 0) {
        return false;
    }
    assign_blame(pairing);
    return true;
}

static Move most_blamed_opening(const Pairing *pairing) {
    const uint16_t *family_of = pairing->position->family_of;
    Move best = pairing->openings.moves[0];
    for (int i = 1; i < pairing->openings.count; i++) {
        Move move = pairing->openings.moves[i];
        if (pairing->blame[family_of[move.a]] > pairing->blame[family_of[best.a]]) {
            best = move;
        }
    }
    return best;
}

/* Either an opening's two tiles go together, or they do not. Bans that it proves are left for the
 * caller to lift. */
static Solvability prove(Pairing *pairing, int depth) {
    while (!refuted(pairing)) {
        if (play(pairing) == 0) {
            return SOLVED;
        }
        if (spent(pairing)) {
            return UNKNOWN;
        }
        /* There is an opening, or the generous play-out would have stuck here too. */
        Move move = most_blamed_opening(pairing);
        size_t before = pairing->ban_count;
        insist_on(pairing, move);
        size_t after = pairing->ban_count;
        Solvability result = prove(pairing, depth + 1);
        lift_bans(pairing, after);
        bool mattered = lift_bans(pairing, before);
        if (result != IMPOSSIBLE || !mattered) {
            return result;
        }
        rule_out(pairing, move);
        if (depth == 0) {
            pairing->proved_count = pairing->ban_count;
        }
    }
    return IMPOSSIBLE;
}

Solvability pairing_take_turn(Pairing *pairing, int64_t limit) {
    Position *position = pairing->position;
    pairing->limit = work_limit(position, pairing->turn, limit);
    Solvability result = SOLVED;
    if (!improve(pairing)) {
        pairing->limit = work_limit(position, 2 * pairing->turn, limit);
        result = prove(pairing, 0);
    }
    for (int family = 0; family < position->family_count; family++) {
        pairing->blame[family] /= 2;
    }
    pairing->turn = min_int(pairing->turn + pairing->turn / 4, TURN_MAX);
    for (int i = 0; result == SOLVED && i < pairing->playout.now.length; i++) {
        position_take(position, pairing->playout.moves[i]);
    }
    return result;
}

bool pairing_applies(const Position *position) {
    for (int i = 0; i < position->family_count; i++) {
        if (position->families[i].left > TWINS_MAX) {
            return false;
        }
    }
    return position->slope_count == 0;
}

Pairing *pairing_new(Position *position, const Guide *guide) {
    Pairing *pairing = allocate(1, sizeof *pairing);
    pairing->position = position;
    pairing->turn = 100 * (position->tile_count + 1);
    playout_init(&pairing->playout, position);
    for (int tile = 0; tile < position->tile_count; tile++) {
        Twins family = (Twins)low_bits(position->families[position->family_of[tile]].left);
        pairing->mates[tile] = twin_bit(position, tile ^ 1);
        pairing->allowed[tile] = family ^ twin_bit(position, tile);
    }
    for (int i = 0; i < guide->length; i++) {
        remarry(pairing, guide->moves[i]);
    }
    return pairing;
}

void pairing_free(Pairing *pairing) {
    if (pairing != NULL) {
        free(pairing->bans);
        free(pairing);
    }
}

#include "link/solver/pairing.h"

#include <stdlib.h>
#include <string.h>

#include "link/solver/pairing_state.h"
#include "wend/base/memory.h"

/* The most work that either search does before a pause. */
enum { STRETCH_MAX = 2000000 };

static TileId mate_of(const Pairing *pairing, TileId tile) {
    return twin_among(pairing->position, tile, pairing->mates[tile]);
}

static void marry(Pairing *pairing, TileId a, TileId b) {
    pairing->mates[a] = twin_bit(pairing->position, b);
    pairing->mates[b] = twin_bit(pairing->position, a);
}

void pairing_remarry(Pairing *pairing, Move move) {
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
            pairing_remarry(pairing, (Move){tile, twin_among(position, tile, present)});
            return true;
        }
        for (; linked != 0 && openings->count < OPENINGS_MAX; linked &= linked - 1) {
            openings->moves[openings->count++] = (Move){tile, twin_among(position, tile, linked)};
        }
    }
    return false;
}

int pairing_play(Pairing *pairing) {
    Playout *playout = &pairing->playout;
    playout_copy(playout, &playout->now, &playout->start);
    do {
        playout_run(playout, pairing->mates);
    } while (!pairing_spent(pairing) && unstick(pairing));
    return playout->now.left;
}

/* Adopts random openings that leave no more tiles, or, the longer none does, a few more. */
static bool improve(Pairing *pairing) {
    size_t bytes = (size_t)pairing->position->tile_count * sizeof(Twins);
    Twins kept[BOARD_CELLS_MAX];
    int left = pairing_play(pairing);
    while (left > 0 && !pairing_spent(pairing) && pairing->openings.count > 0) {
        Openings openings = pairing->openings;
        memcpy(kept, pairing->mates, bytes);
        int tolerated = left;
        do {
            memcpy(pairing->mates, kept, bytes);
            pairing_remarry(pairing, openings.moves[rng_below(&pairing->rng, openings.count)]);
            left = pairing_play(pairing);
        } while (left > tolerated++ && !pairing_spent(pairing));
    }
    return left == 0;
}

Solvability pairing_take_turn(Pairing *pairing, int64_t limit) {
    Position *position = pairing->position;
    Solvability result = UNKNOWN;
    if (!pairing->is_proving) {
        int64_t stretch = pairing->turn < STRETCH_MAX ? pairing->turn : STRETCH_MAX;
        pairing->limit = work_limit(position, stretch, limit);
        result = improve(pairing) ? SOLVED : UNKNOWN;
        pairing->limit = work_limit(position, 2 * pairing->turn, limit);
        pairing->turn += pairing->turn / 4;
        pairing->is_proving = true;
    }
    if (result == UNKNOWN) {
        result = pairing_prove(pairing, position->bitboard.work + STRETCH_MAX);
    }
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
        pairing_remarry(pairing, guide->moves[i]);
    }
    return pairing;
}

void pairing_free(Pairing *pairing) {
    if (pairing != NULL) {
        free(pairing->bans);
        free(pairing->cases);
        free(pairing);
    }
}

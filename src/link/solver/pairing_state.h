/* The insides of the search over pairings, in which two searches take turns. That of pairing.c
 * improves one pairing step by step, and soon clears most boards that can be cleared. That of
 * pairing_proof.c splits into cases, and so can also show that none will do. */
#ifndef WEND_LINK_SOLVER_PAIRING_STATE_H
#define WEND_LINK_SOLVER_PAIRING_STATE_H

#include "link/solver/pairing.h"
#include "link/solver/playout.h"

enum { OPENINGS_MAX = 64 };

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

/* That an opening's two tiles go together. Its bans are those from `first_ban` to `end_ban`. */
typedef struct {
    Move move;
    size_t first_ban, end_ban;
} Case;

struct Pairing {
    Position *position;
    Rng rng;
    int64_t limit;
    int64_t turn; /* the work for the next improving; a proof gets twice as much */
    Playout playout;
    PlayoutState bookmark;
    Openings openings;
    Twins mates[BOARD_CELLS_MAX];   /* the pairing being tried: one twin for each tile */
    Twins allowed[BOARD_CELLS_MAX]; /* each tile's twins, less the bans */
    Ban *bans;
    size_t ban_count, ban_capacity;
    size_t proved_count;        /* the first bans hold in every solution */
    int blame[BOARD_PAIRS_MAX]; /* by family: how often its bans were blamed of late */
    bool is_proving;
    Case *cases; /* being tried, each within the one before */
    size_t case_count, case_capacity;
};

static inline bool pairing_spent(const Pairing *pairing) {
    return pairing->position->bitboard.work > pairing->limit;
}

/* Pairs two tiles, and the two mates that they leave. */
void pairing_remarry(Pairing *pairing, Move move);

/* Plays a real game, by the mates as far as they go, and returns how many tiles it leaves. */
int pairing_play(Pairing *pairing);

/* Goes on with the proof. It pauses when the work reaches `pause_at`, but once `limit` is spent it
 * keeps only what holds in every case, and is no longer proving. */
Solvability pairing_prove(Pairing *pairing, int64_t pause_at);

#endif

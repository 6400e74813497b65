/* The search over pairings that can prove a board lost. Either an opening's two tiles go together,
 * or they do not. */
#include "link/solver/pairing_state.h"
#include "wend/base/memory.h"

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
    pairing_remarry(pairing, move);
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
        suspect->lifted = !pairing_spent(pairing) && !frees_board(pairing, suspect->move);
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

static void open_case(Pairing *pairing, Move move) {
    size_t first_ban = pairing->ban_count;
    insist_on(pairing, move);
    pairing->cases = reserve(pairing->cases, &pairing->case_capacity, pairing->case_count + 1,
                             sizeof *pairing->cases);
    pairing->cases[pairing->case_count++] = (Case){move, first_ban, pairing->ban_count};
}

/* After a refutation: closes cases up to one that it rests on, and rules out that one's pair. False
 * if it rests on none. */
static bool close_cases(Pairing *pairing) {
    while (pairing->case_count > 0) {
        Case closed = pairing->cases[--pairing->case_count];
        lift_bans(pairing, closed.end_ban);
        if (lift_bans(pairing, closed.first_ban)) {
            rule_out(pairing, closed.move);
            if (pairing->case_count == 0) {
                pairing->proved_count = pairing->ban_count;
            }
            return true;
        }
    }
    return false;
}

static void give_up(Pairing *pairing) {
    lift_bans(pairing, pairing->proved_count);
    pairing->case_count = 0;
    pairing->is_proving = false;
    for (int family = 0; family < pairing->position->family_count; family++) {
        pairing->blame[family] /= 2;
    }
}

Solvability pairing_prove(Pairing *pairing, int64_t pause_at) {
    while (pairing->is_proving && pairing->position->bitboard.work < pause_at) {
        if (refuted(pairing)) {
            if (!close_cases(pairing)) {
                return IMPOSSIBLE;
            }
        } else if (pairing_play(pairing) == 0) {
            return SOLVED;
        } else if (pairing_spent(pairing)) {
            give_up(pairing);
        } else {
            /* There is an opening, or the generous play-out would have stuck here too. */
            open_case(pairing, most_blamed_opening(pairing));
        }
    }
    return UNKNOWN;
}

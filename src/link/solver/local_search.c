#include "link/solver/local_search.h"

#include <string.h>

/* After this many changes that gain nothing, a game one move shorter will do. */
enum { PATIENCE = 16 };

static bool holds_both(const Position *position, Move move) {
    return position_holds(position, move.a) && position_holds(position, move.b);
}

/* Always plays the first legal move of the guide from `next` on or, if there is none, any. */
static void follow(Position *position, const Guide *guide, int next, int64_t limit, Rng *rng) {
    const Move *moves = guide->moves;
    while (position->bitboard.work < limit) {
        while (next < guide->length && !holds_both(position, moves[next])) {
            next++;
        }
        int i = next;
        while (i < guide->length &&
               !(holds_both(position, moves[i]) && position_links(position, moves[i]))) {
            i++;
        }
        position->bitboard.work += (i - next) / 4;
        Move move;
        if (i < guide->length) {
            move = moves[i];
        } else if (!position_any_move(position, rng, &move)) {
            return;
        }
        position_take(position, move);
    }
}

/* The guide becomes the game just played, and then its own moves that never became legal. */
static void adopt(Guide *guide, Position *position) {
    int waiting = 0;
    for (int i = 0; i < guide->length; i++) {
        if (holds_both(position, guide->moves[i])) {
            guide->moves[waiting++] = guide->moves[i];
        }
    }
    position->bitboard.work += guide->length / 4;
    memmove(&guide->moves[position->depth], guide->moves, (size_t)waiting * sizeof(Move));
    memcpy(guide->moves, position->moves, (size_t)position->depth * sizeof(Move));
    guide->length = position->depth + waiting;
}

/* Plays the guide again, but either leaves out move number `cut` or puts another before it. The
 * position must already agree with the guide on the first `agreed` moves. */
static void vary(Position *position, const Guide *guide, int agreed, int cut, int64_t limit,
                 Rng *rng) {
    position_rewind(position, min_int(agreed, cut));
    while (position->depth < cut) {
        position_take(position, guide->moves[position->depth]);
    }
    Move move;
    bool insert = rng_below(rng, 3) == 0 && position_any_move(position, rng, &move);
    if (insert) {
        position_take(position, move);
    }
    follow(position, guide, insert ? cut : cut + 1, limit, rng);
}

int local_search(Position *position, Guide *guide, int64_t limit, Rng *rng) {
    position_rewind(position, 0);
    follow(position, guide, 0, limit, rng);
    int longest = position->depth;
    int length = 0; /* of the game that the guide starts with */
    int agreed = 0;
    int idle = 0;
    while (!position_cleared(position) && longest > 0 && position->bitboard.work < limit) {
        idle++;
        if (position->depth >= length - idle / PATIENCE) {
            idle = position->depth == length ? idle : 0;
            adopt(guide, position);
            agreed = length = position->depth;
        }
        int cut = rng_below(rng, length);
        vary(position, guide, agreed, cut, limit, rng);
        agreed = cut;
        longest = max_int(longest, position->depth);
    }
    return longest;
}

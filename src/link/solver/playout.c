#include "link/solver/playout.h"

#include <string.h>

static const int NEIGHBOURS[DIRECTIONS] = {-SPOT_STRIDE, 1, SPOT_STRIDE, -1};

/* The tile that started beside another, or -1. */
static int neighbour_of(const Position *position, int tile, int direction) {
    int spot = position->spots[tile] + NEIGHBOURS[direction];
    TileId neighbour = position->tile_at[spot];
    return position->spots[neighbour] == spot ? neighbour : -1;
}

static void wake(const Position *position, PlayoutState *state, int tile) {
    Twins *awake = &state->families[position->family_of[tile]].awake;
    if ((*awake & twin_bit(position, tile)) == 0) {
        *awake |= twin_bit(position, tile);
        state->front[state->front_length++] = (TileId)tile;
    }
}

void playout_init(Playout *playout, Position *position) {
    PlayoutState *start = &playout->start;
    playout->position = position;
    start->bitboard = position->bitboard;
    start->left = position->tile_count;
    start->length = 0;
    start->front_length = 0;
    memset(start->families, 0, (size_t)position->family_count * sizeof start->families[0]);
    for (int tile = 0; tile < position->tile_count; tile++) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int other = neighbour_of(position, tile, direction);
            if (spots_have(&start->bitboard.open,
                           (Spot)(position->spots[tile] + NEIGHBOURS[direction])) ||
                (other >= 0 && position->family_of[other] == position->family_of[tile])) {
                wake(position, start, tile);
            }
        }
    }
}

void playout_copy(const Playout *playout, PlayoutState *to, const PlayoutState *from) {
    Position *position = playout->position;
    memcpy(to, from,
           offsetof(PlayoutState, front) + (size_t)from->front_length * sizeof from->front[0]);
    memcpy(to->families, from->families, (size_t)position->family_count * sizeof to->families[0]);
    position->bitboard.work += 4 + position->family_count / 32;
}

static void take(Playout *playout, TileId tile) {
    Position *position = playout->position;
    PlayoutState *now = &playout->now;
    Twins *gone = &now->families[position->family_of[tile]].gone;
    if ((*gone & twin_bit(position, tile)) != 0) {
        return;
    }
    *gone |= twin_bit(position, tile);
    now->left--;
    bitboard_flip(&now->bitboard, position->spots[tile]);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        int neighbour = neighbour_of(position, tile, direction);
        if (neighbour >= 0) {
            wake(position, now, neighbour);
        }
    }
    position->bitboard.work += 2;
}

Twins playout_linked(Playout *playout, TileId tile, Twins among) {
    Position *position = playout->position;
    Bitboard *bitboard = &playout->now.bitboard;
    const Spot *twin_spots = &position->spots[first_twin(position, tile)];
    Twins linked = 0;
    bitboard->work = 1;
    among &= playout->now.families[position->family_of[tile]].awake;
    for (; among != 0; among &= among - 1) {
        if (bitboard_links(bitboard, position->spots[tile], twin_spots[lowest_bit(among)])) {
            linked |= (Twins)1 << lowest_bit(among);
        }
    }
    position->bitboard.work += bitboard->work;
    return linked;
}

void playout_run(Playout *playout, const Twins *partners) {
    const Position *position = playout->position;
    PlayoutState *now = &playout->now;
    int left_before = 0;
    do {
        left_before = now->left;
        int kept = 0;
        for (int i = 0; i < now->front_length; i++) {
            TileId tile = now->front[i];
            if ((playout_gone(playout, tile) & twin_bit(position, tile)) != 0) {
                continue;
            }
            Twins linked = playout_linked(playout, tile, partners[tile]);
            if (linked == 0) {
                now->front[kept++] = tile;
                continue;
            }
            Move move = {tile, twin_among(position, tile, linked)};
            playout->moves[now->length++] = move;
            take(playout, move.a);
            take(playout, move.b);
        }
        now->front_length = kept;
    } while (now->left != left_before);
}

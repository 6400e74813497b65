/* Making and unmaking the moves of a position. */
#include "link/solver/position.h"
#include "wend/base/memory.h"

/* The hash is a sum of each spot's key times this, for the tile that stands there. */
static uint64_t face_factor(const Position *position, TileId tile) {
    return 2 * (uint64_t)position->family_of[tile] + 1;
}

/* The first tile must be the one that leads, and none may run into a tile that stays. */
static void carry(Position *position, Slide slide) {
    uint64_t change = 0;
    for (int i = 0, from = slide.from, to = slide.to; i < slide.count; i++) {
        TileId tile = position->tile_at[from];
        position_place(position, tile, (Spot)to);
        change += face_factor(position, tile) * (position->keys[to] - position->keys[from]);
        from += slide.stride;
        to += slide.stride;
    }
    position->hash += change;
    position->bitboard.work += slide.count;

    /* Cells fill at the front and empty at the back; those between stay full. */
    int front = slide.to;
    int back = slide.from + (slide.count - 1) * slide.stride;
    for (int i = 0; i < slide.count && front != slide.from; i++) {
        bitboard_flip(&position->bitboard, (Spot)front);
        bitboard_flip(&position->bitboard, (Spot)back);
        front += slide.stride;
        back -= slide.stride;
    }
}

static Slide reversed(Slide slide) {
    int length = (slide.count - 1) * slide.stride;
    return (Slide){(Spot)(slide.to + length), (Spot)(slide.from + length), (int16_t)-slide.stride,
                   slide.count};
}

static void slide_tiles(Position *position, const Slope *slope, int line, int from, int to,
                        int count) {
    int stride = slope->vertical ? SPOT_STRIDE : 1;
    int origin = slope->vertical ? spot_at(line, 0) : spot_at(0, line);
    Slide slide = {(Spot)(origin + from * stride), (Spot)(origin + to * stride),
                   (int16_t)(to < from ? stride : -stride), (int16_t)count};
    if (position->trail_length == position->trail_capacity) {
        position->trail = reserve(position->trail, &position->trail_capacity,
                                  position->trail_length + 1, sizeof *position->trail);
    }
    position->trail[position->trail_length++] = slide;
    carry(position, slide);
}

static int line_of(const Slope *slope, Spot spot) {
    return slope->vertical ? spot_x(spot) : spot_y(spot);
}

static const uint64_t *open_lines(const Bitboard *bitboard, const Slope *slope) {
    return slope->vertical ? bitboard->open_columns : bitboard->open.rows;
}

static void settle(Position *position, const Slope *slope, int line) {
    const uint64_t *open = &open_lines(&position->bitboard, slope)[line];
    uint64_t lower = slope->lower[line];
    uint64_t higher = slope->higher[line];
    /* A step is free if the slope allows it and it ends on an empty cell. */
    for (uint64_t steps = lower & *open << 1; (steps & ~*open) != 0; steps = lower & *open << 1) {
        int from = lowest_bit(steps & ~*open);
        int end = lowest_bit((*open | ~lower) & ~low_bits(from));
        slide_tiles(position, slope, line, from, highest_bit(~steps & low_bits(from)), end - from);
    }
    for (uint64_t steps = higher & *open >> 1; (steps & ~*open) != 0; steps = higher & *open >> 1) {
        int from = highest_bit(steps & ~*open);
        int end = highest_bit((*open | ~higher) & low_bits(from));
        slide_tiles(position, slope, line, from, lowest_bit(~steps & ~low_bits(from)), from - end);
    }
}

static Spot lift(Position *position, TileId tile) {
    Spot spot = position->spots[tile];
    bitboard_flip(&position->bitboard, spot);
    position->hash -= face_factor(position, tile) * position->keys[spot];
    position->families[position->family_of[tile]].left--;
    position->spots[tile] = NO_SPOT;
    position->bitboard.work++;
    return spot;
}

static void put_back(Position *position, TileId tile, Spot spot) {
    bitboard_flip(&position->bitboard, spot);
    position->hash += face_factor(position, tile) * position->keys[spot];
    position->families[position->family_of[tile]].left++;
    position_place(position, tile, spot);
    position->bitboard.work++;
}

void position_take(Position *position, Move move) {
    bool was_settled = position_is_settled(position);
    Footprint *print = &position->footprints[position->depth];
    position->moves[position->depth++] = move;
    print->trail_start = (uint32_t)position->trail_length;
    print->a = lift(position, move.a);
    print->b = lift(position, move.b);
    for (int i = 0; i < position->slope_count; i++) {
        const Slope *slope = &position->slopes[i];
        uint64_t lines = was_settled ? bit(line_of(slope, print->a)) | bit(line_of(slope, print->b))
                                     : low_bits(slope->lines) << BITBOARD_MARGIN;
        for (; lines != 0; lines &= lines - 1) {
            settle(position, slope, lowest_bit(lines));
        }
        position->bitboard.work += slope->lines / 4;
    }
}

void position_rewind(Position *position, int depth) {
    while (position->depth > depth) {
        Move move = position->moves[--position->depth];
        Footprint print = position->footprints[position->depth];
        while (position->trail_length > print.trail_start) {
            carry(position, reversed(position->trail[--position->trail_length]));
        }
        put_back(position, move.a, print.a);
        put_back(position, move.b, print.b);
    }
}

bool position_bears_nothing(const Position *position, TileId tile) {
    Spot spot = position->spots[tile];
    uint64_t borne = 0;
    for (int i = 0; i < position->slope_count; i++) {
        const Slope *slope = &position->slopes[i];
        int line = line_of(slope, spot);
        uint64_t full = ~open_lines(&position->bitboard, slope)[line];
        uint64_t bearers = (slope->lower[line] & full) >> 1 | (slope->higher[line] & full) << 1;
        borne |= bearers & bit(slope->vertical ? spot_y(spot) : spot_x(spot));
    }
    return borne == 0;
}

#include "link/solver/bitboard.h"

void bitboard_init(Bitboard *bitboard, const Board *board, const LinkRules *rules) {
    *bitboard =
        (Bitboard){.turns = rules->turns, .height = board->size.height + 2 * BITBOARD_MARGIN - 1};
    for (int y = -1; y <= board->size.height; y++) {
        uint64_t row = 0;
        for (int x = -1; x <= board->size.width; x++) {
            uint64_t is_open = board_is_open(board, rules, (Point){x, y});
            row |= is_open << (BITBOARD_MARGIN + x);
            bitboard->open_columns[BITBOARD_MARGIN + x] |= is_open << (BITBOARD_MARGIN + y);
        }
        bitboard->open.rows[BITBOARD_MARGIN + y] = row;
    }
}

/* Adds to `lit` the cells that a straight leg from one of `corners` enters, or runs into. */
static void draw_legs(Bitboard *bitboard, const SpotSet *corners, SpotSet *lit) {
    const uint64_t *open = bitboard->open.rows;
    uint64_t falling = 0;
    uint64_t rising = 0;
    for (int y = 1, mirror = bitboard->height - 1; y < bitboard->height; y++, mirror--) {
        lit->rows[y] |= falling;
        falling = (falling & open[y]) | corners->rows[y];
        lit->rows[mirror] |= rising;
        rising = (rising & open[mirror]) | corners->rows[mirror];
        for (uint64_t rest = corners->rows[y]; rest != 0; bitboard->work++) {
            uint64_t run = run_through(open[y], lowest_bit(rest));
            lit->rows[y] |= run << 1 | run >> 1;
            rest &= ~run;
        }
    }
    bitboard->work += 2 + bitboard->height / 2;
}

const SpotSet *bitboard_reach(Bitboard *bitboard, Spot origin) {
    if (bitboard->reach_origin == origin) {
        return &bitboard->reach;
    }
    SpotSet corners = {0};
    spots_flip(&corners, origin);
    SpotSet lit = corners;
    bitboard->reach = corners;
    uint64_t spreading = 1;
    for (int turns = 0; turns <= bitboard->turns && spreading != 0; turns++) {
        draw_legs(bitboard, &corners, &lit);
        spreading = 0;
        for (int y = 1; y < bitboard->height; y++) {
            corners.rows[y] = lit.rows[y] & ~bitboard->reach.rows[y] & bitboard->open.rows[y];
            bitboard->reach.rows[y] = lit.rows[y];
            spreading |= corners.rows[y];
        }
    }
    spots_flip(&bitboard->reach, origin);
    bitboard->reach_origin = origin;
    return &bitboard->reach;
}

static bool is_exposed(const Bitboard *bitboard, Spot spot) {
    return (bitboard_exposed(bitboard, spot_y(spot)) & bit(spot_x(spot))) != 0;
}

bool bitboard_winds(Bitboard *bitboard, Spot from, Spot to) {
    return is_exposed(bitboard, from) && is_exposed(bitboard, to) &&
           spots_have(bitboard_reach(bitboard, from), to);
}

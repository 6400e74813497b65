#include "wend/link/sight.h"

void sight_init(Sight *sight, const Board *board, const LinkRules *rules) {
    *sight = (Sight){.turns = rules->turns, .height = board->size.height + 2 * SIGHT_MARGIN - 1};
    for (int y = -1; y <= board->size.height; y++) {
        for (int x = -1; x <= board->size.width; x++) {
            if (board_is_open(board, rules, (Point){x, y})) {
                sight_flip(sight, spot_of((Point){x, y}));
            }
        }
    }
}

/* Adds to `lit` the cells that a straight leg from one of `corners` enters, or runs into. */
static void draw_legs(Sight *sight, const SpotSet *corners, SpotSet *lit) {
    const uint64_t *open = sight->open.rows;
    uint64_t falling = 0;
    uint64_t rising = 0;
    for (int y = 1, mirror = sight->height - 1; y < sight->height; y++, mirror--) {
        lit->rows[y] |= falling;
        falling = (falling & open[y]) | corners->rows[y];
        lit->rows[mirror] |= rising;
        rising = (rising & open[mirror]) | corners->rows[mirror];
        for (uint64_t rest = corners->rows[y]; rest != 0; sight->work++) {
            uint64_t run = run_through(open[y], lowest_bit(rest));
            lit->rows[y] |= run << 1 | run >> 1;
            rest &= ~run;
        }
    }
    sight->work += 2 + sight->height / 2;
}

const SpotSet *sight_reach(Sight *sight, Spot origin) {
    if (sight->reach_origin == origin) {
        return &sight->reach;
    }
    SpotSet corners = {0};
    spots_flip(&corners, origin);
    SpotSet lit = corners;
    sight->reach = corners;
    uint64_t spreading = 1;
    for (int turns = 0; turns <= sight->turns && spreading != 0; turns++) {
        draw_legs(sight, &corners, &lit);
        spreading = 0;
        for (int y = 1; y < sight->height; y++) {
            corners.rows[y] = lit.rows[y] & ~sight->reach.rows[y] & sight->open.rows[y];
            sight->reach.rows[y] = lit.rows[y];
            spreading |= corners.rows[y];
        }
    }
    spots_flip(&sight->reach, origin);
    sight->reach_origin = origin;
    return &sight->reach;
}

static bool is_exposed(const Sight *sight, Spot spot) {
    return (sight_exposed(sight, spot_y(spot)) & bit(spot_x(spot))) != 0;
}

bool sight_winds(Sight *sight, Spot from, Spot to) {
    return is_exposed(sight, from) && is_exposed(sight, to) &&
           spots_have(sight_reach(sight, from), to);
}

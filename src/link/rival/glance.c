#include "link/rival/glance.h"

#include <limits.h>
#include <stdlib.h>

#include "link/solver/bitboard.h"
#include "wend/link/route.h"

enum {
    EFFORT_OF_LOOKING = 25,
    EFFORT_A_STEP = 8, /* of the route */
    EFFORT_A_TURN = 20,
    EFFORT_A_CELL_AWAY = 4,   /* from the last link, where the eye still is */
    EFFORT_OF_NEW_BOARD = 70, /* after a deal, a shuffle or an attack */
    LUCK_BEST = 20,           /* as percentages of the effort of noticing */
    LUCK_WORST = 220,
};

static int cells_between(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static int effort_to_notice(const LinkState *link, Pair pair, Rng *rng) {
    LinkRoute route = {0};
    route_find(&link->board, &link->rules, pair, &route);
    int away =
        min_int(cells_between(link->pair.to, pair.from), cells_between(link->pair.to, pair.to));
    int effort = EFFORT_OF_LOOKING + EFFORT_A_STEP * route.length + EFFORT_A_TURN * route.turns +
                 EFFORT_A_CELL_AWAY * away;
    return effort * (LUCK_BEST + rng_below(rng, LUCK_WORST - LUCK_BEST)) / 100;
}

/* Every open link competes for the eye, so a board with few of them takes longer. */
Sighting glance_over(const LinkState *link, Rng *rng) {
    const Board *board = &link->board;
    Bitboard bitboard;
    bitboard_init(&bitboard, board, &link->rules);
    Sighting first = {.effort = INT_MAX / 2};
    for (int from = 0; from < board_area(board); from++) {
        for (int to = from + 1; is_tile(board->cells[from]) && to < board_area(board); to++) {
            if (board->cells[from].face != board->cells[to].face) {
                continue;
            }
            Pair pair = {board_point(board, from), board_point(board, to)};
            if (bitboard_links(&bitboard, spot_of(pair.from), spot_of(pair.to))) {
                int effort = effort_to_notice(link, pair, rng);
                first = effort < first.effort ? (Sighting){pair, effort} : first;
            }
        }
    }
    first.effort += EFFORT_OF_PICKING + (link->event == LINK_LINKED ? 0 : EFFORT_OF_NEW_BOARD);
    return first;
}

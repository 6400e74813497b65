#include <limits.h>

#include "link/solver/bitboard.h"
#include "support/boards.h"
#include "support/suite.h"
#include "wend/link/notation.h"
#include "wend/link/route.h"

/* The route of a move as letters, or why there is none. */
static const char *path(const char *picture, const char *move, int turns, bool open_border) {
    static char letters[ROUTE_STEPS_MAX + 1];
    Board board = board_of(picture);
    Pair pair;
    LinkRoute route;
    ck_assert(pair_parse(span_of(move), &pair));
    RouteVerdict verdict =
        route_find(&board, &(LinkRules){turns, open_border, SHIFT_NONE}, pair, &route);
    if (verdict != ROUTE_FOUND) {
        return route_refusal(verdict);
    }
    for (int i = 0; i < route.length; i++) {
        letters[i] = direction_letter(route.steps[i]);
    }
    letters[route.length] = '\0';
    return letters;
}

START_TEST(routes_bend_round_tiles_and_stones) {
    ck_assert_str_eq(path("aa", "1a-1b", 0, false), "R");
    ck_assert_str_eq(path("a./#a", "2b-1a", 1, false), "UL");
    ck_assert_str_eq(path("aba/bbb", "1a-1c", 2, true), "URRD");
    ck_assert_str_eq(path("a#.../.#.#./...#a", "1a-3e", TURNS_ANY, false), "DDRRUURRDD");
}
END_TEST

START_TEST(fewer_turns_beat_fewer_steps) {
    ck_assert_str_eq(path("a..../.#.#./#..#./#.##./#.a..", "1a-5c", TURNS_ANY, false),
                     "RRRRDDDDLL");
}
END_TEST

START_TEST(refusals_say_why) {
    ck_assert_str_eq(path("aa", "1a-2a", 2, true), "off the board");
    ck_assert_str_eq(path("#.#", "1a-1c", 2, true), "no tile there");
    ck_assert_str_eq(path("aa", "1a-1a", 2, true), "the same tile twice");
    ck_assert_str_eq(path("ab", "1a-1b", 2, true), "different tiles");
    ck_assert_str_eq(path("aba", "1a-1c", 1, true), "no route within the turn limit");
    ck_assert_str_eq(path("aba", "1a-1c", TURNS_ANY, false), "no route between them");
}
END_TEST

/* Costs put turns before steps. */
enum { TURN = 1000, SIDE = 7 };

typedef struct {
    const Board *board;
    const LinkRules *rules;
    Point goal;
    int best;
    int cheapest[SIDE + 2][SIDE + 2][DIRECTIONS];
} Walk;

static bool may_enter(const Board *board, const LinkRules *rules, Point at) {
    Size ringed = {board->size.width + 2, board->size.height + 2};
    return size_contains(ringed, (Point){at.x + 1, at.y + 1}) && board_is_open(board, rules, at);
}

/* Tries every walk, but for those that have entered the same cell the same way more cheaply. */
static void walk_on(Walk *walk, Point from, Direction heading, int cost) {
    Point at = point_step(from, heading);
    if (point_equal(at, walk->goal)) {
        walk->best = min_int(walk->best, cost);
    } else if (may_enter(walk->board, walk->rules, at)) {
        int *cheapest = &walk->cheapest[at.y + 1][at.x + 1][heading];
        if (*cheapest == 0 || cost < *cheapest) {
            *cheapest = cost;
            for (Direction next = UP; next <= LEFT; next++) {
                walk_on(walk, at, next, cost + 1 + (next == heading ? 0 : TURN));
            }
        }
    }
}

static int cost_of(const Board *board, const LinkRules *rules, Pair pair, const LinkRoute *route) {
    Point at = pair.from;
    int turns = 0;
    for (int i = 0; i < route->length; i++) {
        ck_assert(i == 0 || may_enter(board, rules, at));
        turns += i > 0 && route->steps[i] != route->steps[i - 1];
        at = point_step(at, route->steps[i]);
    }
    ck_assert(point_equal(at, pair.to));
    ck_assert_int_eq(route->turns, turns);
    return turns * TURN + route->length;
}

/* Makes two random cells twins. */
static Pair plant_pair(Board *board, Rng *rng) {
    int from = rng_below(rng, board_area(board));
    int to = (from + 1 + rng_below(rng, board_area(board) - 1)) % board_area(board);
    board->cells[from] = board->cells[to] = (Tile){1, 0};
    return (Pair){board_point(board, from), board_point(board, to)};
}

START_TEST(no_walk_beats_the_route) {
    Rng rng = {1};
    for (int i = 0; i < 6000; i++) {
        Board board = random_board(&rng, random_size(&rng, (Size){SIDE, SIDE}), 1, 30 + i % 55, 10);
        LinkRules rules = random_rules(&rng);
        Pair pair = plant_pair(&board, &rng);
        Walk walk = {&board, &rules, pair.to, .best = INT_MAX};
        for (Direction heading = UP; heading <= LEFT; heading++) {
            walk_on(&walk, pair.from, heading, 1);
        }
        LinkRoute route;
        RouteVerdict verdict = route_find(&board, &rules, pair, &route);
        ck_assert_int_eq(verdict == ROUTE_BLOCKED, walk.best == INT_MAX);
        if (verdict != ROUTE_BLOCKED) {
            ck_assert_int_eq(cost_of(&board, &rules, pair, &route), walk.best);
            ck_assert_int_eq(verdict == ROUTE_FOUND, walk.best / TURN <= rules.turns);
        }
    }
}
END_TEST

START_TEST(the_fast_link_test_agrees) {
    Rng rng = {2};
    for (int i = 0; i < 20000; i++) {
        Size size = i % 20 == 0 ? BOARD_LIMIT : random_size(&rng, (Size){12, 9});
        Board board = random_board(&rng, size, 1, 20 + i % 73, 5);
        LinkRules rules = random_rules(&rng);
        Pair pair = plant_pair(&board, &rng);
        Bitboard bitboard;
        bitboard_init(&bitboard, &board, &rules);
        bool legal = is_legal(&board, &rules, pair);
        ck_assert(bitboard_links(&bitboard, spot_of(pair.from), spot_of(pair.to)) == legal &&
                  spots_have(bitboard_reach(&bitboard, spot_of(pair.to)), spot_of(pair.from)) ==
                      legal);
    }
}
END_TEST

TEST_MAIN("route", routes_bend_round_tiles_and_stones, fewer_turns_beat_fewer_steps,
          refusals_say_why, no_walk_beats_the_route, the_fast_link_test_agrees)

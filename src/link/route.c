#include "wend/link/route.h"

#include <string.h>

/* The search spreads in rounds, one for each straight leg: round n draws straight lines from the
 * cells first reached in round n - 1. A best route only ever turns at a cell that it reached in
 * the fewest legs, so one visit for each cell is enough. Cells are numbered ring included. */
typedef struct {
    int16_t legs; /* 0 until reached */
    int16_t steps;
    int16_t corner; /* the cell where the last leg began */
    uint8_t heading;
    bool open;
} Visit;

typedef struct {
    Size size;
    Visit visits[ROUTE_STEPS_MAX];
    int16_t queue[ROUTE_STEPS_MAX];
    int queued;
    int goal;
} Search;

static int cell_number(const Search *search, Point at) {
    return at.y * search->size.width + at.x;
}

static Point on_ring_grid(Point at) {
    return (Point){at.x + 1, at.y + 1};
}

static void prepare(Search *search, const Board *board, const LinkRules *rules) {
    search->size = (Size){board->size.width + 2, board->size.height + 2};
    search->queued = 0;
    for (int y = -1; y <= board->size.height; y++) {
        for (int x = -1; x <= board->size.width; x++) {
            Point at = {x, y};
            bool open = board_is_open(board, rules, at);
            search->visits[cell_number(search, on_ring_grid(at))] = (Visit){.open = open};
        }
    }
}

static void draw_leg(Search *search, int corner, Direction heading) {
    Visit next = search->visits[corner];
    next.legs++;
    next.corner = (int16_t)corner;
    next.heading = (uint8_t)heading;
    Point at = {corner % search->size.width, corner / search->size.width};
    for (at = point_step(at, heading); size_contains(search->size, at);
         at = point_step(at, heading)) {
        int cell = cell_number(search, at);
        Visit *visit = &search->visits[cell];
        if (!visit->open || (visit->legs != 0 && visit->legs < next.legs - 1)) {
            return;
        }
        next.steps++;
        if (visit->legs == 0) {
            search->queue[search->queued++] = (int16_t)cell;
            *visit = next;
        } else if (visit->legs == next.legs && next.steps < visit->steps) {
            *visit = next;
        }
        if (cell == search->goal) {
            return;
        }
    }
}

static void trace_back(const Search *search, LinkRoute *route) {
    const Visit *visit = &search->visits[search->goal];
    route->turns = visit->legs - 2;
    route->length = visit->steps;
    while (visit->steps > 0) {
        const Visit *corner = &search->visits[visit->corner];
        memset(&route->steps[corner->steps], visit->heading,
               (size_t)(visit->steps - corner->steps));
        visit = corner;
    }
}

static RouteVerdict judge_tiles(const Board *board, Pair pair) {
    if (!size_contains(board->size, pair.from) || !size_contains(board->size, pair.to)) {
        return ROUTE_OFF_BOARD;
    }
    if (!is_tile(board_at(board, pair.from)) || !is_tile(board_at(board, pair.to))) {
        return ROUTE_NOT_A_TILE;
    }
    if (point_equal(pair.from, pair.to)) {
        return ROUTE_SAME_TILE;
    }
    return board_at(board, pair.from).face == board_at(board, pair.to).face ? ROUTE_FOUND
                                                                            : ROUTE_DIFFERENT_FACES;
}

RouteVerdict route_find(const Board *board, const LinkRules *rules, Pair pair, LinkRoute *route) {
    RouteVerdict verdict = judge_tiles(board, pair);
    if (verdict != ROUTE_FOUND) {
        return verdict;
    }
    Search search;
    prepare(&search, board, rules);
    int start = cell_number(&search, on_ring_grid(pair.from));
    search.goal = cell_number(&search, on_ring_grid(pair.to));
    search.visits[start] = (Visit){.legs = 1, .open = true};
    search.visits[search.goal].open = true;
    search.queue[search.queued++] = (int16_t)start;

    const Visit *goal = &search.visits[search.goal];
    for (int next = 0; next < search.queued; next++) {
        int corner = search.queue[next];
        if (search.visits[corner].legs == goal->legs) {
            break; /* the round that reached the goal is complete */
        }
        for (Direction heading = UP; heading <= LEFT; heading++) {
            draw_leg(&search, corner, heading);
        }
    }
    if (goal->legs == 0) {
        return ROUTE_BLOCKED;
    }
    trace_back(&search, route);
    return route->turns <= rules->turns ? ROUTE_FOUND : ROUTE_TOO_MANY_TURNS;
}

const char *route_refusal(RouteVerdict verdict) {
    static const char *const reasons[] = {
        [ROUTE_FOUND] = "",
        [ROUTE_OFF_BOARD] = N_("off the board"),
        [ROUTE_NOT_A_TILE] = N_("no tile there"),
        [ROUTE_SAME_TILE] = N_("the same tile twice"),
        [ROUTE_DIFFERENT_FACES] = N_("different tiles"),
        [ROUTE_TOO_MANY_TURNS] = N_("no route within the turn limit"),
        [ROUTE_BLOCKED] = N_("no route between them"),
    };
    return reasons[verdict];
}

/* Why the planner cannot die. Every plan is legal step by step and eats at most on its last step,
 * so no new food can upset it. Unless it wins, it ends in one of two states: the snake lies along
 * the streets, where it always has a step (see network.h); or it has strayed, but is certain to
 * rejoin them wherever the one food falls (see rejoin.h).
 *
 * A snake that it takes over may be in neither state. Then it keeps to a ring until it is (see
 * untangle.h), and if it has no ring, chase steers it to one.
 *
 * Why it must reach each food. A snake that has strayed either eats or takes its way back. Along
 * the streets, the search for the shortest route cannot fail. As each junction has as many ways
 * out as in, free cells lead from the head to the tail. Once the search reaches one cell of the
 * body it reaches the next, which opens just one step later; so it reaches the whole body. It
 * enters free cells whenever it meets them, and the network is connected; so it reaches them all.
 * That route is safe, and annealing only ever replaces it by another safe route to a meal.
 *
 * The alternates of an odd floor need one more rule. A meal on one alternate, just as the tail was
 * to leave the other, would put the snake on both. So while there is food on an alternate, and it
 * is not the last, the head keeps one step further behind the tail. The argument above still holds
 * if the head has a free street to start on. If it has none it follows its tail, and as the network
 * is connected and some street is free, it comes to one within a lap. */
#include "snake/pilot/planner.h"

#include <stdlib.h>

#include "snake/pilot/rejoin.h"
#include "snake/pilot/route_search.h"
#include "snake/pilot/untangle.h"
#include "wend/base/memory.h"
#include "wend/snake/pilot.h"

enum {
    WORK_A_CELL = 50, /* for each meal at the least effort; each further level doubles it */
    CELLS_MAX = 1200, /* a larger floor gets no more work, so that no decision is slow */
    TURNING_LAPS = 4, /* after so many laps of a tangled snake the streets are turned round */
};

struct Planner {
    const Graph *graph;
    Network *network;
    int effort;
    int tangled; /* steps since the last plan that was sure to end on the streets */
    Exits along, anywhere;
    RouteSearch search;
    Untangler untangler;
};

Planner *planner_new(const Graph *graph, Network *network, int effort) {
    Planner *planner = allocate(1, sizeof *planner);
    planner->graph = graph;
    planner->network = network;
    planner->effort = effort;
    exits_along(&planner->along, graph, network);
    exits_anywhere(&planner->anywhere, graph);
    search_init(&planner->search, graph, network);
    planner->untangler.graph = graph;
    planner->untangler.network = network;
    return planner;
}

void planner_free(Planner *planner) {
    free(planner);
}

/* Routes are longer and matter more as the field fills, so the work rises from a third of its mean
 * to five thirds. A tangled snake is tried every few steps, and gets the least. */
static int budget(const Planner *planner, Body body) {
    int cells = planner->graph->floor_count;
    int work = WORK_A_CELL * min_int(cells, CELLS_MAX) * (cells + 4 * body.length) / (3 * cells);
    return planner->tangled > 0 ? work : work << (planner->effort - EFFORT_MIN);
}

/* The streets cost a few steps a meal. A short snake saves more by straying than it will pay to
 * rejoin them. After the last meal there is nothing to pay, and on an odd floor the streets may
 * take a whole lap to reach it. */
static bool may_stray(const Planner *planner, const Field *field) {
    int limit = min_int(planner->graph->floor_count / 4 + 1, 3 * planner->search.costs.side);
    return cells_count(&field->food) == 1 &&
           (field->length <= limit || field_free_count(field) == 1);
}

static bool must_hang_back(const Planner *planner, const Field *field) {
    for (int i = 0; i < 2; i++) {
        CellId alternate = planner->network->alternates[i];
        if (alternate != NOWHERE &&
            cells_have(&field->food, graph_point(planner->graph, alternate))) {
            return field_free_count(field) > 1;
        }
    }
    return false;
}

static bool follow_tail(const Planner *planner, Body body, SnakeRoute *route) {
    const Network *network = planner->network;
    CellId step[] = {body_head(body), body.cells[0]};
    graph_route(planner->graph, step, 1, route);
    return network_misfit(network, body) == 0 && network_leads(network, step[0], step[1]);
}

/* A long snake may be wound in a way that fits the streets only if they run the other way. */
static bool untangle(Planner *planner, Body body, const CellSet *food, int hunger,
                     SnakeRoute *route) {
    if (planner->tangled > TURNING_LAPS * body.length) {
        planner->tangled = 0;
        network_reverse(planner->graph, planner->network);
        exits_along(&planner->along, planner->graph, planner->network);
    }
    bool planned = untangle_plan(&planner->untangler, body, food, hunger, route);
    planner->tangled += planned ? route->length : 1;
    return planned;
}

bool planner_plan(Planner *planner, const Field *field, int hunger, SnakeRoute *route) {
    RouteSearch *search = &planner->search;
    CellId cells[FIELD_CELLS_MAX];
    Body body = graph_body(planner->graph, field, cells);
    SearchLimits anywhere = {&planner->anywhere, body_span(body), budget(planner, body)};
    SearchLimits along = {&planner->along, body.length + must_hang_back(planner, field),
                          anywhere.budget};
    along.span = max_int(along.span, anywhere.span);
    bool planned = (may_stray(planner, field) && search_route(search, field, anywhere, route)) ||
                   search_route(search, field, along, route) || follow_tail(planner, body, route) ||
                   rejoin_plan(planner->graph, planner->network, body, &field->food, route);
    planner->tangled = planned ? 0 : planner->tangled;
    return planned || untangle(planner, body, &field->food, hunger, route);
}

/* Why the planner cannot die. Every plan is legal step by step and eats at most on its last step,
 * so no new food can upset it. It ends in one of two states: the snake lies along the streets,
 * where it always has a step (see network.h); or it has strayed, but has a way back to them
 * wherever the one food falls (see rejoin.h).
 *
 * Why it must reach each food. A snake that has strayed either eats or takes its way back. Along
 * the streets, the search for the shortest route cannot fail. As each junction has as many ways
 * out as in, free cells lead from the head to the tail. Once the search reaches one cell of the
 * body it reaches the next, which opens just one step later; so it reaches the whole body. It
 * enters free cells whenever it meets them, and the network is connected; so it reaches them all.
 * That route is safe, and annealing only ever replaces it by another safe route to a meal.
 *
 * The twins of an odd floor need one more rule. A meal on one twin, just as the tail was to leave
 * the other, would put the snake on both. So while there is food on a twin, and it is not the last,
 * the head keeps one step further behind the tail. The argument above still holds if the head has
 * a free street to start on. If it has none it follows its tail, and as the network is connected
 * and some street is free, it comes to one within a lap. */
#include "wend/snake/planner.h"

#include <stdlib.h>

#include "wend/base/memory.h"
#include "wend/snake/rejoin.h"
#include "wend/snake/search.h"

struct Planner {
    const Graph *graph;
    int effort;
    Network network;
    Moves along, anywhere;
    Search search;
    Cell body[FIELD_CELLS_MAX];
};

Planner *planner_new(const Graph *graph, const Field *field, int effort) {
    Planner *planner = allocate(1, sizeof *planner);
    if (!network_find(graph, graph_body(graph, field, planner->body), &planner->network)) {
        free(planner);
        return NULL;
    }
    planner->graph = graph;
    planner->effort = effort;
    moves_along(&planner->along, graph, &planner->network);
    moves_anywhere(&planner->anywhere, graph);
    search_init(&planner->search, graph, &planner->network);
    return planner;
}

void planner_free(Planner *planner) {
    free(planner);
}

static int budget(const Planner *planner, const Field *field) {
    return (min_int(planner->graph->floor_count, 900) + field->length / 2) *
           (16 << planner->effort);
}

/* Streets cost a few steps a meal, which a short snake need not pay. */
static bool may_stray(const Planner *planner, const Field *field) {
    return cells_count(&field->food) == 1 && field->length < 3 * planner->search.judge.side / 2;
}

static bool twin_has_food(const Planner *planner, const Field *field, int twin) {
    Cell cell = planner->network.twins[twin];
    return cell != NOWHERE && cells_have(&field->food, graph_point(planner->graph, cell));
}

bool planner_plan(Planner *planner, const Field *field, Route *route) {
    const Graph *graph = planner->graph;
    const Network *network = &planner->network;
    Body body = graph_body(graph, field, planner->body);
    Brief brief = {&planner->anywhere, body_span(body), budget(planner, field)};
    if (may_stray(planner, field) && search_route(&planner->search, field, brief, route)) {
        return true;
    }
    brief.moves = &planner->along;
    if ((twin_has_food(planner, field, 0) || twin_has_food(planner, field, 1)) &&
        field_free_count(field) > 1) {
        brief.span = body.length + 1;
    }
    if (search_route(&planner->search, field, brief, route)) {
        return true;
    }
    if (body.length > 2 && network_misfit(network, body) == 0 &&
        network_leads(network, body_head(body), body.cells[0])) {
        graph_route(graph, (Cell[]){body_head(body), body.cells[0]}, 1, route);
        return true;
    }
    return rejoin_find(graph, network, body, &field->food, route);
}

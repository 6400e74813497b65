/* A depth-first search, which may leave the streets only on its first steps. */
#include "snake/pilot/rejoin.h"

#include <string.h>

enum {
    LOOSE_STEPS = 5,
    STEPS_MAX = FIELD_CELLS_MAX + LOOSE_STEPS + 1,
    TRIES_A_SEGMENT = 16,
    FORCED_MEALS_MAX = 4,
    PROOF_WORK_MAX = 100000,
};

typedef struct {
    const Graph *graph;
    const Network *network;
    int span;
    int needed; /* steps, if all are along the streets */
    int tries;
    int steps;
    CellId cells[STEPS_MAX + 1]; /* the head's, and then the way back */
    int16_t opens[CELL_LIMIT];
} Descent;

/* The snake has taken `steps`, and is home once it has taken `needed`. */
static bool descend(Descent *descent, int steps, int needed) {
    if (steps >= needed) {
        descent->steps = steps;
        return true;
    }
    CellId at = descent->cells[steps];
    int choices = steps < LOOSE_STEPS ? 2 + DIRECTIONS : 2;
    for (int i = 0; i < choices && descent->tries < TRIES_A_SEGMENT * (descent->span + 4); i++) {
        bool strays = i >= 2;
        CellId to = strays ? descent->graph->beside[at][i - 2] : descent->network->exits[at][i];
        int16_t opens = descent->opens[to];
        if (opens > steps + 1 || (strays && network_leads(descent->network, at, to))) {
            continue;
        }
        descent->tries++;
        descent->cells[steps + 1] = to;
        descent->opens[to] = (int16_t)(steps + 1 + descent->span);
        bool home = descend(descent, steps + 1, strays ? steps + 1 + descent->span : needed);
        descent->opens[to] = opens;
        if (home) {
            return true;
        }
    }
    return false;
}

static void prepare(Descent *descent, const Graph *graph, const Network *network, Body body) {
    descent->graph = graph;
    descent->network = network;
    descent->span = body_span(body);
    /* One step more, since a tail on one alternate may have the other alternate ahead of it. */
    descent->needed = network_misfit(network, body) + 1;
    descent->cells[0] = body_head(body);
    graph_openings(graph, body, descent->span, descent->opens);
}

/* Searches for a way back that keeps off some free cells. */
static bool search(Descent *descent, const CellId *avoided, int count) {
    for (int i = 0; i < count; i++) {
        descent->opens[avoided[i]] = FOREVER;
    }
    descent->tries = 0;
    bool found = descend(descent, 0, descent->needed);
    for (int i = 0; i < count; i++) {
        descent->opens[avoided[i]] = 0;
    }
    return found;
}

/* Searches as though there were no food, and puts the way found after the body in `cells`.
 * Returns its steps, or 0. */
static int first_way(Descent *descent, Body body, CellId *cells) {
    if (!search(descent, NULL, 0)) {
        return 0;
    }
    memcpy(cells, body.cells, (size_t)body.length * sizeof *cells);
    memcpy(cells + body.length, descent->cells + 1, (size_t)descent->steps * sizeof *cells);
    return descent->steps;
}

/* Food that falls off the first way only spares the search some dead ends before it finds that
 * same way. So it is enough to try food on each free cell of it. Where there is then no way round
 * the food, the snake must be as certain after eating it. */
static bool is_certain(const Graph *graph, const Network *network, Body body, int meals,
                       int *work) {
    if (network_misfit(network, body) == 0) {
        return true;
    }
    if (meals < 0) {
        return false;
    }
    Descent descent;
    CellId cells[FIELD_CELLS_MAX + STEPS_MAX];
    prepare(&descent, graph, network, body);
    int steps = first_way(&descent, body, cells);
    bool certain = steps > 0;
    *work += descent.tries;
    for (int i = 0; certain && i < steps; i++) {
        const CellId *food = &cells[body.length + i];
        if (descent.opens[*food] == 0) {
            Body fed = {cells + i, body.length + 1};
            certain = search(&descent, food, 1) || is_certain(graph, network, fed, meals - 1, work);
            *work += descent.tries;
            certain &= *work <= PROOF_WORK_MAX;
        }
    }
    return certain;
}

bool rejoin_is_certain(const Graph *graph, const Network *network, Body body, int *work) {
    int spent = 0;
    bool certain = is_certain(graph, network, body, FORCED_MEALS_MAX, &spent);
    *work += spent;
    return certain;
}

bool rejoin_plan(const Graph *graph, const Network *network, Body body, const CellSet *food,
                 SnakeRoute *route) {
    Descent descent;
    CellId foods[FIELD_CELLS_MAX];
    int count = graph_list(graph, food, foods);
    prepare(&descent, graph, network, body);
    if (search(&descent, foods, count)) {
        graph_route(graph, descent.cells, descent.steps, route);
        return true;
    }
    CellId cells[FIELD_CELLS_MAX + STEPS_MAX];
    int steps = count == 1 ? first_way(&descent, body, cells) : 0;
    for (int i = 0; i < steps; i++) {
        if (cells[body.length + i] == foods[0]) {
            int work = 0;
            graph_route(graph, descent.cells, i + 1, route);
            return rejoin_is_certain(graph, network, (Body){cells + i, body.length + 1}, &work);
        }
    }
    return false;
}

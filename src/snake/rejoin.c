/* A depth-first search, which may leave the streets only on its first steps. */
#include "wend/snake/rejoin.h"

enum { LOOSE_STEPS = 5, STEPS_MAX = FIELD_CELLS_MAX + LOOSE_STEPS + 1 };

typedef struct {
    const Graph *graph;
    const Network *network;
    int span;
    int needed; /* steps, if all are along the streets */
    int allowance, tries;
    int steps;
    Cell cells[STEPS_MAX + 1];
    int16_t opens[CELL_LIMIT];
} Descent;

/* The snake has taken `steps`, and is home once it has taken `needed`. */
static bool descend(Descent *descent, int steps, int needed) {
    if (steps >= needed) {
        descent->steps = steps;
        return true;
    }
    Cell at = descent->cells[steps];
    int choices = steps < LOOSE_STEPS ? 2 + DIRECTIONS : 2;
    for (int i = 0; i < choices && descent->tries < descent->allowance; i++) {
        bool strays = i >= 2;
        Cell to = strays ? descent->graph->beside[at][i - 2] : descent->network->exits[at][i];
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
    /* One step more, since a tail on one twin may have the other twin ahead of it. */
    descent->needed = network_misfit(network, body) + 1;
    descent->allowance = 16 * body.length + 64;
    descent->cells[0] = body_head(body);
    graph_openings(graph, body, descent->span, descent->opens);
}

static bool search(Descent *descent) {
    descent->tries = 0;
    return descend(descent, 0, descent->needed);
}

bool rejoin_find(const Graph *graph, const Network *network, Body body, const CellSet *food,
                 Route *route) {
    Descent descent;
    prepare(&descent, graph, network, body);
    for (int cell = 1; cell < graph->end; cell++) {
        if (cells_have(food, graph_point(graph, cell))) {
            descent.opens[cell] = FOREVER;
        }
    }
    if (!search(&descent)) {
        return false;
    }
    graph_route(graph, descent.cells, descent.steps, route);
    return true;
}

/* Food that falls off the first way found only spares the search some dead ends on its road to
 * that same way. So it is enough to try food on each free cell of it. */
bool rejoin_is_certain(const Graph *graph, const Network *network, Body body, int *work) {
    Descent descent;
    prepare(&descent, graph, network, body);
    bool found = search(&descent);
    *work += descent.tries;
    Cell exposed[STEPS_MAX];
    int count = 0;
    for (int i = 1; found && i <= descent.steps; i++) {
        if (descent.opens[descent.cells[i]] == 0) {
            exposed[count++] = descent.cells[i];
        }
    }
    for (int i = 0; found && i < count; i++) {
        descent.opens[exposed[i]] = FOREVER;
        found = search(&descent);
        descent.opens[exposed[i]] = 0;
        *work += descent.tries;
    }
    return found;
}

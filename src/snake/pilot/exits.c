#include "snake/pilot/exits.h"

#include <string.h>

static void add_street(Exits *allowed, const Network *network, CellId from, int way) {
    const Graph *graph = allowed->graph;
    CellId to = allowed->exits[from][way] = network->exits[from][way];
    CellId other = network->exits[from][1 - way];
    if (to != NOWHERE) {
        allowed->entries[to][allowed->entries[to][0] != NOWHERE] = from;
    }
    if (to != NOWHERE && other != NOWHERE) {
        CellId ahead = graph->beside[to][graph_direction(graph, from, to)];
        allowed->beyond[from][way][0] = ahead;
        allowed->beyond[from][way][1] = graph->beside[ahead][graph_direction(graph, from, other)];
    }
}

void exits_along(Exits *allowed, const Graph *graph, const Network *network) {
    memset(allowed, 0, sizeof *allowed);
    allowed->graph = graph;
    allowed->ways = 2;
    for (int cell = 1; cell < graph->end; cell++) {
        add_street(allowed, network, (CellId)cell, 0);
        add_street(allowed, network, (CellId)cell, 1);
    }
}

void exits_anywhere(Exits *allowed, const Graph *graph) {
    allowed->graph = graph;
    allowed->ways = DIRECTIONS;
    memcpy(allowed->exits, graph->beside, (size_t)graph->end * sizeof graph->beside[0]);
    memcpy(allowed->entries, graph->beside, (size_t)graph->end * sizeof graph->beside[0]);
}

#include "wend/snake/moves.h"

#include <string.h>

static void add_street(Moves *moves, const Network *network, Cell from, int way) {
    const Graph *graph = moves->graph;
    Cell to = moves->exits[from][way] = network->exits[from][way];
    Cell other = network->exits[from][1 - way];
    if (to != NOWHERE) {
        moves->entries[to][moves->entries[to][0] != NOWHERE] = from;
    }
    if (to != NOWHERE && other != NOWHERE) {
        Cell ahead = graph->beside[to][graph_direction(graph, from, to)];
        moves->beyond[from][way][0] = ahead;
        moves->beyond[from][way][1] = graph->beside[ahead][graph_direction(graph, from, other)];
    }
}

void moves_along(Moves *moves, const Graph *graph, const Network *network) {
    moves->graph = graph;
    moves->ways = 2;
    for (int cell = 1; cell < graph->end; cell++) {
        add_street(moves, network, (Cell)cell, 0);
        add_street(moves, network, (Cell)cell, 1);
    }
}

void moves_anywhere(Moves *moves, const Graph *graph) {
    moves->graph = graph;
    moves->ways = DIRECTIONS;
    memcpy(moves->exits, graph->beside, (size_t)graph->end * sizeof graph->beside[0]);
    memcpy(moves->entries, graph->beside, (size_t)graph->end * sizeof graph->beside[0]);
}

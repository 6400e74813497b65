#include "snake/pilot/loops.h"

#include <string.h>

static void hold_loop(Ring *ring, CellId cell) {
    for (; !ring->holds[cell]; cell = ring->loops.next[cell]) {
        ring->holds[cell] = true;
        ring->length++;
    }
}

void ring_init(Ring *ring, const Graph *graph, const Loops *loops, CellId cell) {
    ring->graph = graph;
    ring->loops = *loops;
    ring->length = 0;
    memset(ring->holds, 0, sizeof ring->holds);
    hold_loop(ring, cell);
}

static void reverse_loop(Loops *loops, CellId start) {
    CellId before = start;
    for (CellId at = loops->next[start]; at != start;) {
        CellId after = loops->next[at];
        loops->next[at] = before;
        before = at;
        at = after;
    }
    loops->next[start] = before;
}

static bool loop_meets(const Ring *ring, CellId start, const CellSet *set) {
    CellId at = start;
    do {
        if (cells_have(set, graph_point(ring->graph, at))) {
            return true;
        }
        at = ring->loops.next[at];
    } while (at != start);
    return false;
}

/* Swaps the ring's link from a to c and another loop's from b to d, which lie as in the picture in
 * network.h, for links from a to d and from b to c. */
static void try_splice(Ring *ring, const Splicing *splicing, CellId a, Direction side) {
    const Network *streets = splicing->streets;
    CellId *next = ring->loops.next;
    CellId c = next[a];
    CellId b = ring->graph->beside[c][side];
    CellId d = ring->graph->beside[a][side];
    if (b == NOWHERE || d == NOWHERE || ring->holds[b] || ring->holds[d]) {
        return;
    }
    if (streets == NULL && next[d] == b) {
        reverse_loop(&ring->loops, d);
    }
    if (next[b] != d || (splicing->shunned != NULL && loop_meets(ring, b, splicing->shunned)) ||
        (streets != NULL && network_leads(streets, a, d) + network_leads(streets, b, c) <
                                network_leads(streets, a, c) + network_leads(streets, b, d))) {
        return;
    }
    hold_loop(ring, b);
    next[a] = d;
    next[b] = c;
}

void ring_splice(Ring *ring, Splicing splicing) {
    CellId at = splicing.from;
    do {
        for (Direction side = UP; side <= LEFT && ring->length < splicing.length; side++) {
            try_splice(ring, &splicing, at, side);
        }
        at = ring->loops.next[at];
    } while (at != splicing.to);
}

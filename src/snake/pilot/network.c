#include "snake/pilot/network.h"

#include <stdlib.h>
#include <string.h>

#include "snake/pilot/loop_cover.h"
#include "wend/base/memory.h"

typedef struct {
    const Graph *graph;
    LoopCover cover;
    Network network;
    int junctions;
    int count;
    /* The cells whose loops have a direction, in the order that they got it. */
    CellId joined[CELL_LIMIT];
} Builder;

/* Directs the loop through a cell so that it leaves that cell by `way`. */
static void direct_loop(Builder *builder, CellId cell, Direction way) {
    Network *network = &builder->network;
    while (network->tour[cell] == NOWHERE) {
        CellId next = builder->graph->beside[cell][way];
        network->exits[cell][0] = network->tour[cell] = next;
        builder->joined[builder->count++] = cell;
        way = (Direction)lowest_bit(builder->cover.links[next] & ~bit((int)opposite(way)));
        cell = next;
    }
}

/* Makes a junction of a's link and the one to its `side`, named as in the header's picture.
 * If `extends`, that link must be on a new loop, which then becomes part of the tour. */
static void try_junction(Builder *builder, CellId a, Direction side, bool extends) {
    const Graph *graph = builder->graph;
    Network *network = &builder->network;
    CellId c = network->exits[a][0];
    CellId b = graph->beside[c][side];
    CellId d = graph->beside[a][side];
    CellId corner = builder->cover.corner;
    Direction back = graph_direction(graph, c, a);
    if (side % 2 == back % 2 || (builder->cover.links[b] & bit((int)back)) == 0 ||
        network->exits[a][1] != NOWHERE || network->exits[b][1] != NOWHERE ||
        network_leads(network, d, a) || network_leads(network, c, b) || a == corner ||
        b == corner || c == corner || d == corner) {
        return;
    }
    if (extends && network->tour[b] == NOWHERE) {
        direct_loop(builder, b, back);
        network->tour[a] = d;
        network->tour[b] = c;
    } else if (extends || network->exits[b][0] != d) {
        return;
    }
    network->exits[a][1] = d;
    network->exits[b][1] = c;
    builder->junctions++;
}

static void add_junctions(Builder *builder, bool extends) {
    for (int i = 0; i < builder->count; i++) {
        for (Direction side = UP; side <= LEFT; side++) {
            try_junction(builder, builder->joined[i], side, extends);
        }
    }
}

static void add_alternates(Builder *builder) {
    Network *network = &builder->network;
    CellId corner = network->alternates[0] = builder->cover.corner;
    CellId spare = network->alternates[1] = builder->cover.spare;
    for (int i = 0; i < builder->count; i++) {
        if (network->exits[builder->joined[i]][0] == corner) {
            network->exits[builder->joined[i]][1] = spare;
            network->exits[spare][0] = network->exits[corner][0];
        }
    }
}

/* False if some loop cannot be joined to the rest. */
static bool build(Builder *builder, bool reversed) {
    memset(&builder->network, 0, sizeof builder->network);
    builder->junctions = builder->count = 0;
    for (int cell = 1; cell < builder->graph->end && builder->count == 0; cell++) {
        uint8_t links = builder->cover.links[cell];
        if (links != 0) {
            direct_loop(builder, (CellId)cell,
                        (Direction)(reversed ? highest_bit(links) : lowest_bit(links)));
        }
    }
    add_junctions(builder, true);
    add_junctions(builder, false);
    add_alternates(builder);
    return builder->count + (builder->cover.spare != NOWHERE) == builder->graph->floor_count;
}

/* A long snake is a ring with no room to turn round, so it can only join streets that circle the
 * floor the way that it does. That shows along the walls, where cells have just one exit. */
static int forced_links(const Network *network, Body body) {
    int count = 0;
    for (int i = 1; i < body.length; i++) {
        const CellId *exits = network->exits[body.cells[i - 1]];
        count += exits[0] == body.cells[i] && exits[1] == NOWHERE;
    }
    return count;
}

bool network_find(const Graph *graph, Body body, Network *network) {
    Builder *builder = allocate(1, sizeof *builder);
    builder->graph = graph;
    int best = -1;
    bool any_fits = false;
    for (int variant = 0; variant < COVER_VARIANTS; variant++) {
        if (!loop_cover_find(graph, variant, &builder->cover)) {
            continue;
        }
        for (int reversed = 0; reversed <= 1 && build(builder, reversed); reversed++) {
            bool fits = network_misfit(&builder->network, body) == 0;
            int merit = (fits * CELL_LIMIT + builder->junctions) * CELL_LIMIT +
                        forced_links(&builder->network, body);
            any_fits |= fits;
            if (merit > best) {
                best = merit;
                *network = builder->network;
            }
        }
        /* Without walls, the first variant is the most regular. */
        if (any_fits && graph->floor_count == graph->end - 1) {
            break;
        }
    }
    free(builder);
    return best >= 0;
}

void network_reverse(const Graph *graph, Network *network) {
    Network reversed = {.alternates = {network->alternates[0], network->alternates[1]}};
    for (int cell = 1; cell < graph->end; cell++) {
        for (int way = 0; way < 2 && network->exits[cell][way] != NOWHERE; way++) {
            CellId *back = reversed.exits[network->exits[cell][way]];
            back[back[0] != NOWHERE] = (CellId)cell;
        }
        if (network->tour[cell] != NOWHERE) {
            reversed.tour[network->tour[cell]] = (CellId)cell;
        }
    }
    *network = reversed;
}

int network_misfit(const Network *network, Body body) {
    int alternates = 0;
    for (int i = body.length - 1; i >= 0; i--) {
        alternates += network_is_alternate(network, body.cells[i]);
        if (alternates == 2 ||
            (i + 1 < body.length && !network_leads(network, body.cells[i], body.cells[i + 1]))) {
            return i + 1;
        }
    }
    return 0;
}

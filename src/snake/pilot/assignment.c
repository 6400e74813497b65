/* Kuhn's Hungarian method. Each cell has a bid as a chooser and a price as a choice. No choice
 * costs less than its bid minus its price, and only those that cost exactly that are made. */
#include "snake/pilot/assignment.h"

#include <string.h>

typedef struct {
    const Graph *graph;
    const ChoiceCosts *costs;
    CellId *next;
    CellId previous[CELL_LIMIT];
    int bids[CELL_LIMIT], prices[CELL_LIMIT];
    /* The search for one cell's next: who would have to choose again, and who wants each cell. */
    int count;
    CellId choosers[CELL_LIMIT];
    CellId wanted_by[CELL_LIMIT];
} Auction;

enum { NO_CHOICE = INT32_MAX };

/* How far a cell's bid falls short of a choice that nobody in the search wants yet. */
static int shortfall(const Auction *auction, CellId from, int choice) {
    CellId to = chosen_cell(auction->graph, from, choice);
    int cost = auction->costs->of[from][choice];
    return cost == BARRED || auction->wanted_by[to] != NOWHERE
               ? NO_CHOICE
               : cost + auction->prices[to] - auction->bids[from];
}

/* Breadth first through the choices that are affordable. Returns one that nobody has made, or
 * else NOWHERE and the least rise in the bids that would allow another choice. */
static CellId find_vacancy(Auction *auction, int first_choice, int *rise) {
    *rise = NO_CHOICE;
    for (int i = 0; i < auction->count; i++) {
        CellId from = auction->choosers[i];
        for (int turn = 0; turn < CHOICES; turn++) {
            int choice = (first_choice + turn) % CHOICES;
            int lack = shortfall(auction, from, choice);
            if (lack > 0) {
                *rise = min_int(*rise, lack);
                continue;
            }
            CellId to = chosen_cell(auction->graph, from, choice);
            auction->wanted_by[to] = from;
            if (auction->previous[to] == NOWHERE) {
                return to;
            }
            auction->choosers[auction->count++] = auction->previous[to];
        }
    }
    return NOWHERE;
}

/* Gives a cell its next, and others new ones as need be. */
static bool assign(Auction *auction, CellId cell, int first_choice) {
    auction->choosers[0] = cell;
    auction->count = 1;
    int rise;
    CellId to;
    while ((to = find_vacancy(auction, first_choice, &rise)) == NOWHERE) {
        if (rise == NO_CHOICE) {
            return false;
        }
        for (int i = 0; i < auction->count; i++) {
            auction->bids[auction->choosers[i]] += rise;
            auction->prices[auction->next[auction->choosers[i]]] += rise;
        }
    }
    for (CellId vacancy = to; vacancy != NOWHERE;) {
        CellId from = auction->wanted_by[vacancy];
        CellId given_up = auction->next[from];
        auction->next[from] = vacancy;
        auction->previous[vacancy] = from;
        vacancy = given_up;
    }
    for (int i = 0; i < auction->count; i++) {
        auction->wanted_by[auction->next[auction->choosers[i]]] = NOWHERE;
    }
    return true;
}

bool assignment_find(const Graph *graph, const ChoiceCosts *costs, Rng *rng, CellId *next) {
    Auction auction = {.graph = graph, .costs = costs, .next = next};
    memset(next, 0, (size_t)graph->end * sizeof *next);
    CellId order[FIELD_CELLS_MAX];
    int count = 0;
    for (int cell = 1; cell < graph->end; cell++) {
        if (graph->is_floor[cell]) {
            order[count++] = (CellId)cell;
        }
    }
    rng_shuffle(rng, order, count);
    for (int i = 0; i < count; i++) {
        if (!assign(&auction, order[i], rng_below(rng, CHOICES))) {
            return false;
        }
    }
    return true;
}

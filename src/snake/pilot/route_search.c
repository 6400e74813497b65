#include "snake/pilot/route_search.h"

#include <string.h>

#include "snake/pilot/rejoin.h"

enum {
    HEAT = 4 * STEP_COST,        /* the most that a draft may be worse and still be adopted */
    UNSAFE_COST = 8 * STEP_COST, /* nudges the search away from routes that it may not take */
};

typedef struct {
    RouteSearch *search;
    int work;
    int cost, reach; /* the model's whole cost, and that part of it */
    int best_cost;
    int repeats; /* drafts since one was both new and promising */
    SnakeRoute *best;
} Run;

void search_init(RouteSearch *search, const Graph *graph, const Network *network) {
    search->network = network;
    route_costs_init(&search->costs, graph);
}

static bool draft_is_safe(Run *run) {
    const RouteSearch *search = run->search;
    const Graph *graph = search->drafter.allowed->graph;
    Body body = drafter_after_meal(&search->drafter).body;
    run->work += body.length;
    return body.length == graph->floor_count || network_misfit(search->network, body) == 0 ||
           (search->costs.food_count == 1 &&
            rejoin_is_certain(graph, search->network, body, &run->work));
}

static uint64_t hash_draft(const Drafter *drafter) {
    const CellId *cells = drafter_cells(drafter);
    uint64_t hash = 0;
    for (int step = 1; step <= drafter->draft.steps; step++) {
        hash = hash * 33 + (hash >> 47) + cells[step];
    }
    return scramble(hash);
}

/* Adopts the draft if it costs no more than `bar`. */
static void consider_draft(Run *run, int bar) {
    RouteSearch *search = run->search;
    Drafter *drafter = &search->drafter;
    uint64_t hash = hash_draft(drafter);
    RouteMemo *memo = &search->memos[hash % SEARCH_MEMOS];
    uint32_t key = (uint32_t)(hash >> 32) | 1;
    bool known = memo->key == key;
    if (known && memo->cost > bar) {
        return;
    }
    AfterMeal after = drafter_after_meal(drafter);
    int cost = after.steps * STEP_COST + outline_cost(&search->costs, after, &run->work);
    if (!known) {
        /* The reach is slow to measure, and seldom falls by more than two fifths. */
        if (cost + run->reach / 5 * 3 > bar) {
            return;
        }
        *memo = (RouteMemo){key, cost + reach_cost(&search->costs, after, &run->work)};
        run->repeats = 0;
    }
    if (memo->cost > bar) {
        return;
    }
    if (memo->cost < run->best_cost && !draft_is_safe(run)) {
        memo->cost += UNSAFE_COST;
    } else if (memo->cost < run->best_cost) {
        run->best_cost = memo->cost;
        graph_route(drafter->allowed->graph, drafter_cells(drafter), after.steps, run->best);
    }
    run->cost = memo->cost;
    run->reach = memo->cost - cost;
    drafter_adopt(drafter, &run->work);
}

bool search_route(RouteSearch *search, const Field *field, SearchLimits limits, SnakeRoute *route) {
    Drafter *drafter = &search->drafter;
    if (!drafter_begin(drafter, limits.allowed, field, limits.span)) {
        return false;
    }
    route_costs_prepare(&search->costs, limits.allowed, field);
    memset(search->memos, 0, sizeof search->memos);
    Run run = {.search = search, .best_cost = INT32_MAX, .best = route};
    consider_draft(&run, INT32_MAX);
    /* A short route has few variations, and they may run out long before the budget does. */
    int repeats_max = 100 + limits.budget / 1024;
    while (run.work < limits.budget && drafter->fork_count > 0 && run.repeats++ < repeats_max) {
        if (drafter_vary(drafter, &run.work)) {
            int64_t heat = rng_below(&drafter->rng, 1 + rng_below(&drafter->rng, HEAT));
            consider_draft(&run,
                           run.cost + (int)(heat * (limits.budget - run.work) / limits.budget));
        }
    }
    return run.best_cost != INT32_MAX;
}

#include "wend/snake/search.h"

#include <string.h>

#include "wend/snake/rejoin.h"

enum {
    HEAT = 4 * STEP_COST,        /* the most that a draft may be worse and still be adopted */
    UNSAFE_COST = 8 * STEP_COST, /* nudges the search away from routes that it may not take */
};

typedef struct {
    Search *search;
    int work;
    int cost, reach; /* the model's whole cost, and that part of it */
    int best_cost;
    int repeats; /* drafts since one was both new and promising */
    Route *best;
} Run;

void search_init(Search *search, const Graph *graph, const Network *network) {
    search->network = network;
    judge_init(&search->judge, graph);
}

static bool draft_is_safe(Run *run) {
    const Search *search = run->search;
    const Graph *graph = search->sketch.moves->graph;
    Body body = sketch_outcome(&search->sketch).body;
    run->work += body.length;
    return body.length == graph->floor_count || network_misfit(search->network, body) == 0 ||
           (search->judge.food_count == 1 &&
            rejoin_is_certain(graph, search->network, body, &run->work));
}

static uint64_t hash_draft(const Sketch *sketch) {
    const Cell *cells = sketch_cells(sketch);
    uint64_t hash = 0;
    for (int step = 1; step <= sketch->draft.steps; step++) {
        hash = hash * 33 + (hash >> 47) + cells[step];
    }
    return scramble(hash);
}

/* Adopts the draft if it costs no more than `bar`. */
static void consider_draft(Run *run, int bar) {
    Search *search = run->search;
    Sketch *sketch = &search->sketch;
    uint64_t hash = hash_draft(sketch);
    Memo *memo = &search->memos[hash % SEARCH_MEMOS];
    uint32_t key = (uint32_t)(hash >> 32) | 1;
    bool known = memo->key == key;
    if (known && memo->cost > bar) {
        return;
    }
    Outcome outcome = sketch_outcome(sketch);
    int cost = outcome.steps * STEP_COST + judge_outline(&search->judge, outcome, &run->work);
    if (!known) {
        /* The reach is slow to judge, and seldom falls by more than two fifths. */
        if (cost + run->reach / 5 * 3 > bar) {
            return;
        }
        *memo = (Memo){key, cost + judge_reach(&search->judge, outcome, &run->work)};
        run->repeats = 0;
    }
    if (memo->cost > bar) {
        return;
    }
    if (memo->cost < run->best_cost && !draft_is_safe(run)) {
        memo->cost += UNSAFE_COST;
    } else if (memo->cost < run->best_cost) {
        run->best_cost = memo->cost;
        graph_route(sketch->moves->graph, sketch_cells(sketch), outcome.steps, run->best);
    }
    run->cost = memo->cost;
    run->reach = memo->cost - cost;
    sketch_adopt(sketch, &run->work);
}

bool search_route(Search *search, const Field *field, Brief brief, Route *route) {
    Sketch *sketch = &search->sketch;
    if (!sketch_begin(sketch, brief.moves, field, brief.span)) {
        return false;
    }
    judge_prepare(&search->judge, brief.moves, field);
    memset(search->memos, 0, sizeof search->memos);
    Run run = {.search = search, .best_cost = INT32_MAX, .best = route};
    consider_draft(&run, INT32_MAX);
    /* A short route has few variations, and they may run out long before the budget does. */
    int repeats_max = 100 + brief.budget / 1024;
    while (run.work < brief.budget && sketch->fork_count > 0 && run.repeats++ < repeats_max) {
        if (sketch_vary(sketch, &run.work)) {
            int64_t heat = rng_below(&sketch->rng, 1 + rng_below(&sketch->rng, HEAT));
            consider_draft(&run, run.cost + (int)(heat * (brief.budget - run.work) / brief.budget));
        }
    }
    return run.best_cost != INT32_MAX;
}

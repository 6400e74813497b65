/* No route is taken unless it wins, or ends with a ring or a certain escape (see escape.h).
 *
 * Left at that, a long snake scatters the free cells as single holes that it can never enter
 * safely, and circles for ever. So its way round varies: by chance, and by keeping to one-way
 * streets once it is long, which leaves only holes with a way in and a way out. */
#include "snake/pilot/chase.h"

#include <string.h>

#include "snake/pilot/escape.h"

enum {
    WANDER_STEPS = 4, /* planned after the tail before the food is tried again */
    SPELL_LAPS = 4,   /* a hungry snake changes between streets and freedom after so many laps */
};

/* Whether a step keeps to the streets. Without any, every step does. */
static bool keeps_to(const Network *streets, CellId from, CellId to) {
    return streets == NULL || network_leads(streets, from, to);
}

/* A step adds 0, 1 or 2 to A*'s estimate of the whole route, so three stacks are its queue. */
enum { STACKS = 3 };

typedef struct {
    int counts[STACKS];
    CellId cells[STACKS][CELL_LIMIT];
} OpenList;

static bool pop_best(OpenList *open, int *estimate, CellId *cell) {
    for (int tries = 0; tries < STACKS; tries++, ++*estimate) {
        int stack = *estimate % STACKS;
        if (open->counts[stack] > 0) {
            *cell = open->cells[stack][--open->counts[stack]];
            return true;
        }
    }
    return false;
}

/* A* to the nearest food. It may cross body cells that the tail will have left by then. */
static bool find_food(Chase *chase, const Network *streets, const Field *field, SnakeRoute *route) {
    const Graph *graph = chase->graph;
    int16_t to_food[CELL_LIMIT];
    int16_t opens[CELL_LIMIT];
    int16_t steps[CELL_LIMIT];
    uint8_t entered[CELL_LIMIT];
    OpenList open;
    memset(open.counts, 0, sizeof open.counts);
    memset(steps, INT8_MAX, (size_t)graph->end * sizeof *steps);
    graph_distances(graph, &field->food, to_food);
    int first = rng_below(&chase->rng, DIRECTIONS);
    CellId cells[FIELD_CELLS_MAX];
    Body body = graph_body(graph, field, cells);
    graph_openings(graph, body, body_span(body), opens);
    CellId cell = body_head(body);
    int estimate = to_food[cell];
    steps[cell] = 0;
    while (to_food[cell] != 0) {
        int step = steps[cell] + 1;
        for (int turn = 0; turn < DIRECTIONS; turn++) {
            Direction way = (Direction)((first + turn) % DIRECTIONS);
            CellId to = graph->beside[cell][way];
            if (opens[to] <= step && step < steps[to] && keeps_to(streets, cell, to)) {
                int stack = (step + to_food[to]) % STACKS;
                open.cells[stack][open.counts[stack]++] = to;
                steps[to] = (int16_t)step;
                entered[to] = (uint8_t)way;
            }
        }
        if (!pop_best(&open, &estimate, &cell)) {
            return false;
        }
    }
    route->length = steps[cell];
    for (int i = route->length - 1; i >= 0; i--) {
        route->steps[i] = entered[cell];
        cell = graph->beside[cell][opposite((Direction)entered[cell])];
    }
    return true;
}

/* A snake moved in the mind's eye. Only its last step may eat. */
typedef struct {
    const Graph *graph;
    const CellSet *food;
    Body body;
    CellId trail[FIELD_CELLS_MAX + ROUTE_MAX];
} Preview;

static bool has_food(const Preview *preview, CellId cell) {
    return cells_have(preview->food, graph_point(preview->graph, cell));
}

/* The body after a step, valid until the next call. */
static Body try_step(Preview *preview, Direction way) {
    Body body = preview->body;
    CellId to = preview->graph->beside[body_head(body)][way];
    preview->trail[body.cells - preview->trail + body.length] = to;
    bool eats = has_food(preview, to);
    return (Body){body.cells + !eats, body.length + eats};
}

/* A bit for each Direction that is not fatal at once. */
static unsigned open_ways(const Graph *graph, Body body) {
    int16_t opens[CELL_LIMIT];
    graph_openings(graph, body, body_span(body), opens);
    unsigned ways = 0;
    for (Direction way = UP; way <= LEFT; way++) {
        ways |= (unsigned)(opens[graph->beside[body_head(body)][way]] <= 1) << way;
    }
    return ways;
}

/* Among the steps that keep a ring: one along the streets, and then mostly the roomiest. */
static bool choose_step(Chase *chase, const Network *streets, Preview *preview, Direction *best) {
    const Graph *graph = chase->graph;
    int best_merit = -1;
    for (unsigned ways = open_ways(graph, preview->body); ways != 0; ways &= ways - 1) {
        Direction way = (Direction)lowest_bit(ways);
        Body after = try_step(preview, way);
        int merit = 32 * keeps_to(streets, body_head(preview->body), body_head(after)) +
                    4 * count_bits(open_ways(graph, after)) + rng_below(&chase->rng, 6);
        if (merit > best_merit && (after.length == graph->floor_count || has_ring(graph, after))) {
            best_merit = merit;
            *best = way;
        }
    }
    return best_merit >= 0;
}

static bool wander(Chase *chase, const Network *streets, Preview *preview, SnakeRoute *route) {
    int length = preview->body.length;
    Direction way = UP;
    route->length = 0;
    while (route->length < WANDER_STEPS && preview->body.length == length &&
           choose_step(chase, streets, preview, &way)) {
        preview->body = try_step(preview, way);
        route->steps[route->length++] = (uint8_t)way;
    }
    return route->length > 0;
}

/* The body after the first steps of a route. */
static Body try_route(Preview *preview, const SnakeRoute *route, int steps) {
    Body now = preview->body;
    for (int i = 0; i < steps; i++) {
        preview->body = try_step(preview, (Direction)route->steps[i]);
    }
    Body after = preview->body;
    preview->body = now;
    return after;
}

/* Whether a route to a meal is safe, if need be cut short at random: a snake that dare not eat
 * while it plugs a door can go through first, and eat once it has a ring on that side. */
static bool make_safe(Chase *chase, Preview *preview, SnakeRoute *route) {
    const Graph *graph = chase->graph;
    Body fed = try_route(preview, route, route->length);
    if (fed.length == graph->floor_count || has_ring(graph, fed)) {
        return true;
    }
    if (chase->needs_ring) {
        return false;
    }
    if (chase->network != NULL) {
        return false; /* a floor with streets has no doors, so waiting is cheaper than a proof */
    }
    CellSet rest = *preview->food;
    cells_remove(&rest, graph_point(graph, body_head(fed)));
    if (escape_is_certain(graph, fed, &rest)) {
        return true;
    }
    route->length = rng_below(&chase->rng, route->length);
    Body unfed = try_route(preview, route, route->length);
    return route->length > 0 && !has_ring(graph, unfed) &&
           escape_exists(graph, unfed, preview->food);
}

bool chase_plan(Chase *chase, const Field *field, int hunger, SnakeRoute *route) {
    const Graph *graph = chase->graph;
    int cells = graph->floor_count;
    bool is_long = 3 * field->length > cells;
    bool in_free_spell = hunger / (SPELL_LAPS * cells) % 2 == 1;
    const Network *streets = is_long && !in_free_spell ? chase->network : NULL;
    Preview preview = {.graph = graph, .food = &field->food};
    Body body = preview.body = graph_body(graph, field, preview.trail);
    return (find_food(chase, streets, field, route) && make_safe(chase, &preview, route)) ||
           wander(chase, streets, &preview, route) ||
           (!has_ring(graph, body) && escape_plan(graph, body, &field->food, route));
}

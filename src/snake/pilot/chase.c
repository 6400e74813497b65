/* A position is safe when free cells lead from the head to the tail. They close the body into a
 * ring that the snake can go round whatever it eats on the way, so a safe position always has a
 * step to another. No route is taken unless it ends in one, or wins.
 *
 * Left at that, a long snake scatters the free cells as single holes that it can never enter
 * safely, and circles for ever. So its way round varies: by chance, and by keeping to one-way
 * streets once it is long, which leaves only holes with a way in and a way out. */
#include "snake/pilot/chase.h"

#include <string.h>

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

/* How well a position will last: FOREVER if it is safe or won, else the cells left to move in. */
static int prospects(const Graph *graph, const Field *field) {
    if (field->length == 1 || field->length == graph->floor_count) {
        return FOREVER;
    }
    CellSet taken = field->body;
    CellId tail = graph_cell(graph, field_tail(field));
    CellId queue[CELL_LIMIT];
    int count = 0;
    queue[count++] = graph_cell(graph, field_head(field));
    for (int i = 0; i < count; i++) {
        for (Direction way = UP; way <= LEFT; way++) {
            CellId to = graph->beside[queue[i]][way];
            if (to == NOWHERE || (i == 0 && !field_can_turn(field, way))) {
                continue;
            }
            if (to == tail) {
                return FOREVER;
            }
            if (!cells_have(&taken, graph_point(graph, to))) {
                cells_add(&taken, graph_point(graph, to));
                queue[count++] = to;
            }
        }
    }
    return count;
}

static int free_neighbours(const Field *field) {
    int count = 0;
    for (Direction way = UP; way <= LEFT; way++) {
        count += !step_is_fatal(field_probe(field, way));
    }
    return count;
}

/* The step with the best prospects; then one along the streets; then mostly the roomiest. */
static Direction wander(Chase *chase, const Network *streets, const Field *field) {
    const Graph *graph = chase->graph;
    CellId head = graph_cell(graph, field_head(field));
    Direction best = field->heading;
    int best_merit = 0;
    for (Direction way = UP; way <= LEFT; way++) {
        if (step_is_fatal(field_probe(field, way))) {
            continue;
        }
        Field after = *field;
        field_step(&after, way);
        int merit = 64 * prospects(graph, &after) +
                    32 * keeps_to(streets, head, graph->beside[head][way]) +
                    4 * free_neighbours(&after) + rng_below(&chase->rng, 6);
        if (merit > best_merit) {
            best_merit = merit;
            best = way;
        }
    }
    return best;
}

static bool ends_safely(const Graph *graph, const Field *field, const SnakeRoute *route) {
    Field after = *field;
    for (int i = 0; i < route->length; i++) {
        field_step(&after, (Direction)route->steps[i]);
    }
    return prospects(graph, &after) == FOREVER;
}

void chase_plan(Chase *chase, const Field *field, int hunger, SnakeRoute *route) {
    int cells = chase->graph->floor_count;
    bool is_long = 3 * field->length > cells;
    bool in_free_spell = hunger / (SPELL_LAPS * cells) % 2 == 1;
    const Network *streets = is_long && !in_free_spell ? chase->network : NULL;
    if (find_food(chase, streets, field, route) && ends_safely(chase->graph, field, route)) {
        return;
    }
    Field after = *field;
    route->length = 0;
    Direction way;
    do {
        way = wander(chase, streets, &after);
        route->steps[route->length++] = (uint8_t)way;
    } while (field_step(&after, way) == STEP_MOVES && route->length < WANDER_STEPS);
}

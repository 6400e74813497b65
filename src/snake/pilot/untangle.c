/* Each plan divides the floor into loops that keep the body's own links and, as far as they can,
 * the streets'. The body's loop is a ring. A step round it leaves the same loops possible and frees
 * a cell at the tail, so the ring comes ever closer to the streets.
 *
 * Among many foods the snake may fill the floor before it gets there. But if the other loops can
 * all be spliced into the ring, that makes a tour which wins by itself. Until then the snake eats
 * as little as it can, and choices that leave cells out grow dearer until others are tried. */
#include "snake/pilot/untangle.h"

#include <assert.h>
#include <string.h>

enum {
    OFF_STREET_COST = 2,
    HOLE_COST = 30,
    HOLE_PULL = 4,    /* for each step from a hole to the nearest that could cancel it */
    MIXING_COST = 4,  /* of a link between food and bare floor */
    BLAME_MAX = 40,   /* each two add one to a choice's cost, */
    BLAME_PLANS = 30, /* and one is forgiven after so many plans */
    SLACK = 20,       /* the free cells wanted on the ring, as only they can be changed */
    PLAN_STEPS = 3,
};

static int choice_cost(const Untangler *untangler, const bool *is_food, CellId from, int choice) {
    CellId to = chosen_cell(untangler->graph, from, choice);
    int cost = untangler->blame[from][choice] / 2;
    if (to == from) {
        return cost + HOLE_COST * !network_is_alternate(untangler->network, from);
    }
    return to == NOWHERE ? BARRED
                         : cost + OFF_STREET_COST * !network_leads(untangler->network, from, to) +
                               MIXING_COST * (is_food[from] != is_food[to]);
}

/* A hole keeps its colour on the chequerboard as it moves, and goes only when it meets one of the
 * other colour. */
static void draw_holes_together(Untangler *untangler) {
    const Graph *graph = untangler->graph;
    int16_t distances[2][CELL_LIMIT];
    graph_distances(graph, &untangler->holes[0], distances[0]);
    graph_distances(graph, &untangler->holes[1], distances[1]);
    for (int cell = 1; cell < graph->end; cell++) {
        int distance = distances[!graph_is_dark(graph, cell)][cell];
        uint16_t *cost = &untangler->costs.of[cell][CHOICE_STAY];
        *cost = (uint16_t)(*cost + (distance == FOREVER ? 0 : HOLE_PULL * distance));
    }
}

static void note_holes(Untangler *untangler, const Loops *loops) {
    const Graph *graph = untangler->graph;
    memset(untangler->holes, 0, sizeof untangler->holes);
    for (int cell = 1; cell < graph->end; cell++) {
        if (loops->next[cell] == cell) {
            cells_add(&untangler->holes[graph_is_dark(graph, cell)], graph_point(graph, cell));
        }
    }
}

static void set_costs(Untangler *untangler, Body body, const CellSet *food) {
    const Graph *graph = untangler->graph;
    ChoiceCosts *costs = &untangler->costs;
    bool is_food[CELL_LIMIT];
    graph_flags(graph, food, is_food);
    for (int cell = 1; cell < graph->end; cell++) {
        for (int choice = 0; choice < CHOICES; choice++) {
            costs->of[cell][choice] =
                (uint16_t)choice_cost(untangler, is_food, (CellId)cell, choice);
        }
    }
    draw_holes_together(untangler);
    for (int i = 0; i + 1 < body.length; i++) {
        for (int choice = 0; choice < CHOICES; choice++) {
            costs->of[body.cells[i]][choice] = BARRED;
        }
        costs->of[body.cells[i]][graph_direction(graph, body.cells[i], body.cells[i + 1])] = 0;
    }
    CellId head = body_head(body);
    costs->of[head][graph_direction(graph, head, body.cells[body.length - 2])] = BARRED;
}

/* Splices along the streets first, and then anywhere. */
static void grow_ring(const Untangler *untangler, Ring *ring, Splicing splicing) {
    splicing.streets = untangler->network;
    ring_splice(ring, splicing);
    splicing.streets = NULL;
    ring_splice(ring, splicing);
}

/* Keeps the tour that the loops make, or blames the choices that spoil it. The one cell that a tour
 * may leave out is eaten last, so it is to blame only if its food is wanted sooner. */
static void try_tour(Untangler *untangler, const Loops *loops, CellId head, const CellSet *food) {
    const Graph *graph = untangler->graph;
    Ring ring;
    ring_init(&ring, graph, loops, head);
    grow_ring(untangler, &ring, (Splicing){.from = head, .to = head, .length = graph->floor_count});
    bool is_tour = ring.length + 1 >= graph->floor_count;
    if (is_tour) {
        untangler->tour = ring.loops;
    }
    bool forgives = ++untangler->plans % BLAME_PLANS == 0;
    for (int cell = 1; cell < graph->end; cell++) {
        uint8_t *blame = untangler->blame[cell];
        CellId next = ring.loops.next[cell];
        if (graph->is_floor[cell] && !ring.holds[cell] &&
            (!is_tour || cells_have(food, graph_point(graph, cell)))) {
            int choice =
                next == cell ? CHOICE_STAY : (int)graph_direction(graph, (CellId)cell, next);
            blame[choice] = (uint8_t)min_int(blame[choice] + 1, BLAME_MAX);
        }
        for (int choice = 0; forgives && choice < CHOICES; choice++) {
            blame[choice] = (uint8_t)max_int(blame[choice] - 1, 0);
        }
    }
}

/* Whether the body's cells come in order on the tour. Then the head can follow it: every cell
 * before the tail is free. */
static bool fits_tour(const Untangler *untangler, Body body) {
    int met = 1;
    for (CellId at = untangler->tour.next[body.cells[0]];
         at != NOWHERE && at != body.cells[0] && met < body.length; at = untangler->tour.next[at]) {
        met += at == body.cells[met];
    }
    return met == body.length;
}

static void follow(const Graph *graph, const Loops *loops, CellId head, const CellSet *food,
                   SnakeRoute *route) {
    CellId cells[PLAN_STEPS + 1] = {head};
    int steps = 0;
    do {
        cells[steps + 1] = loops->next[cells[steps]];
        steps++;
    } while (steps < PLAN_STEPS && !cells_have(food, graph_point(graph, cells[steps])));
    graph_route(graph, cells, steps, route);
}

bool untangle_plan(Untangler *untangler, Body body, const CellSet *food, int hunger,
                   SnakeRoute *route) {
    assert(body.length > 1); /* a single cell always lies along the streets */
    const Graph *graph = untangler->graph;
    CellId head = body_head(body);
    /* Tours that keep changing might never pass the food, so a hungry snake holds one for a lap. */
    if (hunger / graph->floor_count != 1 || !fits_tour(untangler, body)) {
        Loops loops = {{NOWHERE}};
        set_costs(untangler, body, food);
        if (!assignment_find(graph, &untangler->costs, &untangler->rng, loops.next)) {
            return false;
        }
        note_holes(untangler, &loops);
        try_tour(untangler, &loops, head, food);
        if (!fits_tour(untangler, body)) {
            Ring ring;
            ring_init(&ring, graph, &loops, head);
            grow_ring(untangler, &ring,
                      (Splicing){head, body.cells[0], body.length + SLACK, .shunned = food});
            follow(graph, &ring.loops, head, food, route);
            return true;
        }
    }
    follow(graph, &untangler->tour, head, food, route);
    return true;
}

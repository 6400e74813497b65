/* Estimates what the position after a meal will cost in steps to come. The shortest route is
 * seldom the best: it walls off free cells, and later food falls there. */
#ifndef WEND_SNAKE_PILOT_ROUTE_COST_H
#define WEND_SNAKE_PILOT_ROUTE_COST_H

#include "snake/pilot/exits.h"

/* Costs are in these fractions of a step. */
enum { STEP_COST = 1024 };

/* A position just after a meal. */
typedef struct {
    Body body;
    const int16_t *opens; /* counted from before the route to that meal */
    int steps;            /* of that route */
} AfterMeal;

typedef struct {
    const Exits *allowed;
    int side; /* of a square as large as the floor */
    int free_count, food_count;
    int edge_cost;
    /* The outline's weights: of a cell's right and lower edges, and of covering the cell. */
    int16_t right[CELL_LIMIT], below[CELL_LIMIT], place[CELL_LIMIT];
    int32_t delay_costs[2 * CELL_LIMIT]; /* of a free cell that is so many steps away */
} RouteCosts;

void route_costs_init(RouteCosts *costs, const Graph *graph);

/* Sets the weights for the position after the next meal. */
void route_costs_prepare(RouteCosts *costs, const Exits *allowed, const Field *field);

/* The cost of a ragged outline, now and as the tail draws in. Both add their work to `*work`. */
int outline_cost(const RouteCosts *costs, AfterMeal after, int *work);

/* The cost of the time that the head needs to reach the free cells. This is the slower one. */
int reach_cost(const RouteCosts *costs, AfterMeal after, int *work);

#endif

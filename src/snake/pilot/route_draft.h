/* Draws routes to the food: first a shortest one, then variations on whichever was last adopted.
 * Every route is one that the snake can take, and has its only meal on its last step. */
#ifndef WEND_SNAKE_PILOT_ROUTE_DRAFT_H
#define WEND_SNAKE_PILOT_ROUTE_DRAFT_H

#include "snake/pilot/route_cost.h"

typedef struct {
    int steps;
    CellId cells[FIELD_CELLS_MAX + ROUTE_MAX]; /* the body from its tail, and then the route */
} Track;

typedef struct {
    const Exits *allowed;
    Rng rng;
    int length, span; /* the snake's */
    int soonest;      /* the steps of the shortest route */
    bool is_food[CELL_LIMIT];
    int16_t opens_now[CELL_LIMIT];
    int16_t to_food[CELL_LIMIT];

    Track draft;               /* the route last drawn */
    int16_t opens[CELL_LIMIT]; /* with the snake at its end */

    Track model;                /* the route last adopted */
    CellId follows[CELL_LIMIT]; /* its next cell, or NOWHERE off it */
    int fork_count;
    uint16_t forks[ROUTE_MAX]; /* the steps after which it had a choice */
} Drafter;

/* Drafts a shortest route, on which each cell stays closed for `span` steps after the head enters
 * it. False if there is none. */
bool drafter_begin(Drafter *drafter, const Exits *allowed, const Field *field, int span);

/* Makes the draft the model. Like drafter_vary, it adds its work to `*work`. */
void drafter_adopt(Drafter *drafter, int *work);

/* Drafts a route that leaves the model at a random fork. False if it came to nothing. */
bool drafter_vary(Drafter *drafter, int *work);

/* The draft's cells, from the head's on. */
static inline const CellId *drafter_cells(const Drafter *drafter) {
    return drafter->draft.cells + drafter->length - 1;
}

/* The position that the draft leads to. */
static inline AfterMeal drafter_after_meal(const Drafter *drafter) {
    const Track *draft = &drafter->draft;
    Body body = {draft->cells + draft->steps - 1, drafter->length + 1};
    return (AfterMeal){body, drafter->opens, draft->steps};
}

#endif

/* Draws routes to the food: first a shortest one, then variations on whichever was last adopted.
 * Every route is one that the snake can take, and has its only meal on its last step. */
#ifndef WEND_SNAKE_SKETCH_H
#define WEND_SNAKE_SKETCH_H

#include "wend/snake/judge.h"

typedef struct {
    int steps;
    Cell cells[FIELD_CELLS_MAX + ROUTE_MAX]; /* the body from its tail, and then the route */
} Path;

typedef struct {
    const Moves *moves;
    Rng rng;
    int length, span; /* the snake's */
    int soonest;      /* the steps of the shortest route */
    bool is_food[CELL_LIMIT];
    int16_t opens_now[CELL_LIMIT];
    int16_t to_food[CELL_LIMIT];

    Path draft;                /* the route last drawn */
    int16_t opens[CELL_LIMIT]; /* with the snake at its end */

    Path model;               /* the route last adopted */
    Cell follows[CELL_LIMIT]; /* its next cell, or NOWHERE off it */
    int fork_count;
    uint16_t forks[ROUTE_MAX]; /* the steps after which it had a choice */
} Sketch;

/* Drafts a shortest route, on which each cell stays closed for `span` steps after the head enters
 * it. False if there is none. */
bool sketch_begin(Sketch *sketch, const Moves *moves, const Field *field, int span);

/* Makes the draft the model. Like sketch_vary, it adds its work to `*work`. */
void sketch_adopt(Sketch *sketch, int *work);

/* Drafts a route that leaves the model at a random fork. False if it came to nothing. */
bool sketch_vary(Sketch *sketch, int *work);

/* The draft's cells, from the head's on. */
static inline const Cell *sketch_cells(const Sketch *sketch) {
    return sketch->draft.cells + sketch->length - 1;
}

/* The position that the draft leads to. */
static inline Outcome sketch_outcome(const Sketch *sketch) {
    const Path *draft = &sketch->draft;
    Body body = {draft->cells + draft->steps - 1, sketch->length + 1};
    return (Outcome){body, sketch->opens, draft->steps};
}

#endif

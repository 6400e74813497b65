/* Gives every floor cell a next cell, no two the same, at the least total cost. Following them
 * from any cell comes back to it, so an assignment divides the floor into loops. */
#ifndef WEND_SNAKE_PILOT_ASSIGNMENT_H
#define WEND_SNAKE_PILOT_ASSIGNMENT_H

#include "snake/pilot/graph.h"

/* A cell's choices are the four Directions, and to be its own next cell. */
enum { CHOICE_STAY = DIRECTIONS, CHOICES };

enum { BARRED = UINT16_MAX };

typedef struct {
    uint16_t of[CELL_LIMIT][CHOICES]; /* BARRED, at least where there is no floor */
} ChoiceCosts;

static inline CellId chosen_cell(const Graph *graph, CellId from, int choice) {
    return choice == CHOICE_STAY ? from : graph->beside[from][choice];
}

/* Chance decides between equal assignments. False if there is none. */
bool assignment_find(const Graph *graph, const ChoiceCosts *costs, Rng *rng, CellId *next);

#endif

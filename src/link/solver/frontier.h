/* The positions, all the same number of moves deep, that a search has reached. They wait with a
 * rank until they are chosen. Each is kept only as the step that leads to it. */
#ifndef WEND_LINK_SOLVER_FRONTIER_H
#define WEND_LINK_SOLVER_FRONTIER_H

#include "link/solver/position.h"

typedef struct {
    uint32_t parent; /* among the chosen of the frontier before */
    Move move;
} Step;

typedef struct {
    Step step;
    int32_t rank; /* higher is better */
} Candidate;

/* A zeroed one is empty and ready. */
typedef struct {
    Candidate *waiting;
    size_t waiting_count, waiting_capacity;
    int32_t best_rank; /* of those that wait */
    Step *chosen;
    size_t chosen_count, chosen_capacity;
} Frontier;

void frontier_add(Frontier *frontier, Candidate candidate);

/* Moves the best `count` that wait, or all, to the end of the chosen. They stay in the order in
 * which they came, so that neighbours share most of their moves. */
void frontier_choose(Frontier *frontier, size_t count);

void frontier_free(Frontier *frontier);

#endif

/* One-way streets on which a snake cannot die.
 *
 * The floor is covered with directed loops. Where two links run side by side in opposite
 * directions, as a to c and b to d do here, they make a junction: a and b may each go on to either
 * of c and d.
 *
 *     a > c
 *     d < b
 *
 * Any other link is a junction with one way in and one way out. So each cell leads from one
 * junction to another, and each junction has as many ways out as in.
 *
 * Take a snake that lies along the streets, with its head about to enter a junction. Every way out
 * that the body holds, unless by its tail, was entered from a way in that the body holds too, and
 * not by its head. That leaves at least one way out that is free or that the tail is leaving.
 * After that step, with or without a meal, the snake lies along the streets again.
 *
 * An odd floor has two alternates, a corner and the cell diagonally inside it, which join the same
 * two cells and count as one street. The argument holds while the snake is not on both. */
#ifndef WEND_SNAKE_PILOT_NETWORK_H
#define WEND_SNAKE_PILOT_NETWORK_H

#include "snake/pilot/graph.h"

typedef struct {
    /* Where a cell leads: the second may be NOWHERE. Every cell can be reached from every other. */
    CellId exits[CELL_LIMIT][2];
    /* The next cell on one round trip of the whole floor, but for the second alternate. */
    CellId tour[CELL_LIMIT];
    CellId alternates[2]; /* NOWHERE on an even floor */
} Network;

static inline bool network_leads(const Network *network, CellId from, CellId to) {
    return network->exits[from][0] == to || network->exits[from][1] == to;
}

static inline bool network_is_alternate(const Network *network, CellId cell) {
    return cell == network->alternates[0] || cell == network->alternates[1];
}

/* Finds the network with the most junctions, among those that the snake lies along if there are
 * any, and directs it the way that the snake goes round. False if it finds none, as in a maze with
 * a dead end. */
bool network_find(const Graph *graph, Body body, Network *network);

/* Turns every street round. */
void network_reverse(const Graph *graph, Network *network);

/* How many cells at the tail's end must go before the rest of the snake lies along the streets. */
int network_misfit(const Network *network, Body body);

#endif

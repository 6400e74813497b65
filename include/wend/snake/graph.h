/* A field in the form that searches want: numbered cells, and a table of their neighbours. */
#ifndef WEND_SNAKE_GRAPH_H
#define WEND_SNAKE_GRAPH_H

#include "wend/snake/field.h"

/* Cells are numbered row by row from 1. Cell 0 stands for all that is not floor. */
typedef uint16_t Cell;
enum { NOWHERE = 0, CELL_LIMIT = FIELD_CELLS_MAX + 1 };

/* More steps than any route has, with room to add a route's length in 16 bits. */
enum { FOREVER = 16000 };

typedef struct {
    Size size;
    int end; /* one past the last cell */
    int floor_count;
    bool is_floor[CELL_LIMIT];
    Cell beside[CELL_LIMIT][DIRECTIONS];
} Graph;

/* The Directions of some steps from the head. */
typedef struct {
    int length;
    uint8_t steps[2 * FIELD_CELLS_MAX];
} Route;

static inline Direction clockwise(Direction direction) {
    return (Direction)((direction + 1) % DIRECTIONS);
}

static inline Cell graph_cell(const Graph *graph, Point at) {
    return (Cell)(1 + at.y * graph->size.width + at.x);
}

static inline Point graph_point(const Graph *graph, int cell) {
    return (Point){(cell - 1) % graph->size.width, (cell - 1) / graph->size.width};
}

void graph_init(Graph *graph, const Field *field);

/* The direction from a cell to one beside it. */
Direction graph_direction(const Graph *graph, Cell from, Cell to);

/* For each cell, the first step on which the head may enter it unless the snake eats before then:
 * 0 if it is free, 1 for the tail, the snake's length for the head, and FOREVER for NOWHERE. */
void graph_openings(const Graph *graph, const Field *field, int16_t *opens);

/* For each cell, the steps to the nearest goal with the snake out of the way, or FOREVER. */
void graph_distances(const Graph *graph, const CellSet *goals, int16_t *distances);

/* Takes the steps of a route. */
void route_play(const Route *route, Field *field);

#endif

/* A field in the form that searches want: numbered cells, and a table of their neighbours. */
#ifndef WEND_SNAKE_PILOT_GRAPH_H
#define WEND_SNAKE_PILOT_GRAPH_H

#include "wend/snake/field.h"

/* Cells are numbered row by row from 1. Number 0 stands for all that is not floor. */
typedef uint16_t CellId;
enum { NOWHERE = 0, CELL_LIMIT = FIELD_CELLS_MAX + 1 };

/* More steps than any route has, with room to add a route's length in 16 bits. */
enum { FOREVER = 16000 };

typedef struct {
    Size size;
    int end; /* one past the last cell */
    int floor_count;
    bool is_floor[CELL_LIMIT];
    CellId beside[CELL_LIMIT][DIRECTIONS];
} Graph;

/* A snake, as it is or as it might be. */
typedef struct {
    const CellId *cells; /* from the tail to the head */
    int length;
} Body;

enum { ROUTE_MAX = 2 * FIELD_CELLS_MAX };

/* The Directions of some steps from the head. */
typedef struct {
    int length;
    uint8_t steps[ROUTE_MAX];
} SnakeRoute;

static inline CellId body_head(Body body) {
    return body.cells[body.length - 1];
}

/* How many steps after the head enters a cell it may do so again. That is the snake's length,
 * except that a snake of two may not reverse into its tail. */
static inline int body_span(Body body) {
    return body.length + (body.length == 2);
}

static inline Direction clockwise(Direction direction) {
    return (Direction)((direction + 1) % DIRECTIONS);
}

static inline CellId graph_cell(const Graph *graph, Point at) {
    return (CellId)(1 + at.y * graph->size.width + at.x);
}

static inline Point graph_point(const Graph *graph, int cell) {
    return (Point){(cell - 1) % graph->size.width, (cell - 1) / graph->size.width};
}

/* A cell's colour on a chequerboard. */
static inline bool graph_is_dark(const Graph *graph, int cell) {
    Point at = graph_point(graph, cell);
    return (at.x + at.y) % 2 == 0;
}

void graph_init(Graph *graph, const Field *field);

/* The direction from a cell to one beside it. */
Direction graph_direction(const Graph *graph, CellId from, CellId to);

/* Lists the cells of a set, and returns how many. */
int graph_list(const Graph *graph, const CellSet *set, CellId *cells);

/* Sets a flag for each cell: whether it is in the set. */
void graph_flags(const Graph *graph, const CellSet *set, bool *flags);

/* The field's snake, kept in `cells`. */
Body graph_body(const Graph *graph, const Field *field, CellId *cells);

/* For each cell, the first step on which the head may enter it unless the snake eats before then:
 * `span` for the head, one less for each cell behind it, 0 if free, and FOREVER for NOWHERE. */
void graph_openings(const Graph *graph, Body body, int span, int16_t *opens);

/* For each cell, the steps to the nearest goal with the snake out of the way, or FOREVER. */
void graph_distances(const Graph *graph, const CellSet *goals, int16_t *distances);

/* The route from cells[0] that goes on through `steps` more. */
void graph_route(const Graph *graph, const CellId *cells, int steps, SnakeRoute *route);

#endif

#include "snake/floor_plan.h"

#include <stdlib.h>
#include <string.h>

#include "snake/pilot/graph.h"
#include "wend/base/memory.h"

/* The floor that can be reached from a cell. */
static CellSet part_around(const Graph *graph, Point at) {
    CellSet part = {{0}};
    int16_t distances[CELL_LIMIT];
    cells_add(&part, at);
    graph_distances(graph, &part, distances);
    for (int cell = 1; cell < graph->end; cell++) {
        if (distances[cell] != FOREVER) {
            cells_add(&part, graph_point(graph, cell));
        }
    }
    return part;
}

static CellSet largest_part(const Graph *graph) {
    CellSet largest = {{0}};
    CellSet seen = {{0}};
    for (int cell = 1; cell < graph->end; cell++) {
        if (graph->is_floor[cell] && !cells_have(&seen, graph_point(graph, cell))) {
            CellSet part = part_around(graph, graph_point(graph, cell));
            largest = cells_count(&part) > cells_count(&largest) ? part : largest;
            for (int y = 0; y < graph->size.height; y++) {
                seen.rows[y] |= part.rows[y];
            }
        }
    }
    return largest;
}

void floor_plan_seal_pockets(Field *field, const Point *start) {
    Graph graph;
    graph_init(&graph, field);
    CellSet kept = start != NULL ? part_around(&graph, *start) : largest_part(&graph);
    for (int y = 0; y < field->size.height; y++) {
        field->walls.rows[y] = low_bits(field->size.width) & ~kept.rows[y];
    }
}

/* Hopcroft and Tarjan's search for biconnected components. Those of two cells are the steps of a
 * corridor, and the others are rooms. */
typedef struct {
    Graph graph;
    int visits, depth;
    int order[CELL_LIMIT]; /* in which the cells were first visited, from 1 */
    CellId stack[CELL_LIMIT];
    int beyond[CELL_LIMIT]; /* the longest lap in a cell's room, or in any room further on */
    int hall_lap;
    CellId hall_cell; /* one that is not the hall's entrance */
    CellSet hall;
} Survey;

/* Takes a room off the stack, from `first` on. It is entered by `entrance`. */
static void close_room(Survey *survey, CellId entrance, int first) {
    const Graph *graph = &survey->graph;
    int colours[2] = {0, 0};
    int longest = 0;
    survey->stack[survey->depth] = entrance;
    for (int i = first; i <= survey->depth; i++) {
        colours[graph_is_dark(graph, survey->stack[i])]++;
        longest = i < survey->depth ? max_int(longest, survey->beyond[survey->stack[i]]) : longest;
    }
    /* A lap is on the two colours of a chequerboard by turns. */
    int lap = survey->depth - first > 1 ? 2 * min_int(colours[0], colours[1]) : 0;
    if (lap > survey->hall_lap) {
        survey->hall_lap = lap;
        survey->hall_cell = survey->stack[first];
        memset(&survey->hall, 0, sizeof survey->hall);
        for (int i = first; i <= survey->depth; i++) {
            cells_add(&survey->hall, graph_point(graph, survey->stack[i]));
        }
    }
    for (int i = first; i <= survey->depth; i++) {
        int *beyond = &survey->beyond[survey->stack[i]];
        *beyond = max_int(*beyond, max_int(lap, longest));
    }
    survey->depth = first;
}

/* Returns the order of the earliest cell that is beside this one or any visited from it. */
static int visit(Survey *survey, CellId cell) {
    int earliest = survey->order[cell] = ++survey->visits;
    survey->stack[survey->depth++] = cell;
    for (Direction way = UP; way <= LEFT; way++) {
        CellId to = survey->graph.beside[cell][way];
        if (to != NOWHERE && survey->order[to] == 0) {
            int first = survey->depth;
            int reach = visit(survey, to);
            if (reach >= survey->order[cell]) {
                close_room(survey, cell, first);
            }
            earliest = min_int(earliest, reach);
        } else if (to != NOWHERE) {
            earliest = min_int(earliest, survey->order[to]);
        }
    }
    return earliest;
}

static void survey_from(Survey *survey, CellId cell) {
    survey->visits = survey->depth = 0;
    memset(survey->order, 0, sizeof survey->order);
    memset(survey->beyond, 0, sizeof survey->beyond);
    visit(survey, cell);
}

/* The highest limit that leaves a fed snake half of the lap to steer in. */
static uint8_t limit_for(int lap) {
    uint8_t limit = 1;
    while (limit < FOOD_LIMIT_MAX && 2 * (limit + 1) * (limit + 1) <= lap) {
        limit++;
    }
    return limit;
}

void floor_plan_limit_food(Field *field, int length) {
    Survey *survey = allocate(1, sizeof *survey);
    const Graph *graph = &survey->graph;
    graph_init(&survey->graph, field);
    for (int cell = 1; cell < graph->end && survey->visits == 0; cell++) {
        if (graph->is_floor[cell]) {
            survey_from(survey, (CellId)cell);
        }
    }
    if (survey->hall_lap > length) {
        survey_from(survey, survey->hall_cell); /* so that "further on" means away from the hall */
        for (int cell = 1; cell < graph->end; cell++) {
            Point at = graph_point(graph, cell);
            if (graph->is_floor[cell] && !cells_have(&survey->hall, at)) {
                field_limit_food(field, at, limit_for(survey->beyond[cell]));
            }
        }
    }
    free(survey);
}

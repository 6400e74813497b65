#include "snake/pilot/graph.h"

#include <string.h>

void graph_init(Graph *graph, const Field *field) {
    graph->size = field->size;
    graph->end = 1 + field->size.width * field->size.height;
    graph->floor_count = 0;
    graph->is_floor[NOWHERE] = false;
    memset(graph->beside, 0, (size_t)graph->end * sizeof graph->beside[0]);
    for (int cell = 1; cell < graph->end; cell++) {
        Point at = graph_point(graph, cell);
        graph->is_floor[cell] = field_is_floor(field, at);
        graph->floor_count += graph->is_floor[cell];
        for (Direction way = UP; way <= LEFT && graph->is_floor[cell]; way++) {
            Point to = field_neighbour(field, at, way);
            graph->beside[cell][way] = field_is_floor(field, to) ? graph_cell(graph, to) : NOWHERE;
        }
    }
}

Direction graph_direction(const Graph *graph, CellId from, CellId to) {
    Direction way = UP;
    while (way < LEFT && graph->beside[from][way] != to) {
        way++;
    }
    return way;
}

int graph_list(const Graph *graph, const CellSet *set, CellId *cells) {
    int count = 0;
    for (int y = 0; y < graph->size.height; y++) {
        for (uint64_t row = set->rows[y]; row != 0; row &= row - 1) {
            cells[count++] = graph_cell(graph, (Point){lowest_bit(row), y});
        }
    }
    return count;
}

void graph_flags(const Graph *graph, const CellSet *set, bool *flags) {
    CellId cells[FIELD_CELLS_MAX];
    memset(flags, 0, (size_t)graph->end * sizeof *flags);
    for (int i = graph_list(graph, set, cells) - 1; i >= 0; i--) {
        flags[cells[i]] = true;
    }
}

Body graph_body(const Graph *graph, const Field *field, CellId *cells) {
    for (int i = 0; i < field->length; i++) {
        cells[i] = graph_cell(graph, field_segment(field, field->length - 1 - i));
    }
    return (Body){cells, field->length};
}

void graph_openings(const Graph *graph, Body body, int span, int16_t *opens) {
    memset(opens, 0, (size_t)graph->end * sizeof *opens);
    opens[NOWHERE] = FOREVER;
    for (int i = 0; i < body.length; i++) {
        opens[body.cells[i]] = (int16_t)(span - body.length + 1 + i);
    }
}

void graph_distances(const Graph *graph, const CellSet *goals, int16_t *distances) {
    CellId queue[CELL_LIMIT];
    int count = graph_list(graph, goals, queue);
    for (int cell = 0; cell < graph->end; cell++) {
        distances[cell] = FOREVER;
    }
    for (int i = 0; i < count; i++) {
        distances[queue[i]] = 0;
    }
    for (int i = 0; i < count; i++) {
        for (Direction way = UP; way <= LEFT; way++) {
            CellId to = graph->beside[queue[i]][way];
            if (to != NOWHERE && distances[to] == FOREVER) {
                distances[to] = (int16_t)(distances[queue[i]] + 1);
                queue[count++] = to;
            }
        }
    }
}

void graph_route(const Graph *graph, const CellId *cells, int steps, SnakeRoute *route) {
    route->length = steps;
    for (int i = 0; i < steps; i++) {
        route->steps[i] = (uint8_t)graph_direction(graph, cells[i], cells[i + 1]);
    }
}

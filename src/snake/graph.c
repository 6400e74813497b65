#include "wend/snake/graph.h"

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

Direction graph_direction(const Graph *graph, Cell from, Cell to) {
    Direction way = UP;
    while (way < LEFT && graph->beside[from][way] != to) {
        way++;
    }
    return way;
}

void graph_openings(const Graph *graph, const Field *field, int16_t *opens) {
    memset(opens, 0, (size_t)graph->end * sizeof *opens);
    opens[NOWHERE] = FOREVER;
    for (int i = 0; i < field->length; i++) {
        opens[graph_cell(graph, field_segment(field, i))] = (int16_t)(field->length - i);
    }
}

void graph_distances(const Graph *graph, const CellSet *goals, int16_t *distances) {
    Cell queue[CELL_LIMIT];
    int count = 0;
    for (int cell = 0; cell < graph->end; cell++) {
        distances[cell] = FOREVER;
    }
    for (int y = 0; y < graph->size.height; y++) {
        for (uint64_t row = goals->rows[y]; row != 0; row &= row - 1) {
            queue[count] = graph_cell(graph, (Point){lowest_bit(row), y});
            distances[queue[count++]] = 0;
        }
    }
    for (int i = 0; i < count; i++) {
        for (Direction way = UP; way <= LEFT; way++) {
            Cell to = graph->beside[queue[i]][way];
            if (to != NOWHERE && distances[to] == FOREVER) {
                distances[to] = (int16_t)(distances[queue[i]] + 1);
                queue[count++] = to;
            }
        }
    }
}

void route_play(const Route *route, Field *field) {
    for (int i = 0; i < route->length; i++) {
        field_step(field, (Direction)route->steps[i]);
    }
}

#include "wend/snake/arena.h"

#include <stdlib.h>
#include <string.h>

#include "wend/base/memory.h"
#include "wend/base/sheet.h"
#include "wend/snake/network.h"

/* Where the head should be. */
typedef struct {
    Point at;
    Direction heading;
    int line; /* of the maze's arrow, or 0 if the snake may be moved freely */
} Spot;

typedef struct {
    Field *field;
    int length;
    Spot spot;
    Graph graph;
    Network network;
    Sheet sheet;
} Setup;

static void clear_snake(Field *field) {
    field->body = (CellSet){{0}};
    field->length = 0;
}

static int distance(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static bool has_straight_room(const Setup *setup, Point at) {
    const Field *field = setup->field;
    Direction heading = setup->spot.heading;
    if (setup->spot.line == 0 && !field_is_floor(field, point_step(at, heading))) {
        return false;
    }
    int room = 0;
    for (; field_is_floor(field, at); at = point_step(at, opposite(heading))) {
        room++;
    }
    return room >= setup->length;
}

/* In a straight line, with the head at most `reach` from its spot. */
static bool lay_straight(const Setup *setup, int reach) {
    Point head = {0, 0};
    int nearest = reach + 1;
    for (int cell = 1; cell < setup->graph.end; cell++) {
        Point at = graph_point(&setup->graph, cell);
        if (distance(at, setup->spot.at) < nearest && has_straight_room(setup, at)) {
            nearest = distance(at, setup->spot.at);
            head = at;
        }
    }
    while (nearest <= reach && setup->field->length < setup->length) {
        field_extend(setup->field, head);
        head = point_step(head, opposite(setup->spot.heading));
    }
    return nearest <= reach;
}

/* Along the planner's tour, which has room for any length and leaves the field possible to fill.
 * A free cell ahead counts most, then nearness to the spot, then the heading. */
static bool lay_on_tour(Setup *setup) {
    const Graph *graph = &setup->graph;
    if (!network_find(graph, (Body){NULL, 0}, &setup->network)) {
        return false;
    }
    const Cell *next = setup->network.tour;
    Cell previous[CELL_LIMIT] = {NOWHERE};
    for (int cell = 1; cell < graph->end; cell++) {
        previous[next[cell]] = (Cell)cell;
    }
    Cell head = NOWHERE;
    int least = INT32_MAX;
    for (int cell = 1; cell < graph->end; cell++) {
        Direction heading = graph_direction(graph, previous[cell], (Cell)cell);
        int flaws = (graph->beside[cell][heading] != next[cell]) * CELL_LIMIT +
                    distance(graph_point(graph, cell), setup->spot.at) +
                    (heading != setup->spot.heading) * 2;
        if (next[cell] != NOWHERE && flaws < least) {
            least = flaws;
            head = (Cell)cell;
        }
    }
    for (Cell cell = head; setup->field->length < setup->length; cell = previous[cell]) {
        field_extend(setup->field, graph_point(graph, cell));
    }
    return true;
}

/* Winds the rest of the body on from `at`, trying at most `*tries` cells. */
static bool wind(const Setup *setup, Point at, Direction way, int *tries) {
    Field *field = setup->field;
    if (!field_is_floor(field, at) || cells_have(&field->body, at) || --*tries < 0) {
        return false;
    }
    field_extend(field, at);
    for (int turn = 0; turn < DIRECTIONS; turn++, way = clockwise(way)) {
        if (field->length == setup->length ||
            wind(setup, field_neighbour(field, at, way), way, tries)) {
            return true;
        }
    }
    cells_remove(&field->body, at);
    field->length--;
    return false;
}

static bool can_move(const Field *field) {
    for (Direction way = UP; way <= LEFT; way++) {
        if (!step_is_fatal(field_probe(field, way))) {
            return true;
        }
    }
    return false;
}

/* Any way that fits, from the arrow if there is one. */
static bool lay_winding(const Setup *setup) {
    Field *field = setup->field;
    for (int cell = 1; cell < setup->graph.end; cell++) {
        Point at = graph_point(&setup->graph, cell);
        int tries = 2 * setup->length + FIELD_SIDE_MAX;
        if ((setup->spot.line == 0 || point_equal(at, setup->spot.at)) &&
            wind(setup, at, opposite(setup->spot.heading), &tries) && can_move(field)) {
            return true;
        }
        clear_snake(field);
    }
    return false;
}

static bool lay_snake(Setup *setup, int reach) {
    Field *field = setup->field;
    field->heading = setup->spot.heading;
    if (setup->length >= setup->graph.floor_count ||
        !(lay_straight(setup, reach) || lay_on_tour(setup) || lay_winding(setup))) {
        return false;
    }
    if (field->length > 1) {
        field->heading = field_direction(field, field_segment(field, 1), field_head(field));
    }
    return can_move(field);
}

static void begin(Setup *setup, const Arena *arena, Size size, Field *field) {
    *field = (Field){.size = size, .wrap = arena->wrap};
    setup->field = field;
    setup->length = arena->length;
    setup->spot = (Spot){{size.width / 2, size.height / 2}, RIGHT, 0};
    if (arena->start == START_CORNER) {
        setup->spot.at = (Point){min_int(arena->length, size.width) - 1, 0};
    } else if (arena->start == START_UPWARDS) {
        setup->spot.heading = UP;
    }
}

bool arena_open(const Arena *arena, Size size, Field *field, Error *error) {
    Setup *setup = allocate(1, sizeof *setup);
    begin(setup, arena, size, field);
    graph_init(&setup->graph, field);
    bool laid = lay_snake(setup, 0);
    free(setup);
    return laid || FAIL(error, "a snake of length %d leaves no room for food on a %dx%d field",
                        arena->length, size.width, size.height);
}

static bool read_cell(Setup *setup, Point at, Error *error) {
    static const char arrows[DIRECTIONS] = {'^', '>', 'v', '<'};
    const Sheet *sheet = &setup->sheet;
    int line = sheet->lines[at.y];
    char letter = sheet->cells[at.y][at.x].start[0];
    const char *arrow = memchr(arrows, letter, sizeof arrows);
    if (letter == '#') {
        cells_add(&setup->field->walls, at);
    } else if (arrow != NULL && setup->spot.line != 0) {
        return FAIL_AT(error, sheet->source, line, "a second start; the first is on line %d",
                       setup->spot.line);
    } else if (arrow != NULL) {
        setup->spot = (Spot){at, (Direction)(arrow - arrows), line};
    } else if (letter != '.') {
        return FAIL_AT(error, sheet->source, line,
                       "column %d is not '#', '.' or one of the arrows ^ > v <", at.x + 1);
    }
    return true;
}

/* Names the first cell of a part that is no more than half of the floor. */
static bool check_connected(const Setup *setup, Error *error) {
    const Graph *graph = &setup->graph;
    int16_t distances[CELL_LIMIT];
    bool seen[CELL_LIMIT] = {false};
    for (int cell = 1; cell < graph->end; cell++) {
        if (!graph->is_floor[cell] || seen[cell]) {
            continue;
        }
        Point at = graph_point(graph, cell);
        CellSet start = {{0}};
        cells_add(&start, at);
        graph_distances(graph, &start, distances);
        int count = 0;
        for (int other = 1; other < graph->end; other++) {
            seen[other] |= distances[other] != FOREVER;
            count += distances[other] != FOREVER;
        }
        if (2 * count <= graph->floor_count) {
            return FAIL_AT(error, setup->sheet.source, setup->sheet.lines[at.y],
                           "the cell in column %d is walled off", at.x + 1);
        }
    }
    return true;
}

static bool read_maze(Setup *setup, const Arena *arena, Field *field, Error *error) {
    const Sheet *sheet = &setup->sheet;
    Size size = sheet->size;
    if (min_int(size.width, size.height) < FIELD_SIDE_MIN) {
        return FAIL_AT(error, sheet->source, sheet->lines[0],
                       "the maze is %dx%d, but the least is %dx%d", size.width, size.height,
                       FIELD_SIDE_MIN, FIELD_SIDE_MIN);
    }
    begin(setup, arena, size, field);
    for (int i = 0; i < size.width * size.height; i++) {
        if (!read_cell(setup, (Point){i % size.width, i / size.width}, error)) {
            return false;
        }
    }
    graph_init(&setup->graph, field);
    int line = setup->spot.line;
    return check_connected(setup, error) &&
           (lay_snake(setup, line == 0 ? 2 * FIELD_SIDE_MAX : 0) ||
            FAIL_AT(error, sheet->source, line == 0 ? sheet->lines[0] : line,
                    "no room to start a snake of length %d", arena->length));
}

bool arena_from_maze(const Arena *arena, const char *source, Span text, Field *field,
                     Error *error) {
    Setup *setup = allocate(1, sizeof *setup);
    Size limit = {FIELD_SIDE_MAX, FIELD_SIDE_MAX};
    bool read = sheet_read_picture(source, text, limit, &setup->sheet, error) &&
                read_maze(setup, arena, field, error);
    free(setup);
    return read;
}

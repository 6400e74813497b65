#include "wend/snake/field_setup.h"

#include <stdlib.h>
#include <string.h>

#include "snake/floor_plan.h"
#include "snake/pilot/network.h"
#include "wend/base/memory.h"
#include "wend/base/sheet.h"

/* Where the head should be. */
typedef struct {
    Point at;
    Direction heading;
    int line; /* of the maze's arrow, or 0 if the snake may be moved freely */
} HeadPlace;

typedef struct {
    Field *field;
    int length;
    HeadPlace head;
    Graph graph;
    Network network;
    Sheet sheet;
} Placing;

static void clear_snake(Field *field) {
    field->body = (CellSet){{0}};
    field->length = 0;
}

static int distance(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

static bool has_straight_room(const Placing *placing, Point at) {
    const Field *field = placing->field;
    Direction heading = placing->head.heading;
    if (placing->head.line == 0 &&
        (!field_is_floor(field, point_step(at, heading)) || cells_have(&field->limited, at))) {
        return false;
    }
    int room = 0;
    for (; field_is_floor(field, at); at = point_step(at, opposite(heading))) {
        room++;
    }
    return room >= placing->length;
}

/* In a straight line, with the head at most `reach` from its spot. */
static bool lay_straight(const Placing *placing, int reach) {
    Point head = {0, 0};
    int nearest = reach + 1;
    for (int cell = 1; cell < placing->graph.end; cell++) {
        Point at = graph_point(&placing->graph, cell);
        if (distance(at, placing->head.at) < nearest && has_straight_room(placing, at)) {
            nearest = distance(at, placing->head.at);
            head = at;
        }
    }
    while (nearest <= reach && placing->field->length < placing->length) {
        field_extend(placing->field, head);
        head = point_step(head, opposite(placing->head.heading));
    }
    return nearest <= reach;
}

/* Along the planner's tour, which has room for any length and leaves the field possible to fill.
 * A free cell ahead counts most, then nearness to the spot, then the heading. */
static bool lay_on_tour(Placing *placing) {
    const Graph *graph = &placing->graph;
    if (!network_find(graph, (Body){NULL, 0}, &placing->network)) {
        return false;
    }
    const CellId *next = placing->network.tour;
    CellId previous[CELL_LIMIT] = {NOWHERE};
    for (int cell = 1; cell < graph->end; cell++) {
        previous[next[cell]] = (CellId)cell;
    }
    CellId head = NOWHERE;
    int least = INT32_MAX;
    for (int cell = 1; cell < graph->end; cell++) {
        Direction heading = graph_direction(graph, previous[cell], (CellId)cell);
        int flaws = (graph->beside[cell][heading] != next[cell]) * CELL_LIMIT +
                    distance(graph_point(graph, cell), placing->head.at) +
                    (heading != placing->head.heading) * 2;
        if (next[cell] != NOWHERE && flaws < least) {
            least = flaws;
            head = (CellId)cell;
        }
    }
    for (CellId cell = head; placing->field->length < placing->length; cell = previous[cell]) {
        field_extend(placing->field, graph_point(graph, cell));
    }
    return true;
}

/* Winds the rest of the body on from `at`, trying at most `*tries` cells. */
static bool wind(const Placing *placing, Point at, Direction way, int *tries) {
    Field *field = placing->field;
    if (!field_is_floor(field, at) || cells_have(&field->body, at) || --*tries < 0) {
        return false;
    }
    field_extend(field, at);
    for (int turn = 0; turn < DIRECTIONS; turn++, way = clockwise(way)) {
        if (field->length == placing->length ||
            wind(placing, field_neighbour(field, at, way), way, tries)) {
            return true;
        }
    }
    field_shorten(field);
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
static bool lay_winding(const Placing *placing) {
    Field *field = placing->field;
    for (int cell = 1; cell < placing->graph.end; cell++) {
        Point at = graph_point(&placing->graph, cell);
        int tries = 2 * placing->length + FIELD_SIDE_MAX;
        if ((placing->head.line == 0 || point_equal(at, placing->head.at)) &&
            wind(placing, at, opposite(placing->head.heading), &tries) && can_move(field)) {
            return true;
        }
        clear_snake(field);
    }
    return false;
}

static bool lay_snake(Placing *placing, int reach) {
    Field *field = placing->field;
    field->heading = placing->head.heading;
    if (placing->length >= placing->graph.floor_count ||
        !(lay_straight(placing, reach) || lay_on_tour(placing) || lay_winding(placing))) {
        return false;
    }
    if (field->length > 1) {
        field->heading = field_direction(field, field_segment(field, 1), field_head(field));
    }
    return can_move(field);
}

static void begin(Placing *placing, const FieldSetup *setup, Size size, Field *field) {
    *field = (Field){.size = size, .wrap = setup->wrap};
    placing->field = field;
    placing->length = setup->length;
    placing->head = (HeadPlace){{size.width / 2, size.height / 2}, RIGHT, 0};
    if (setup->start == START_CORNER) {
        placing->head.at = (Point){min_int(setup->length, size.width) - 1, 0};
    } else if (setup->start == START_UPWARDS) {
        placing->head.heading = UP;
    }
}

bool field_open(const FieldSetup *setup, Size size, Field *field, Error *error) {
    Placing *placing = allocate(1, sizeof *placing);
    begin(placing, setup, size, field);
    graph_init(&placing->graph, field);
    bool laid = lay_snake(placing, 0);
    free(placing);
    return laid || FAIL(error, "a snake of length %d leaves no room for food on a %dx%d field",
                        setup->length, size.width, size.height);
}

static bool read_cell(Placing *placing, Point at, Error *error) {
    static const char arrows[DIRECTIONS] = {'^', '>', 'v', '<'};
    const Sheet *sheet = &placing->sheet;
    int line = sheet->lines[at.y];
    char letter = sheet->cells[at.y][at.x].start[0];
    const char *arrow = memchr(arrows, letter, sizeof arrows);
    if (letter == '#') {
        cells_add(&placing->field->walls, at);
    } else if (arrow != NULL && placing->head.line != 0) {
        return FAIL_AT(error, sheet->source, line, "a second start; the first is on line %d",
                       placing->head.line);
    } else if (arrow != NULL) {
        placing->head = (HeadPlace){at, (Direction)(arrow - arrows), line};
    } else if (letter != '.') {
        return FAIL_AT(error, sheet->source, line,
                       "column %d is not '#', '.' or one of the arrows ^ > v <", at.x + 1);
    }
    return true;
}

static bool read_maze(Placing *placing, const FieldSetup *setup, Field *field, Error *error) {
    const Sheet *sheet = &placing->sheet;
    Size size = sheet->size;
    if (min_int(size.width, size.height) < FIELD_SIDE_MIN) {
        return FAIL_AT(error, sheet->source, sheet->lines[0],
                       "the maze is %dx%d, but the least is %dx%d", size.width, size.height,
                       FIELD_SIDE_MIN, FIELD_SIDE_MIN);
    }
    begin(placing, setup, size, field);
    for (int i = 0; i < size.width * size.height; i++) {
        if (!read_cell(placing, (Point){i % size.width, i / size.width}, error)) {
            return false;
        }
    }
    int line = placing->head.line;
    floor_plan_seal_pockets(field, line == 0 ? NULL : &placing->head.at);
    floor_plan_limit_food(field, setup->length);
    graph_init(&placing->graph, field);
    return lay_snake(placing, line == 0 ? 2 * FIELD_SIDE_MAX : 0) ||
           FAIL_AT(error, sheet->source, line == 0 ? sheet->lines[0] : line,
                   "no room to start a snake of length %d", setup->length);
}

bool field_from_maze(const FieldSetup *setup, const char *source, Span text, Field *field,
                     Error *error) {
    Placing *placing = allocate(1, sizeof *placing);
    Size limit = {FIELD_SIDE_MAX, FIELD_SIDE_MAX};
    bool read = sheet_read_picture(source, text, limit, &placing->sheet, error) &&
                read_maze(placing, setup, field, error);
    free(placing);
    return read;
}

#include "wend/snake/pilot.h"

#include <stdlib.h>

#include "snake/pilot/chase.h"
#include "snake/pilot/planner.h"
#include "wend/base/memory.h"

/* A pilot has stalled after this many times the floor's cells in steps without a meal. */
enum { PATIENCE_LAPS = 24 };

struct Pilot {
    Graph graph;
    Network network;
    Chase chase;
    Planner *planner; /* NULL if chase steers alone */
    SnakeRoute route;
    int taken;  /* steps of the route handed out */
    int length; /* the snake's, at the last step */
    int hunger; /* steps since that changed */
};

Pilot *pilot_new(PilotKind kind, int effort, const Field *field) {
    Pilot *pilot = allocate(1, sizeof *pilot);
    Graph *graph = &pilot->graph;
    graph_init(graph, field);
    CellId cells[FIELD_CELLS_MAX];
    bool has_network = network_find(graph, graph_body(graph, field, cells), &pilot->network);
    pilot->chase = (Chase){.graph = graph, .network = has_network ? &pilot->network : NULL};
    if (kind == PILOT_PLANNER && has_network) {
        pilot->planner = planner_new(graph, &pilot->network, effort);
    }
    return pilot;
}

void pilot_free(Pilot *pilot) {
    if (pilot != NULL) {
        planner_free(pilot->planner);
    }
    free(pilot);
}

bool pilot_steer(Pilot *pilot, const Field *field, Direction *direction) {
    pilot->hunger = field->length == pilot->length ? pilot->hunger + 1 : 0;
    pilot->length = field->length;
    if (pilot->hunger > PATIENCE_LAPS * pilot->graph.floor_count) {
        return false;
    }
    if (pilot->taken == pilot->route.length) {
        if (pilot->planner == NULL || !planner_plan(pilot->planner, field, &pilot->route)) {
            chase_plan(&pilot->chase, field, pilot->hunger, &pilot->route);
        }
        pilot->taken = 0;
    }
    *direction = (Direction)pilot->route.steps[pilot->taken++];
    return true;
}

int pilot_route(const Pilot *pilot, const uint8_t **steps) {
    int first = max_int(pilot->taken - 1, 0);
    *steps = pilot->route.steps + first;
    return pilot->route.length - first;
}

#include "wend/snake/pilot.h"

#include <stdlib.h>

#include "wend/base/memory.h"
#include "wend/snake/chase.h"
#include "wend/snake/planner.h"

/* A pilot has stalled after this many times the floor's cells in steps without a meal. */
enum { PATIENCE_LAPS = 30 };

struct Pilot {
    Graph graph;
    Planner *planner; /* NULL if chase steers alone */
    Rng rng;          /* its own, and the same in every game */
    Route route;
    int taken; /* steps of the route handed out */
    int length, hunger;
};

Pilot *pilot_new(PilotKind kind, int effort, const Field *field) {
    Pilot *pilot = allocate(1, sizeof *pilot);
    graph_init(&pilot->graph, field);
    if (kind == PILOT_PLANNER) {
        pilot->planner = planner_new(&pilot->graph, field, effort);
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
            chase_plan(&pilot->graph, field, &pilot->rng, &pilot->route);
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

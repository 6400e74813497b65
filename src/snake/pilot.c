#include "wend/snake/pilot.h"

#include <stdlib.h>

#include "wend/base/memory.h"
#include "wend/snake/chase.h"

/* A pilot has stalled after this many times the floor's cells in steps without a meal. */
enum { PATIENCE_LAPS = 30 };

struct Pilot {
    Graph graph;
    Rng rng; /* its own, and the same in every game */
    Route route;
    int taken; /* steps of the route handed out */
    int length, hunger;
};

Pilot *pilot_new(PilotKind kind, int effort, const Field *field) {
    (void)kind;
    (void)effort;
    Pilot *pilot = allocate(1, sizeof *pilot);
    graph_init(&pilot->graph, field);
    return pilot;
}

void pilot_free(Pilot *pilot) {
    free(pilot);
}

bool pilot_steer(Pilot *pilot, const Field *field, Direction *direction) {
    pilot->hunger = field->length == pilot->length ? pilot->hunger + 1 : 0;
    pilot->length = field->length;
    if (pilot->hunger > PATIENCE_LAPS * pilot->graph.floor_count) {
        return false;
    }
    if (pilot->taken == pilot->route.length) {
        chase_plan(&pilot->graph, field, &pilot->rng, &pilot->route);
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

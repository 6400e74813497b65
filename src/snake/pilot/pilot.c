#include "wend/snake/pilot.h"

#include <assert.h>
#include <stdlib.h>

#include "snake/pilot/chase.h"
#include "snake/pilot/planner.h"
#include "wend/base/memory.h"

/* A pilot gives up after this many times the floor's cells in steps without a meal. */
enum { PATIENCE_LAPS = 24 };

/* The hall is the floor on which food never stops falling (see floor_plan.h), and so what there is
 * to fill. On most fields it is the whole floor. */
struct Pilot {
    Graph floor, hall;
    Network network; /* the hall's */
    Chase floor_chase, hall_chase;
    Planner *planner; /* NULL if chase steers alone */
    SnakeRoute route;
    int taken;  /* steps of the route handed out */
    int length; /* the snake's, at the last step */
    int hunger; /* steps since that changed */
};

/* The field with all but its hall walled off. Returns whether the snake is inside. */
static bool view_hall(const Field *field, Field *hall) {
    *hall = *field;
    uint64_t outside = 0;
    for (int y = 0; y < field->size.height; y++) {
        hall->walls.rows[y] |= field->limited.rows[y];
        hall->food.rows[y] &= ~field->limited.rows[y];
        outside |= field->body.rows[y] & field->limited.rows[y];
    }
    return outside == 0;
}

Pilot *pilot_new(PilotKind kind, int effort, const Field *field) {
    Pilot *pilot = allocate(1, sizeof *pilot);
    Field hall;
    bool is_inside = view_hall(field, &hall);
    graph_init(&pilot->floor, field);
    graph_init(&pilot->hall, &hall);
    CellId cells[FIELD_CELLS_MAX];
    Body body = is_inside ? graph_body(&pilot->hall, field, cells) : (Body){NULL, 0};
    bool forages = kind == PILOT_FORAGER || field->portals.count > 0;
    bool has_network = !forages && network_find(&pilot->hall, body, &pilot->network);
    pilot->floor_chase.graph = &pilot->floor;
    pilot->hall_chase.graph = &pilot->hall;
    pilot->hall_chase.network = has_network ? &pilot->network : NULL;
    pilot->floor_chase.needs_ring = pilot->hall_chase.needs_ring = forages;
    if (kind == PILOT_PLANNER && has_network) {
        pilot->planner = planner_new(&pilot->hall, &pilot->network, effort);
    }
    return pilot;
}

void pilot_free(Pilot *pilot) {
    if (pilot != NULL) {
        planner_free(pilot->planner);
    }
    free(pilot);
}

/* The snake leaves the hall only when it has no food there, or no other way to live. */
static bool plan(Pilot *pilot, const Field *field) {
    SnakeRoute *route = &pilot->route;
    Field hall;
    if (view_hall(field, &hall) && cells_count(&hall.food) > 0 &&
        ((pilot->planner != NULL && planner_plan(pilot->planner, &hall, pilot->hunger, route)) ||
         chase_plan(&pilot->hall_chase, &hall, pilot->hunger, route))) {
        return true;
    }
    return chase_plan(&pilot->floor_chase, field, pilot->hunger, route);
}

bool pilot_steer(Pilot *pilot, const Field *field, Direction *direction) {
    pilot->hunger = field->length == pilot->length ? pilot->hunger + 1 : 0;
    pilot->length = field->length;
    if (pilot->taken == pilot->route.length) {
        pilot->taken = 0;
        if (pilot->hunger > PATIENCE_LAPS * pilot->floor.floor_count || !plan(pilot, field)) {
            pilot->route.length = 0;
            return false;
        }
    }
    *direction = (Direction)pilot->route.steps[pilot->taken++];
    assert(!step_is_fatal(field_probe(field, *direction)));
    return true;
}

int pilot_route(const Pilot *pilot, const uint8_t **steps) {
    int first = max_int(pilot->taken - 1, 0);
    *steps = pilot->route.steps + first;
    return pilot->route.length - first;
}

#include "support/handover.h"

#include "snake/pilot/escape.h"

enum { STEPS_A_SEGMENT = 4 }; /* for a snake that grows without looking for food */

void top_up_food(Field *field, int foods, Rng *rng) {
    while (cells_count(&field->food) < foods && field_drop_food(field, rng)) {
    }
}

static bool keeps_ring(const Graph *graph, const Field *field, Direction way, bool grows) {
    CellId cells[FIELD_CELLS_MAX + 1];
    Body body = graph_body(graph, field, cells);
    cells[body.length] = graph->beside[body_head(body)][way];
    return has_ring(graph, (Body){cells + !grows, body.length + grows});
}

/* Takes the safe step that the style likes best. With `grows`, food appears there if it can. */
static void take_step(const Graph *graph, Field *field, Tangle tangle, bool grows, Rng *rng) {
    int16_t to_food[CELL_LIMIT];
    if (tangle == TANGLE_GREEDY) {
        graph_distances(graph, &field->food, to_food);
    }
    Direction best = UP;
    int best_merit = INT32_MIN;
    for (Direction way = UP; way <= LEFT; way++) {
        StepResult result = field_probe(field, way);
        if (step_is_fatal(result)) {
            continue;
        }
        Point to = field_neighbour(field, field_head(field), way);
        int merit = rng_below(rng, 100) + (tangle != TANGLE_DRUNK && way == field->heading) * 60 -
                    (tangle == TANGLE_GREEDY ? 75 * to_food[graph_cell(graph, to)] : 0);
        if (merit > best_merit && keeps_ring(graph, field, way, result == STEP_EATS)) {
            best_merit = merit;
            best = way;
        }
    }
    Point to = field_neighbour(field, field_head(field), best);
    if (grows && !cells_have(&field->body, to) && keeps_ring(graph, field, best, true)) {
        cells_add(&field->food, to);
    }
    field_step(field, best);
}

void grow_tangled(Field *field, Tangle tangle, int length, int foods, Rng *rng) {
    Graph graph;
    graph_init(&graph, field);
    Field start = *field;
    for (int hunger = 0; field->length < length;) {
        /* A greedy snake can circle for ever, and any can be too tightly wound to grow. */
        bool seeks = tangle == TANGLE_GREEDY && hunger < graph.floor_count / 4;
        if (hunger > 4 * graph.floor_count) {
            *field = start;
        }
        int before = field->length;
        top_up_food(field, tangle == TANGLE_GREEDY ? foods : 0, rng);
        take_step(&graph, field, tangle == TANGLE_GREEDY && !seeks ? TANGLE_RUNS : tangle,
                  !seeks && rng_below(rng, STEPS_A_SEGMENT) == 0, rng);
        hunger = field->length == before && hunger <= 4 * graph.floor_count ? hunger + 1 : 0;
    }
    top_up_food(field, foods, rng);
}

/* False when the game is over, and then says how it ended. */
static bool play_step(Pilot *pilot, Field *field, int length, Rng *rng, Ending *ending) {
    Direction way;
    if (!pilot_steer(pilot, field, &way)) {
        *ending = PILOT_STALLED;
        return false;
    }
    StepResult result = field_step(field, way);
    *ending = step_is_fatal(result) ? PILOT_LOST : PILOT_WON;
    if (result == STEP_EATS) {
        field_drop_food(field, rng);
        return field->length != length && field_free_count(field) > 0;
    }
    return result == STEP_MOVES;
}

Ending hand_over(Field *field, int length, Rng *rng) {
    Pilot *pilot = pilot_new(PILOT_PLANNER, EFFORT_MIN, field);
    Ending ending;
    while (play_step(pilot, field, length, rng, &ending)) {
    }
    pilot_free(pilot);
    return ending;
}

void check_resumes(Field *field, int length, int every, int meals, Rng *rng, Resumes *resumes) {
    Pilot *pilot = pilot_new(PILOT_PLANNER, EFFORT_MIN, field);
    Ending ending;
    while (play_step(pilot, field, length, rng, &ending)) {
        if (rng_below(rng, every) == 0) {
            Field copy = *field;
            resumes->points++;
            resumes->failures += hand_over(&copy, field->length + meals, rng) != PILOT_WON;
        }
    }
    resumes->failures += ending != PILOT_WON;
    pilot_free(pilot);
}

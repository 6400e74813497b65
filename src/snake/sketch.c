#include "wend/snake/sketch.h"

#include <string.h>

enum {
    GUIDE_SLACK = 6, /* the steps past the soonest meal for which the way to the food is measured */
    GROWTH_MAX = 64, /* the most steps that a variation may add */
};

/* After its fork, a variation roams for a while, and then makes for the food. */
typedef struct {
    int fork;      /* the steps that it shares with the model */
    int roams_to;  /* the last step on which it ignores the food */
    bool straight; /* whether it roams in straight lines rather than tidily */
    bool rejoins;  /* whether it goes on as the model does when they meet */
} Variation;

static Cell *route_cells(const Sketch *sketch, Path *path) {
    return path->cells + sketch->length - 1;
}

/* Sets `opens` to how things stand after some steps of the draft. */
static void replay(Sketch *sketch, int steps) {
    const Cell *cells = sketch_cells(sketch);
    memcpy(sketch->opens, sketch->opens_now, (size_t)sketch->moves->graph->end * sizeof(int16_t));
    for (int step = 1; step <= steps; step++) {
        sketch->opens[cells[step]] = (int16_t)(step + sketch->span);
    }
}

/* Breadth first, entering each cell once and not before it opens. */
static bool draft_shortest(Sketch *sketch) {
    const Moves *moves = sketch->moves;
    Cell *cells = route_cells(sketch, &sketch->draft);
    Cell queue[CELL_LIMIT];
    Cell previous[CELL_LIMIT] = {NOWHERE};
    int16_t arrivals[CELL_LIMIT] = {0};
    int count = 0;
    queue[count++] = cells[0];
    for (int i = 0; i < count; i++) {
        Cell at = queue[i];
        if (sketch->is_food[at]) {
            sketch->draft.steps = arrivals[at];
            for (int step = arrivals[at]; step > 0; step--, at = previous[at]) {
                cells[step] = at;
            }
            return true;
        }
        for (int way = 0; way < moves->ways; way++) {
            Cell to = moves->exits[at][way];
            if (arrivals[to] == 0 && to != cells[0] && sketch->opens_now[to] <= arrivals[at] + 1) {
                arrivals[to] = (int16_t)(arrivals[at] + 1);
                previous[to] = at;
                queue[count++] = to;
            }
        }
    }
    return false;
}

/* Measures back from the food, through cells that are open in time for a meal on step `due`. */
static void measure_to_food(Sketch *sketch, int due) {
    const Moves *moves = sketch->moves;
    Cell queue[CELL_LIMIT];
    int count = 0;
    for (int cell = 0; cell < moves->graph->end; cell++) {
        sketch->to_food[cell] = sketch->is_food[cell] ? 0 : FOREVER;
        if (sketch->is_food[cell]) {
            queue[count++] = (Cell)cell;
        }
    }
    for (int i = 0; i < count; i++) {
        int steps = sketch->to_food[queue[i]] + 1;
        for (int way = 0; way < moves->ways; way++) {
            Cell from = moves->entries[queue[i]][way];
            if (sketch->to_food[from] == FOREVER &&
                sketch->opens_now[from] <= max_int(due - steps, 0)) {
                sketch->to_food[from] = (int16_t)steps;
                queue[count++] = from;
            }
        }
    }
}

bool sketch_begin(Sketch *sketch, const Moves *moves, const Field *field, int span) {
    const Graph *graph = moves->graph;
    sketch->moves = moves;
    sketch->length = field->length;
    sketch->span = span;
    sketch->model.steps = 0;
    graph_openings(graph, graph_body(graph, field, sketch->draft.cells), span, sketch->opens_now);
    memset(sketch->follows, 0, (size_t)graph->end * sizeof *sketch->follows);
    memset(sketch->is_food, 0, (size_t)graph->end * sizeof *sketch->is_food);
    Cell foods[FIELD_CELLS_MAX];
    for (int i = graph_list(graph, &field->food, foods) - 1; i >= 0; i--) {
        sketch->is_food[foods[i]] = true;
    }
    if (!draft_shortest(sketch)) {
        return false;
    }
    sketch->soonest = sketch->draft.steps;
    measure_to_food(sketch, sketch->soonest + GUIDE_SLACK);
    replay(sketch, sketch->soonest);
    return true;
}

/* A bit for each exit that is open on a step. */
static unsigned open_exits(const Sketch *sketch, Cell at, int step) {
    const Cell *exits = sketch->moves->exits[at];
    unsigned open = 0;
    for (int way = 0; way < DIRECTIONS; way++) {
        open |= (unsigned)(sketch->opens[exits[way]] <= step) << way;
    }
    return open;
}

static bool is_choice(unsigned exits) {
    return (exits & (exits - 1)) != 0;
}

void sketch_adopt(Sketch *sketch, int *work) {
    Cell *cells = route_cells(sketch, &sketch->model);
    for (int step = 0; step < sketch->model.steps; step++) {
        sketch->follows[cells[step]] = NOWHERE;
    }
    int steps = sketch->model.steps = sketch->draft.steps;
    memcpy(cells, sketch_cells(sketch), (size_t)(steps + 1) * sizeof *cells);
    replay(sketch, 0);
    sketch->fork_count = 0;
    for (int step = 0; step < steps; step++) {
        sketch->forks[sketch->fork_count] = (uint16_t)step;
        sketch->fork_count += is_choice(open_exits(sketch, cells[step], step + 1));
        sketch->follows[cells[step]] = cells[step + 1];
        sketch->opens[cells[step + 1]] = (int16_t)(step + 1 + sketch->span);
    }
    *work += 2 * steps;
}

/* Whether a cell will be wall or body at about the time of the meal. */
static bool stays_taken(const Sketch *sketch, Cell cell) {
    return sketch->opens[cell] > sketch->model.steps;
}

/* From 0 to 12: an exit should wall nothing off, and after that keep close to wall and body. */
static int untidiness(const Sketch *sketch, Cell at, int way) {
    const Moves *moves = sketch->moves;
    const Cell *beyond = moves->beyond[at][way];
    const Cell *beside = moves->graph->beside[moves->exits[at][way]];
    int flaws = 8 * max_int(stays_taken(sketch, beyond[0]), stays_taken(sketch, beyond[1]));
    for (int side = 0; side < DIRECTIONS; side++) {
        flaws += !stays_taken(sketch, beside[side]);
    }
    return flaws;
}

/* What counts most against an exit: how late it makes the meal or, while roaming, a turn. */
static int drawback(const Sketch *sketch, Variation variation, int step, Cell to) {
    const Cell *cells = sketch_cells(sketch);
    if (step > variation.roams_to) {
        return max_int(step + sketch->to_food[to], sketch->soonest);
    }
    return variation.straight && step > 1 &&
           to - cells[step - 1] != cells[step - 1] - cells[step - 2];
}

/* Ranks exits by drawback, tidiness, lying on the model, nearness to the food, and then chance. */
static Cell choose_exit(Sketch *sketch, Variation variation, int step, unsigned open) {
    Cell at = sketch_cells(sketch)[step - 1];
    uint64_t chances = rng_next(&sketch->rng);
    uint64_t least = UINT64_MAX;
    for (; open != 0; open &= open - 1, chances >>= 8) {
        int way = lowest_bit(open);
        Cell to = sketch->moves->exits[at][way];
        uint64_t rank = (uint64_t)drawback(sketch, variation, step, to);
        rank = rank << 4 | (uint64_t)untidiness(sketch, at, way);
        rank = rank << 1 | (sketch->follows[to] == NOWHERE);
        rank = rank << 16 | (uint64_t)sketch->to_food[to];
        rank = (rank << 8 | (uint8_t)chances) << 16 | to;
        least = rank < least ? rank : least;
    }
    return (Cell)least;
}

static Variation draw_variation(Sketch *sketch) {
    Rng *rng = &sketch->rng;
    Size size = sketch->moves->graph->size;
    Variation variation;
    variation.fork = sketch->forks[rng_below(rng, sketch->fork_count)];
    int longest = 1 + rng_below(rng, (size.width + size.height) * 3 / 2);
    variation.roams_to = variation.fork + 1 + rng_below(rng, longest);
    variation.straight = rng_below(rng, 2) == 0;
    variation.rejoins = rng_below(rng, 4) != 0;
    return variation;
}

/* The bit of the exit that leads to a cell, if any does. */
static unsigned exit_to(const Sketch *sketch, Cell at, Cell to) {
    unsigned found = 0;
    for (int way = 0; way < DIRECTIONS; way++) {
        found |= (unsigned)(sketch->moves->exits[at][way] == to) << way;
    }
    return found;
}

/* The cell for a step of a variation, or NOWHERE at a dead end. */
static Cell next_cell(Sketch *sketch, Variation variation, int step, int *work) {
    Cell at = sketch_cells(sketch)[step - 1];
    if (step > variation.roams_to && variation.rejoins &&
        sketch->opens[sketch->follows[at]] <= step) {
        return sketch->follows[at];
    }
    *work += 3;
    unsigned open = open_exits(sketch, at, step);
    if (step == variation.fork + 1) {
        open &= ~exit_to(sketch, at, route_cells(sketch, &sketch->model)[step]);
    }
    if (is_choice(open)) {
        return choose_exit(sketch, variation, step, open);
    }
    return open == 0 ? NOWHERE : sketch->moves->exits[at][lowest_bit(open)];
}

bool sketch_vary(Sketch *sketch, int *work) {
    Variation variation = draw_variation(sketch);
    Cell *cells = route_cells(sketch, &sketch->draft);
    int step = variation.fork;
    int limit = min_int(sketch->model.steps + GROWTH_MAX, 2 * sketch->moves->graph->floor_count);
    memcpy(cells, route_cells(sketch, &sketch->model), (size_t)(step + 1) * sizeof *cells);
    replay(sketch, step);
    while (cells[step] != NOWHERE && !sketch->is_food[cells[step]] && step < limit) {
        step++;
        cells[step] = next_cell(sketch, variation, step, work);
        sketch->opens[cells[step]] = (int16_t)(step + sketch->span);
    }
    sketch->draft.steps = step;
    *work += 30 + step;
    return sketch->is_food[cells[step]];
}

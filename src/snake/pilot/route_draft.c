#include "snake/pilot/route_draft.h"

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

static CellId *route_cells(const Drafter *drafter, Track *track) {
    return track->cells + drafter->length - 1;
}

/* Sets `opens` to how things stand after some steps of the draft. */
static void replay(Drafter *drafter, int steps) {
    const CellId *cells = drafter_cells(drafter);
    memcpy(drafter->opens, drafter->opens_now,
           (size_t)drafter->allowed->graph->end * sizeof(int16_t));
    for (int step = 1; step <= steps; step++) {
        drafter->opens[cells[step]] = (int16_t)(step + drafter->span);
    }
}

/* Breadth first, entering each cell once and not before it opens. */
static bool draft_shortest(Drafter *drafter) {
    const Exits *allowed = drafter->allowed;
    CellId *cells = route_cells(drafter, &drafter->draft);
    CellId queue[CELL_LIMIT];
    CellId previous[CELL_LIMIT] = {NOWHERE};
    int16_t arrivals[CELL_LIMIT] = {0};
    int count = 0;
    queue[count++] = cells[0];
    for (int i = 0; i < count; i++) {
        CellId at = queue[i];
        if (drafter->is_food[at]) {
            drafter->draft.steps = arrivals[at];
            for (int step = arrivals[at]; step > 0; step--, at = previous[at]) {
                cells[step] = at;
            }
            return true;
        }
        for (int way = 0; way < allowed->ways; way++) {
            CellId to = allowed->exits[at][way];
            if (arrivals[to] == 0 && to != cells[0] && drafter->opens_now[to] <= arrivals[at] + 1) {
                arrivals[to] = (int16_t)(arrivals[at] + 1);
                previous[to] = at;
                queue[count++] = to;
            }
        }
    }
    return false;
}

/* Measures back from the food, through cells that are open in time for a meal on step `due`. */
static void measure_to_food(Drafter *drafter, int due) {
    const Exits *allowed = drafter->allowed;
    CellId queue[CELL_LIMIT];
    int count = 0;
    for (int cell = 0; cell < allowed->graph->end; cell++) {
        drafter->to_food[cell] = drafter->is_food[cell] ? 0 : FOREVER;
        if (drafter->is_food[cell]) {
            queue[count++] = (CellId)cell;
        }
    }
    for (int i = 0; i < count; i++) {
        int steps = drafter->to_food[queue[i]] + 1;
        for (int way = 0; way < allowed->ways; way++) {
            CellId from = allowed->entries[queue[i]][way];
            if (drafter->to_food[from] == FOREVER &&
                drafter->opens_now[from] <= max_int(due - steps, 0)) {
                drafter->to_food[from] = (int16_t)steps;
                queue[count++] = from;
            }
        }
    }
}

bool drafter_begin(Drafter *drafter, const Exits *allowed, const Field *field, int span) {
    const Graph *graph = allowed->graph;
    drafter->allowed = allowed;
    drafter->length = field->length;
    drafter->span = span;
    drafter->model.steps = 0;
    graph_openings(graph, graph_body(graph, field, drafter->draft.cells), span, drafter->opens_now);
    memset(drafter->follows, 0, (size_t)graph->end * sizeof *drafter->follows);
    graph_flags(graph, &field->food, drafter->is_food);
    if (!draft_shortest(drafter)) {
        return false;
    }
    drafter->soonest = drafter->draft.steps;
    measure_to_food(drafter, drafter->soonest + GUIDE_SLACK);
    replay(drafter, drafter->soonest);
    return true;
}

/* A bit for each exit that is open on a step. */
static unsigned open_exits(const Drafter *drafter, CellId at, int step) {
    const CellId *exits = drafter->allowed->exits[at];
    unsigned open = 0;
    for (int way = 0; way < DIRECTIONS; way++) {
        open |= (unsigned)(drafter->opens[exits[way]] <= step) << way;
    }
    return open;
}

static bool is_choice(unsigned exits) {
    return (exits & (exits - 1)) != 0;
}

void drafter_adopt(Drafter *drafter, int *work) {
    CellId *cells = route_cells(drafter, &drafter->model);
    for (int step = 0; step < drafter->model.steps; step++) {
        drafter->follows[cells[step]] = NOWHERE;
    }
    int steps = drafter->model.steps = drafter->draft.steps;
    memcpy(cells, drafter_cells(drafter), (size_t)(steps + 1) * sizeof *cells);
    replay(drafter, 0);
    drafter->fork_count = 0;
    for (int step = 0; step < steps; step++) {
        drafter->forks[drafter->fork_count] = (uint16_t)step;
        drafter->fork_count += is_choice(open_exits(drafter, cells[step], step + 1));
        drafter->follows[cells[step]] = cells[step + 1];
        drafter->opens[cells[step + 1]] = (int16_t)(step + 1 + drafter->span);
    }
    *work += 2 * steps;
}

/* Whether a cell will be wall or body at about the time of the meal. */
static bool stays_taken(const Drafter *drafter, CellId cell) {
    return drafter->opens[cell] > drafter->model.steps;
}

/* From 0 to 12: an exit should wall nothing off, and after that keep close to wall and body. */
static int untidiness(const Drafter *drafter, CellId at, int way) {
    const Exits *allowed = drafter->allowed;
    const CellId *beyond = allowed->beyond[at][way];
    const CellId *beside = allowed->graph->beside[allowed->exits[at][way]];
    int flaws = 8 * max_int(stays_taken(drafter, beyond[0]), stays_taken(drafter, beyond[1]));
    for (int side = 0; side < DIRECTIONS; side++) {
        flaws += !stays_taken(drafter, beside[side]);
    }
    return flaws;
}

/* What counts most against an exit: how late it makes the meal or, while roaming, a turn. */
static int drawback(const Drafter *drafter, Variation variation, int step, CellId to) {
    const CellId *cells = drafter_cells(drafter);
    if (step > variation.roams_to) {
        return max_int(step + drafter->to_food[to], drafter->soonest);
    }
    return variation.straight && step > 1 &&
           to - cells[step - 1] != cells[step - 1] - cells[step - 2];
}

/* Ranks exits by drawback, tidiness, lying on the model, nearness to the food, and then chance. */
static CellId choose_exit(Drafter *drafter, Variation variation, int step, unsigned open) {
    CellId at = drafter_cells(drafter)[step - 1];
    uint64_t chances = rng_next(&drafter->rng);
    uint64_t least = UINT64_MAX;
    for (; open != 0; open &= open - 1, chances >>= 8) {
        int way = lowest_bit(open);
        CellId to = drafter->allowed->exits[at][way];
        uint64_t rank = (uint64_t)drawback(drafter, variation, step, to);
        rank = rank << 4 | (uint64_t)untidiness(drafter, at, way);
        rank = rank << 1 | (drafter->follows[to] == NOWHERE);
        rank = rank << 16 | (uint64_t)drafter->to_food[to];
        rank = (rank << 8 | (uint8_t)chances) << 16 | to;
        least = rank < least ? rank : least;
    }
    return (CellId)least;
}

static Variation draw_variation(Drafter *drafter) {
    Rng *rng = &drafter->rng;
    Size size = drafter->allowed->graph->size;
    Variation variation;
    variation.fork = drafter->forks[rng_below(rng, drafter->fork_count)];
    int longest = 1 + rng_below(rng, (size.width + size.height) * 3 / 2);
    variation.roams_to = variation.fork + 1 + rng_below(rng, longest);
    variation.straight = rng_below(rng, 2) == 0;
    variation.rejoins = rng_below(rng, 4) != 0;
    return variation;
}

/* The bit of the exit that leads to a cell, if any does. */
static unsigned exit_to(const Drafter *drafter, CellId at, CellId to) {
    unsigned found = 0;
    for (int way = 0; way < DIRECTIONS; way++) {
        found |= (unsigned)(drafter->allowed->exits[at][way] == to) << way;
    }
    return found;
}

/* The cell for a step of a variation, or NOWHERE at a dead end. */
static CellId next_cell(Drafter *drafter, Variation variation, int step, int *work) {
    CellId at = drafter_cells(drafter)[step - 1];
    if (step > variation.roams_to && variation.rejoins &&
        drafter->opens[drafter->follows[at]] <= step) {
        return drafter->follows[at];
    }
    *work += 3;
    unsigned open = open_exits(drafter, at, step);
    if (step == variation.fork + 1) {
        open &= ~exit_to(drafter, at, route_cells(drafter, &drafter->model)[step]);
    }
    if (is_choice(open)) {
        return choose_exit(drafter, variation, step, open);
    }
    return open == 0 ? NOWHERE : drafter->allowed->exits[at][lowest_bit(open)];
}

bool drafter_vary(Drafter *drafter, int *work) {
    Variation variation = draw_variation(drafter);
    CellId *cells = route_cells(drafter, &drafter->draft);
    int step = variation.fork;
    int limit =
        min_int(drafter->model.steps + GROWTH_MAX, 2 * drafter->allowed->graph->floor_count);
    memcpy(cells, route_cells(drafter, &drafter->model), (size_t)(step + 1) * sizeof *cells);
    replay(drafter, step);
    while (cells[step] != NOWHERE && !drafter->is_food[cells[step]] && step < limit) {
        step++;
        cells[step] = next_cell(drafter, variation, step, work);
        drafter->opens[cells[step]] = (int16_t)(step + drafter->span);
    }
    drafter->draft.steps = step;
    *work += 30 + step;
    return drafter->is_food[cells[step]];
}

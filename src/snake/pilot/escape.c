/* A depth-first search that packs the snake tightly, to use up time until the tail draws near. */
#include "snake/pilot/escape.h"

#include <assert.h>
#include <string.h>

/* Work is counted in cells visited. */
enum {
    PROOF_WORK = 400000,
    PROOF_SEARCHES = 32, /* a search that fails can take for ever, so each gets only a share */
    PLAN_WORK = 2 * PROOF_WORK,
    FORCED_MEALS_MAX = 4,
};

/* Room to work in, kept off the stack of the deep search. */
typedef struct {
    bool seen[CELL_LIMIT];
    CellId queue[CELL_LIMIT];
} Scratch;

/* Time is counted in moves of the tail, so that it stands still during a meal. */
typedef struct {
    const Graph *graph;
    const CellSet *food;
    bool may_eat;
    bool in_proof;
    int *work_left;
    int work_kept;                     /* what this search must leave for others */
    int start, end;                    /* of the way in `trail` */
    CellId trail[2 * FIELD_CELLS_MAX]; /* the body from its tail, and then the way */
    int16_t opens[CELL_LIMIT];
    Scratch scratch;
} Escape;

/* The free cells that the head can get to. */
typedef struct {
    int size;
    int opens; /* the time when the first body cell beside them does */
} Space;

/* Stops as soon as it meets the tail. `neck` is the cell that the head may not turn back into. */
static Space measure_space(const Graph *graph, const int16_t *opens, CellId head, CellId neck,
                           int time, Scratch *scratch) {
    bool *seen = scratch->seen;
    memset(seen, 0, (size_t)graph->end * sizeof *seen);
    CellId *queue = scratch->queue;
    queue[0] = head;
    Space space = {0, FOREVER};
    for (int i = 0; i <= space.size && space.opens > time + 1; i++) {
        for (Direction way = UP; way <= LEFT; way++) {
            CellId to = graph->beside[queue[i]][way];
            if (opens[to] > time && (i > 0 || to != neck)) {
                space.opens = min_int(space.opens, opens[to]);
            } else if (opens[to] <= time && !seen[to]) {
                seen[to] = true;
                queue[++space.size] = to;
            }
        }
    }
    return space;
}

bool has_ring(const Graph *graph, Body body) {
    if (body.length == 1) {
        return true;
    }
    int16_t opens[CELL_LIMIT];
    graph_openings(graph, body, body.length, opens);
    Scratch scratch;
    CellId neck = body.cells[body.length - 2];
    return measure_space(graph, opens, body_head(body), neck, 0, &scratch).opens == 1;
}

static bool has_food(const Escape *escape, CellId cell) {
    return escape->opens[cell] == 0 && cells_have(escape->food, graph_point(escape->graph, cell));
}

/* Lists the cells that the head may enter, those with the fewest ways on first. */
static int list_steps(const Escape *escape, int head, int time, CellId *steps) {
    const Graph *graph = escape->graph;
    int ranks[DIRECTIONS];
    int count = 0;
    for (Direction way = UP; way <= LEFT; way++) {
        CellId to = graph->beside[escape->trail[head]][way];
        if (escape->opens[to] > time || (!escape->may_eat && has_food(escape, to))) {
            continue;
        }
        int rank = 0;
        for (Direction on = UP; on <= LEFT; on++) {
            rank += escape->opens[graph->beside[to][on]] <= time;
        }
        int place = count++;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            ranks[place] = ranks[place - 1];
            steps[place] = steps[place - 1];
        }
        ranks[place] = rank;
        steps[place] = to;
    }
    return count;
}

/* The head is at trail[head]. Measuring is slow, so it waits for the time `due`, before which there
 * can be no ring, unless a step has already failed here. */
static bool extend(Escape *escape, int head, int time, int due) {
    if (--*escape->work_left < escape->work_kept || head + 1 == COUNT_OF(escape->trail)) {
        return false;
    }
    if (time + 1 >= due) {
        Space space = measure_space(escape->graph, escape->opens, escape->trail[head],
                                    escape->trail[head - 1], time, &escape->scratch);
        *escape->work_left -= space.size + DIRECTIONS;
        escape->end = head + 1;
        due = space.opens;
        if (due == time + 1 || due > time + 1 + space.size) {
            return due == time + 1;
        }
    }
    CellId steps[DIRECTIONS];
    int count = list_steps(escape, head, time, steps);
    for (int i = 0; i < count; i++) {
        CellId to = escape->trail[head + 1] = steps[i];
        int then = time + !has_food(escape, to);
        int16_t opens = escape->opens[to];
        escape->opens[to] = (int16_t)(head + 2);
        if (extend(escape, head + 1, then, i == 0 ? due : 0)) {
            return true;
        }
        escape->opens[to] = opens;
    }
    return false;
}

static bool search(Escape *escape, Body body, const CellSet *food) {
    assert(body.length > 1);
    escape->food = food;
    escape->work_kept =
        escape->in_proof ? max_int(*escape->work_left - PROOF_WORK / PROOF_SEARCHES, 0) : 0;
    escape->start = body.length;
    memcpy(escape->trail, body.cells, (size_t)body.length * sizeof *body.cells);
    graph_openings(escape->graph, body, body.length, escape->opens);
    return extend(escape, body.length - 1, 0, 0);
}

bool escape_exists(const Graph *graph, Body body, const CellSet *food) {
    int work_left = PROOF_WORK;
    Escape escape = {.graph = graph, .work_left = &work_left};
    return search(&escape, body, food);
}

/* The snake as it would be if the step to trail[index] were the first to eat. */
static Body fed_at(const Escape *escape, int index) {
    return (Body){escape->trail + index - escape->start, escape->start + 1};
}

/* In a corridor the snake has no choice, and the worst is a meal on every step. Returns the snake
 * as it would then come out, kept in `cells`. */
static Body gorge(const Graph *graph, Body body, CellId *cells) {
    int16_t opens[CELL_LIMIT];
    graph_openings(graph, body, body.length, opens);
    memcpy(cells, body.cells, (size_t)body.length * sizeof *cells);
    for (body.cells = cells;; body.length++) {
        int count = 0;
        for (Direction way = UP; way <= LEFT; way++) {
            CellId to = graph->beside[body_head(body)][way];
            if (opens[to] == 0) {
                cells[body.length] = to;
                count++;
            }
        }
        if (count != 1) {
            return body;
        }
        opens[cells[body.length]] = FOREVER;
    }
}

/* Only food that falls on the way found can spoil it. Then there must be a way round that food, or
 * the snake must be as certain after eating it. */
static bool is_certain(const Graph *graph, Body body, const CellSet *food, int meals,
                       int *work_left) {
    if (has_ring(graph, body)) {
        return true;
    }
    CellId cells[FIELD_CELLS_MAX];
    body = gorge(graph, body, cells);
    Escape first = {.graph = graph, .in_proof = true, .work_left = work_left};
    Escape other = first;
    if (!search(&first, body, food)) {
        return false;
    }
    CellSet tried = {{0}};
    for (int i = 0; i < first.end; i++) {
        Point at = graph_point(graph, first.trail[i]);
        if (i >= first.start && !cells_have(&tried, at)) {
            CellSet more = *food;
            cells_add(&more, at);
            if (!search(&other, body, &more) &&
                (meals == 0 || !is_certain(graph, fed_at(&first, i), food, meals - 1, work_left))) {
                return false;
            }
        }
        cells_add(&tried, at);
    }
    return true;
}

bool escape_is_certain(const Graph *graph, Body body, const CellSet *food) {
    int work_left = PROOF_WORK;
    return is_certain(graph, body, food, FORCED_MEALS_MAX, &work_left);
}

/* Takes the way found as far as its first meal. Returns that meal's place in the trail. */
static int take_way(const Escape *escape, const CellSet *food, SnakeRoute *route) {
    int last = escape->start;
    assert(last < escape->end);
    while (last + 1 < escape->end &&
           !cells_have(food, graph_point(escape->graph, escape->trail[last]))) {
        last++;
    }
    graph_route(escape->graph, escape->trail + escape->start - 1, last + 1 - escape->start, route);
    return last;
}

/* Finds the meal that a proof counted on, in case the last food to fall barred every way. */
static bool plan_forced_meal(const Graph *graph, Body body, const CellSet *food,
                             SnakeRoute *route) {
    int work_left = PLAN_WORK;
    Escape escape = {.graph = graph, .work_left = &work_left};
    CellId foods[FIELD_CELLS_MAX];
    for (int i = graph_list(graph, food, foods) - 1; i >= 0; i--) {
        CellSet rest = *food;
        cells_remove(&rest, graph_point(graph, foods[i]));
        if (search(&escape, body, &rest) &&
            is_certain(graph, fed_at(&escape, take_way(&escape, food, route)), &rest,
                       FORCED_MEALS_MAX, &work_left)) {
            return true;
        }
    }
    return false;
}

static bool plan_way(const Graph *graph, Body body, const CellSet *food, bool may_eat,
                     SnakeRoute *route) {
    int work_left = PLAN_WORK;
    Escape escape = {.graph = graph, .may_eat = may_eat, .work_left = &work_left};
    bool found = search(&escape, body, food);
    if (found) {
        take_way(&escape, food, route);
    }
    return found;
}

bool escape_plan(const Graph *graph, Body body, const CellSet *food, SnakeRoute *route) {
    return plan_way(graph, body, food, false, route) ||
           plan_forced_meal(graph, body, food, route) || plan_way(graph, body, food, true, route);
}

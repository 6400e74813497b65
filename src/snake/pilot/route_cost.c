/* The weights were fitted by simultaneous perturbation (Spall's SPSA) to the steps of whole games
 * on 30x30. Those that are times scale with the side of the field. */
#include "snake/pilot/route_cost.h"

/* Thousandths of a step, on an empty field and on a full one. */
typedef struct {
    int empty, full;
} Weight;

static const Weight outline_weight = {200, 1500}; /* for an edge that stays on the outline */
static const Weight delay_weight = {570, 1900};  /* for each step of the mean time to a free cell */
static const Weight pocket_weight = {550, 2700}; /* for each cell shut in, divided by the side */

enum {
    EDGE = 32,      /* the outline counts an edge between free cell and body as this much, */
    WALL_EDGE = 6,  /* less this for each wall that the body lies against, */
    OUTSKIRTS = 12, /* and this for lying at the rim rather than in the middle */
};

/* With a choice of foods, a bad position costs as little as half as much. */
static int64_t weigh(const RouteCosts *costs, Weight weight) {
    int64_t floor_count = costs->allowed->graph->floor_count;
    int64_t sum = weight.full * floor_count + (weight.empty - weight.full) * costs->free_count;
    return STEP_COST * sum * (costs->food_count + 1) / (2000 * floor_count * costs->food_count);
}

/* The square of the distance from the middle, as thousandths of that at the rim, less its mean. */
static int remoteness(int at, int extent) {
    int offset = 2 * at + 1 - extent;
    return 1000 * offset * offset / (extent * extent) - 333;
}

/* For how many steps the flood follows the tail cell by cell. */
static int horizon(const RouteCosts *costs) {
    return 3 * costs->side / 2;
}

void route_costs_init(RouteCosts *costs, const Graph *graph) {
    Size size = graph->size;
    for (costs->side = 1; costs->side * costs->side < graph->floor_count;) {
        costs->side++;
    }
    for (int cell = 1; cell < graph->end; cell++) {
        const CellId *beside = graph->beside[cell];
        Point at = graph_point(graph, cell);
        int walls = 0;
        for (Direction way = UP; way <= LEFT; way++) {
            walls += beside[way] == NOWHERE;
        }
        int remote = remoteness(at.x, size.width) + remoteness(at.y, size.height);
        costs->right[cell] = beside[RIGHT] == cell + 1 ? EDGE : 0;
        costs->below[cell] = beside[DOWN] == cell + size.width ? EDGE : 0;
        costs->place[cell] = (int16_t)(-WALL_EDGE * walls - OUTSKIRTS * remote / 1000);
    }
}

/* A cell that is far off in time costs more than its share of the mean, since the foods after the
 * next may fall there too. That extra ramps up between one side's steps and three. */
void route_costs_prepare(RouteCosts *costs, const Exits *allowed, const Field *field) {
    int floor_count = allowed->graph->floor_count;
    int side = costs->side;
    costs->allowed = allowed;
    costs->free_count = floor_count - field->length - 1;
    costs->food_count = max_int(cells_count(&field->food), 1);
    costs->edge_cost = (int)weigh(costs, outline_weight);
    int64_t step = weigh(costs, delay_weight);
    int64_t ramp = weigh(costs, pocket_weight) * costs->free_count / (2 * floor_count);
    for (int time = 0; time <= floor_count + horizon(costs); time++) {
        costs->delay_costs[time] =
            (int32_t)(step * time + ramp * clamp_int(time - side, 0, 2 * side));
    }
}

/* These keep to 16 bits, so that the compiler can work on many cells at once. */
static int16_t lesser(int16_t a, int16_t b) {
    return (int16_t)(a < b ? a : b);
}

static int16_t greater(int16_t a, int16_t b) {
    return (int16_t)(a > b ? a : b);
}

static int16_t difference(int16_t a, int16_t b) {
    return (int16_t)(greater(a, b) - lesser(a, b));
}

/* For each cell, how many more steps the body will cover it, up to `limit`. */
static void find_lives(const Graph *graph, AfterMeal after, int16_t limit, int16_t *lives) {
    int16_t gone = (int16_t)(after.steps - 1);
    for (int cell = 0; cell < graph->end; cell++) {
        lives[cell] = lesser(greater((int16_t)(after.opens[cell] - gone), 0), limit);
    }
}

/* An edge between two cells is on the outline while just one is covered, which is for as long as
 * the difference of their lives. */
int outline_cost(const RouteCosts *costs, AfterMeal after, int *work) {
    const Graph *graph = costs->allowed->graph;
    int width = graph->size.width;
    int memory = 12 * costs->side; /* how far ahead the outline is followed */
    int16_t lives[CELL_LIMIT + FIELD_SIDE_MAX];
    find_lives(graph, after, (int16_t)memory, lives);
    for (int x = 0; x < width; x++) {
        lives[graph->end + x] = 0;
    }
    int sum = 0;
    for (int cell = 1; cell < graph->end; cell++) {
        sum += difference(lives[cell], lives[cell + 1]) * costs->right[cell] +
               difference(lives[cell], lives[cell + width]) * costs->below[cell] +
               lives[cell] * costs->place[cell];
    }
    *work += graph->end / 16;
    return (int)((int64_t)sum * costs->edge_cost / (EDGE * memory));
}

/* Added to the life of a cell that the flood has reached. */
enum { FLOODED = 0x4000 };

typedef struct {
    int dry;     /* free cells not yet reached */
    int visited; /* cells of any kind */
    int64_t cost;
    int16_t lives[CELL_LIMIT];
} Flood;

/* Floods from a cell that is reached at `time`, through free cells and through those that the tail
 * leaves both in time and within `last_life` steps. Whether a cell is open cannot be predicted, so
 * the loop has no branch on it: every exit is written to the queue, and only open ones are kept. */
static inline void spread(const RouteCosts *costs, int ways, Flood *flood, CellId from, int time,
                          int last_life) {
    uint32_t queue[CELL_LIMIT + 1]; /* a time in the high half and a cell in the low */
    queue[0] = (uint32_t)time << 16 | from;
    int count = 1;
    int dry = flood->dry;
    int64_t cost = 0;
    for (int i = 0; i < count && dry > 0; i++) {
        const CellId *exits = costs->allowed->exits[(CellId)queue[i]];
        uint32_t arrival = (queue[i] >> 16) + 1;
        int passable = min_int((int)arrival, last_life);
        int wetted = 0;
        for (int way = 0; way < ways; way++) {
            CellId to = exits[way];
            int life = flood->lives[to];
            int open = life <= passable;
            queue[count] = arrival << 16 | to;
            count += open;
            wetted += life == 0;
            flood->lives[to] = (int16_t)(life | open * FLOODED);
        }
        dry -= wetted;
        cost += (int64_t)wetted * costs->delay_costs[arrival];
    }
    flood->dry = dry;
    flood->visited += count;
    flood->cost += cost;
}

/* What the head cannot reach soon lies in pockets, and each opens when the tail gets to it. */
static inline void flood_field(const RouteCosts *costs, int ways, Body body, Flood *flood) {
    spread(costs, ways, flood, body_head(body), 0, horizon(costs));
    int i = 0;
    for (; i < body.length && flood->dry > 0; i++) {
        const CellId *exits = costs->allowed->exits[body.cells[i]];
        bool at_pocket = false;
        for (int way = 0; way < ways; way++) {
            at_pocket |= flood->lives[exits[way]] == 0;
        }
        if (at_pocket) {
            spread(costs, ways, flood, body.cells[i], max_int(i, horizon(costs)), 0);
        }
    }
    flood->visited += i / 4;
}

int reach_cost(const RouteCosts *costs, AfterMeal after, int *work) {
    const Graph *graph = costs->allowed->graph;
    Flood flood;
    flood.dry = costs->free_count;
    flood.visited = 0;
    flood.cost = 0;
    find_lives(graph, after, FOREVER, flood.lives);
    /* With a constant, the loops over exits unroll. */
    if (costs->allowed->ways == 2) {
        flood_field(costs, 2, after.body, &flood);
    } else {
        flood_field(costs, DIRECTIONS, after.body, &flood);
    }
    *work += flood.visited * costs->allowed->ways / 2 + graph->end / 32;
    return (int)(flood.cost / max_int(costs->free_count, 1));
}

#include "snake/pilot/rejoin.h"
#include "support/pilot_game.h"
#include "support/suite.h"

static Field field;
static Graph graph;
static Network network;
static CellId cells[FIELD_CELLS_MAX];
static Body body;

static bool find_network(void) {
    graph_init(&graph, &field);
    body = graph_body(&graph, &field, cells);
    return network_find(&graph, body, &network);
}

/* The junction that a cell leads into, named by its least way out. Twins count as one. */
static CellId junction_after(int cell) {
    const CellId *exits = network.exits[cell];
    bool single = exits[1] == NOWHERE || exits[1] == network.alternates[1];
    return (CellId)(single ? exits[0] : min_int(exits[0], exits[1]));
}

/* Whether every junction has as many ways in as out, and each way in leads to each way out. */
static bool is_balanced(void) {
    int balance[CELL_LIMIT] = {0};
    CellId junction_before[CELL_LIMIT] = {NOWHERE};
    bool sound = true;
    for (int cell = 1; cell < graph.end; cell++) {
        CellId junction = junction_after(cell);
        balance[junction] += graph.is_floor[cell] && cell != network.alternates[1];
        for (int way = 0; way < 2; way++) {
            CellId to = network.exits[cell][way];
            if (to != NOWHERE) {
                balance[junction] -= junction_before[to] == NOWHERE && to != network.alternates[1];
                sound &= junction_before[to] == NOWHERE || junction_before[to] == junction;
                sound &= graph.beside[cell][graph_direction(&graph, (CellId)cell, to)] == to;
                sound &= !network_leads(&network, to, (CellId)cell);
                junction_before[to] = junction;
            }
        }
    }
    for (int cell = 0; cell < graph.end; cell++) {
        sound &= balance[cell] == 0;
    }
    return sound;
}

static int tour_length(void) {
    CellId start = network.exits[network.exits[body_head(body)][0]][0];
    CellId at = start;
    for (int length = 1; length <= graph.floor_count; length++) {
        if (!network_leads(&network, at, network.tour[at])) {
            break;
        }
        at = network.tour[at];
        if (at == start) {
            return length;
        }
    }
    return 0;
}

/* These are all that the planner's promises rest on. */
static void assert_sound_network(void) {
    if (!find_network() || !is_balanced() || tour_length() != graph.floor_count / 2 * 2 ||
        network_misfit(&network, body) != 0) {
        ck_abort_msg("wrap %d:\n%.3000s", field.wrap, field_picture(&field));
    }
}

START_TEST(every_rectangle_has_a_network_under_its_snake) {
    Rng rng = {0};
    for (Size size = {0, FIELD_SIDE_MIN}; size.height <= FIELD_SIDE_MAX; size.height++) {
        for (size.width = FIELD_SIDE_MIN; size.width <= FIELD_SIDE_MAX; size.width++) {
            Start start = (Start)rng_below(&rng, 3);
            int longest_straight[] = {size.width / 2 + 1, size.width - 1, (size.height + 1) / 2};
            open_field((FieldSetup){rng_below(&rng, 2), longest_straight[start], start}, size,
                       &field);
            assert_sound_network();
        }
    }
}
END_TEST

static void check_maze(const char *path) {
    for (int wrap = 0; wrap <= 1; wrap++) {
        for (int length = 1; length < 400; length += 1 + length / 12 * 20) {
            open_maze((FieldSetup){wrap, length, START_CENTRE}, path, &field);
            assert_sound_network();
        }
    }
}

START_TEST(every_shipped_maze_has_a_network_under_its_snake) {
    ck_assert_int_ge(for_each_maze(check_maze), 12);
}
END_TEST

START_TEST(a_dead_end_has_no_network) {
    field_from_picture("#.#.\n"
                       ".@..\n"
                       "....\n"
                       "....\n",
                       &field);
    ck_assert(!find_network());
}
END_TEST

/* Follows rejoin_plan, with food on every free cell in turn after each meal. */
static bool always_rejoins(const Field *before) {
    CellId own[FIELD_CELLS_MAX];
    Body snake = graph_body(&graph, before, own);
    bool rejoins = true;
    for (int cell = 1; cell < graph.end && network_misfit(&network, snake) != 0; cell++) {
        if (cells_have(&before->body, graph_point(&graph, cell))) {
            continue;
        }
        Field after = *before;
        SnakeRoute route;
        cells_add(&after.food, graph_point(&graph, cell));
        if (!rejoin_plan(&graph, &network, snake, &after.food, &route)) {
            return false;
        }
        for (int i = 0; i < route.length; i++) {
            rejoins &= !step_is_fatal(field_step(&after, (Direction)route.steps[i]));
        }
        rejoins &= after.length > before->length
                       ? always_rejoins(&after)
                       : network_misfit(&network, graph_body(&graph, &after, cells)) == 0;
    }
    return rejoins;
}

START_TEST(a_snake_that_is_certain_to_rejoin_does_so_wherever_food_falls) {
    Rng rng = {0};
    int strays = 0;
    for (int trial = 0; trial < 600; trial++) {
        Size size = {4 + rng_below(&rng, 4), 4 + rng_below(&rng, 4)};
        open_field((FieldSetup){trial % 2, 2 + rng_below(&rng, 10), START_CENTRE}, size, &field);
        ck_assert(find_network());
        for (int step = 0; step < 30; step++) {
            field_step(&field, (Direction)rng_below(&rng, DIRECTIONS));
        }
        body = graph_body(&graph, &field, cells);
        int work = 0;
        if (network_misfit(&network, body) > 0 &&
            rejoin_is_certain(&graph, &network, body, &work)) {
            strays++;
            ck_assert_msg(always_rejoins(&field), "%s", field_picture(&field));
        }
    }
    ck_assert_int_gt(strays, 200);
}
END_TEST

TEST_MAIN("network", every_rectangle_has_a_network_under_its_snake,
          every_shipped_maze_has_a_network_under_its_snake, a_dead_end_has_no_network,
          a_snake_that_is_certain_to_rejoin_does_so_wherever_food_falls)

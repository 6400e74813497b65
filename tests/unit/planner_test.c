#include "support/pilot_game.h"
#include "support/suite.h"

static Field field;

static void assert_fills(int foods, Fall fall, uint64_t seed) {
    static Field start;
    start = field;
    if (play_trial((Trial){PILOT_PLANNER, foods, fall, seed}, &field) != PILOT_WON) {
        ck_abort_msg("wrap %d, %d foods, fall %d, seed %d, from\n%s", start.wrap, foods, fall,
                     (int)seed, field_picture(&start));
    }
}

START_TEST(it_fills_small_fields_wherever_the_food_falls) {
    static const int food_counts[] = {1, 1, 2, 5, 99};
    uint64_t seed = 0;
    for (int i = 0; i < 16 * 2; i++) {
        Size size = {4 + i % 4, 4 + i / 4 % 4};
        for (Fall fall = 0; fall < FALL_COUNT; fall++) {
            for (int foods = 0; foods < COUNT_OF(food_counts); foods++) {
                open_field((FieldSetup){i >= 16, 1, START_CENTRE}, size, &field);
                assert_fills(food_counts[foods], fall, seed++);
            }
        }
    }
}
END_TEST

START_TEST(it_fills_small_fields_from_every_start) {
    static const Size sizes[] = {{4, 4}, {5, 4}, {4, 5}, {5, 5}, {7, 5}, {6, 6}};
    Rng rng = {0};
    for (int i = 0; i < COUNT_OF(sizes) * 2; i++) {
        Size size = sizes[i / 2];
        for (int length = 1; length < size.width * size.height; length++) {
            for (Start start = START_CENTRE; start <= START_UPWARDS; start++) {
                open_field((FieldSetup){i % 2, length, start}, size, &field);
                Fall fall = (Fall)rng_below(&rng, FALL_COUNT);
                assert_fills(1 + rng_below(&rng, 2), fall, (uint64_t)length);
            }
        }
    }
}
END_TEST

START_TEST(it_fills_the_largest_and_the_narrowest_fields) {
    open_field((FieldSetup){false, 4050, START_CENTRE}, (Size){64, 64}, &field);
    assert_fills(1, FALLS_AT_RANDOM, 1);
    open_field((FieldSetup){true, 3920, START_CORNER}, (Size){63, 63}, &field);
    assert_fills(3, FALLS_AT_RANDOM, 2);
    open_field((FieldSetup){false, 5, START_CORNER}, (Size){4, 64}, &field);
    assert_fills(1, FALLS_FAR_AWAY, 3);
    open_field((FieldSetup){true, 3, START_UPWARDS}, (Size){63, 5}, &field);
    assert_fills(1, FALLS_AT_RANDOM, 4);
}
END_TEST

static void fill_maze(const char *path) {
    static uint64_t seed;
    seed++;
    open_maze((FieldSetup){seed % 2, seed % 4 == 0 ? 3 : 380, START_CENTRE}, path, &field);
    assert_fills(seed % 3 == 0 ? 9 : 1, FALLS_AT_RANDOM, seed);
}

START_TEST(it_fills_every_shipped_maze) {
    ck_assert_int_ge(for_each_maze(fill_maze), 12);
}
END_TEST

/* Every cell that the food can fall on, for each of the remaining meals. */
static int count_losses(const Field *before) {
    int losses = 0;
    for (int i = 0; i < before->size.width * before->size.height; i++) {
        Point at = {i % before->size.width, i / before->size.width};
        if (cells_have(&before->body, at)) {
            continue;
        }
        Field after = *before;
        cells_add(&after.food, at);
        Pilot *pilot = pilot_new(PILOT_PLANNER, EFFORT_MIN, &after);
        Direction way;
        while (pilot_steer(pilot, &after, &way) && field_step(&after, way) == STEP_MOVES) {
        }
        pilot_free(pilot);
        losses += after.length > before->length ? count_losses(&after) : 1;
    }
    return losses;
}

START_TEST(no_order_of_the_last_meals_beats_it_on_an_odd_field) {
    for (int wrap = 0; wrap <= 1; wrap++) {
        open_field((FieldSetup){wrap, 20, START_CENTRE}, (Size){5, 5}, &field);
        ck_assert_int_eq(count_losses(&field), 0);
    }
}
END_TEST

START_TEST(it_leaves_the_streets_for_the_last_food) {
    field_from_picture(">>>>v\n"
                       "^v<<<\n"
                       "^v>>v\n"
                       "^>^*v\n"
                       "^<<@<\n",
                       &field);
    Pilot *pilot = pilot_new(PILOT_PLANNER, EFFORT_MIN, &field);
    Direction way;
    ck_assert(pilot_steer(pilot, &field, &way));
    ck_assert_int_eq(way, UP);
    pilot_free(pilot);
}
END_TEST

START_TEST(it_takes_over_a_tangled_snake) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        field_from_picture("..........\n"
                           ".>>>v.....\n"
                           ".^..>>v...\n"
                           ".^<...>>v.\n"
                           "..^.v<<.v.\n"
                           "..^.v.^<<.\n"
                           "....>>@...\n"
                           "..........\n",
                           &field);
        assert_fills(1 + (int)seed % 3, (Fall)(seed % FALL_COUNT), seed);
    }
}
END_TEST

static void assert_takes_over(Tangle tangle, int length, int foods, uint64_t seed) {
    Rng rng = rng_stream(seed, 2);
    grow_tangled(&field, tangle, length, foods, &rng);
    assert_fills(foods, FALLS_AT_RANDOM, seed);
}

START_TEST(it_takes_over_a_snake_too_long_to_turn_round) {
    for (uint64_t seed = 0; seed < 42; seed++) {
        int side = 10 + (int)seed % 2;
        open_field((FieldSetup){seed % 7 == 0, 1, START_CENTRE}, (Size){side, side}, &field);
        assert_takes_over((Tangle)(seed % TANGLE_COUNT), side * side * 2 / 3, 1, seed);
    }
}
END_TEST

static void take_over_in_maze(const char *path) {
    static uint64_t seed;
    seed++;
    open_maze((FieldSetup){seed % 2, 3, START_CENTRE}, path, &field);
    assert_takes_over((Tangle)(seed % TANGLE_COUNT), field_free_count(&field) / 2, 5, seed);
}

START_TEST(it_takes_over_half_the_floor_of_every_shipped_maze) {
    ck_assert_int_ge(for_each_maze(take_over_in_maze), 12);
}
END_TEST

START_TEST(it_takes_over_among_many_foods) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        open_field((FieldSetup){seed % 2, 3, START_CENTRE}, (Size){30, 18}, &field);
        assert_takes_over((Tangle)(seed % TANGLE_COUNT), 160, 99, seed);
    }
}
END_TEST

static void assert_resumes(int length, int every, int meals, uint64_t seed) {
    Rng rng = rng_stream(seed, 1);
    Resumes resumes = {0};
    top_up_food(&field, 1, &rng);
    check_resumes(&field, length, every, meals, &rng, &resumes);
    ck_assert_int_gt(resumes.points, 0);
    ck_assert_int_eq(resumes.failures, 0);
}

START_TEST(a_new_pilot_wins_from_every_step_of_a_game) {
    for (uint64_t seed = 0; seed < 4; seed++) {
        open_field((FieldSetup){seed / 2, 3, START_CENTRE}, (Size){7, 6 + (int)seed % 2}, &field);
        assert_resumes(0, 1, FIELD_CELLS_MAX, seed);
    }
}
END_TEST

static void resume_in_maze(const char *path) {
    open_maze((FieldSetup){false, 45, START_CENTRE}, path, &field);
    assert_resumes(70, 25, 2, 1);
}

START_TEST(a_new_pilot_goes_on_in_every_shipped_maze) {
    ck_assert_int_ge(for_each_maze(resume_in_maze), 12);
}
END_TEST

START_TEST(it_finds_its_way_back_to_a_tail_that_is_shut_off) {
    field_from_picture("...v<<<<<<\n"
                       "...v......\n"
                       "..@v......\n"
                       "..^v......\n"
                       "..^v......\n"
                       "..^<......\n",
                       &field);
    assert_fills(1, FALLS_AT_RANDOM, 1);
}
END_TEST

START_TEST(it_gives_up_at_once_where_nothing_can_save_the_snake) {
    for (PilotKind kind = PILOT_CHASE; kind <= PILOT_PLANNER; kind++) {
        field_from_picture("..v<<<<<\n"
                           ".@<....^\n"
                           "########\n"
                           "########\n",
                           &field);
        ck_assert_int_eq(play_trial((Trial){kind, 1, FALLS_FAR_AWAY, 1}, &field), PILOT_STALLED);
        ck_assert(point_equal(field_head(&field), (Point){1, 1}));
    }
}
END_TEST

START_TEST(it_wins_mazes_with_doors_corridors_and_dead_ends) {
    static const char *const mazes[] = {
        "......#....\n..>...#....\n...........\n......#....\n",
        "....###....\n..>.###....\n...........\n....###....\n....###....\n....###....\n",
        "##.###\n##.###\n......\n..>...\n......\n......\n",
        "..>...##\n......##\n........\n......#.\n#####...\n",
    };
    for (int i = 0; i < 10 * COUNT_OF(mazes); i++) {
        Error error = {0};
        FieldSetup setup = {false, 3, START_CENTRE};
        ck_assert(field_from_maze(&setup, "m", span_of(mazes[i / 10]), &field, &error));
        assert_fills(1 + i % 2, FALLS_AT_RANDOM, (uint64_t)i);
    }
}
END_TEST

START_TEST(without_a_network_it_eats_what_it_safely_can) {
    field_from_picture("#.####\n"
                       "......\n"
                       ".>@..*\n"
                       "......\n",
                       &field);
    Trial trial = {PILOT_PLANNER, 1, FALLS_BY_HEAD, 1};
    ck_assert_int_ne(play_trial(trial, &field), PILOT_LOST);
    ck_assert_int_gt(field.length, 5);
}
END_TEST

/* Plays to the end, and returns the steps. Counts the meals whose whole route was shown at once. */
static int count_steps(uint64_t seed, int *shown_meals) {
    Rng rng = rng_stream(seed, 1);
    Pilot *pilot = pilot_new(PILOT_PLANNER, EFFORT_MIN, &field);
    int steps = 0;
    while (field_drop_food(&field, &rng)) {
        int meal_due = 0;
        Direction way;
        for (StepResult result = STEP_MOVES; result != STEP_EATS; steps++) {
            const uint8_t *route;
            ck_assert(!step_is_fatal(result) && pilot_steer(pilot, &field, &way));
            meal_due = meal_due == 0 ? steps + pilot_route(pilot, &route) : meal_due;
            result = field_step(&field, way);
        }
        *shown_meals += steps == meal_due;
    }
    pilot_free(pilot);
    return steps;
}

START_TEST(even_the_least_effort_is_quick_and_shows_its_way_to_the_food) {
    enum { GAMES = 50 };
    int steps = 0;
    int shown_meals = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        open_field((FieldSetup){false, 1, START_CENTRE}, (Size){10, 10}, &field);
        steps += count_steps(seed, &shown_meals);
    }
    ck_assert_int_lt(steps / GAMES, 890);
    ck_assert_int_ge(shown_meals / GAMES, 97);
}
END_TEST

TEST_MAIN("planner", even_the_least_effort_is_quick_and_shows_its_way_to_the_food,
          it_fills_small_fields_wherever_the_food_falls, it_fills_small_fields_from_every_start,
          it_fills_the_largest_and_the_narrowest_fields, it_fills_every_shipped_maze,
          no_order_of_the_last_meals_beats_it_on_an_odd_field, it_takes_over_a_tangled_snake,
          it_takes_over_a_snake_too_long_to_turn_round, it_leaves_the_streets_for_the_last_food,
          it_takes_over_half_the_floor_of_every_shipped_maze, it_takes_over_among_many_foods,
          a_new_pilot_wins_from_every_step_of_a_game, a_new_pilot_goes_on_in_every_shipped_maze,
          it_finds_its_way_back_to_a_tail_that_is_shut_off,
          it_gives_up_at_once_where_nothing_can_save_the_snake,
          it_wins_mazes_with_doors_corridors_and_dead_ends,
          without_a_network_it_eats_what_it_safely_can)

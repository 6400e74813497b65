#include "support/pilot_game.h"
#include "support/suite.h"

static Field field;

/* The first route that chase shows in a position. */
static const char *first_route(const char *picture) {
    static char letters[FIELD_CELLS_MAX];
    field_from_picture(picture, &field);
    Pilot *pilot = pilot_new(PILOT_CHASE, EFFORT_DEFAULT, &field);
    Direction direction;
    const uint8_t *steps;
    int count = pilot_steer(pilot, &field, &direction) ? pilot_route(pilot, &steps) : 0;
    for (int i = 0; i < count; i++) {
        letters[i] = direction_letter((Direction)steps[i]);
    }
    letters[count] = '\0';
    pilot_free(pilot);
    return letters;
}

START_TEST(it_takes_the_shortest_way_round_walls) {
    ck_assert_str_eq(first_route(".....\n"
                                 ">@#*.\n"
                                 "..#..\n"
                                 ".....\n"),
                     "URRD");
}
END_TEST

START_TEST(it_crosses_cells_that_the_tail_will_have_left) {
    ck_assert_str_eq(first_route("..v..\n"
                                 "@.v*.\n"
                                 "^<<..\n"
                                 ".....\n"),
                     "RRR");
}
END_TEST

START_TEST(it_eats_behind_a_door_that_its_body_plugs) {
    ck_assert_str_eq(first_route("....#.....\n"
                                 "....#.....\n"
                                 ">>>@.*....\n"
                                 "....#.....\n"
                                 "....#.....\n"),
                     "RR");
}
END_TEST

START_TEST(it_eats_in_a_long_corridor_with_a_room_beyond) {
    ck_assert_str_eq(first_route("....##########......\n"
                                 "....##########......\n"
                                 ".>>@.*..............\n"
                                 "....##########......\n"
                                 "....##########......\n"),
                     "RR");
}
END_TEST

START_TEST(it_stalls_rather_than_eat_in_a_dead_end) {
    field_from_picture("#*##\n"
                       "....\n"
                       ">>@.\n"
                       "....\n",
                       &field);
    ck_assert_int_eq(play_trial((Trial){PILOT_CHASE, 1, FALLS_AT_RANDOM, 1}, &field),
                     PILOT_STALLED);
    ck_assert_int_eq(field.length, 3);
}
END_TEST

START_TEST(it_enters_a_dead_end_to_win) {
    ck_assert_str_eq(first_route("#*\n"
                                 ">@\n"
                                 "^<\n"),
                     "U");
}
END_TEST

START_TEST(it_never_crashes_from_a_safe_position) {
    Rng rng = {0};
    for (uint64_t seed = 0; seed < 400; seed++) {
        Size size = {4 + rng_below(&rng, 5), 4 + rng_below(&rng, 5)};
        open_field((FieldSetup){seed % 2, 1 + rng_below(&rng, 12), START_CENTRE}, size, &field);
        Trial trial = {PILOT_CHASE, seed % 3 == 0 ? 7 : 1, (Fall)(seed % FALL_COUNT), seed};
        ck_assert_int_ne(play_trial(trial, &field), PILOT_LOST);
    }
}
END_TEST

START_TEST(it_rarely_circles) {
    int won = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        open_field((FieldSetup){false, 1, START_CENTRE}, (Size){10, 10}, &field);
        won += play_trial((Trial){PILOT_CHASE, 1, FALLS_AT_RANDOM, seed}, &field) == PILOT_WON;
    }
    ck_assert_int_ge(won, 97);
}
END_TEST

TEST_MAIN("chase", it_takes_the_shortest_way_round_walls,
          it_crosses_cells_that_the_tail_will_have_left, it_stalls_rather_than_eat_in_a_dead_end,
          it_eats_behind_a_door_that_its_body_plugs, it_eats_in_a_long_corridor_with_a_room_beyond,
          it_enters_a_dead_end_to_win, it_never_crashes_from_a_safe_position, it_rarely_circles)

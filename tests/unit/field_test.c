#include "support/pilot_game.h"
#include "support/suite.h"

static Field field;

START_TEST(eating_leaves_the_tail_where_it_is) {
    field_from_picture("....\n"
                       ">@.*\n",
                       &field);
    ck_assert_int_eq(field_step(&field, RIGHT), STEP_MOVES);
    ck_assert_int_eq(field_step(&field, RIGHT), STEP_EATS);
    ck_assert_str_eq(field_picture(&field), "....\n"
                                            ".>>@\n");
    ck_assert_int_eq(field_free_count(&field), 5);
}
END_TEST

START_TEST(the_head_may_enter_the_cell_that_the_tail_leaves) {
    field_from_picture(">v..\n"
                       "@<..\n",
                       &field);
    ck_assert_int_eq(field_step(&field, UP), STEP_MOVES);
    ck_assert_str_eq(field_picture(&field), "@v..\n"
                                            "^<..\n");
}
END_TEST

START_TEST(a_fatal_step_changes_nothing) {
    const char *picture = ">>v.\n"
                          "#@<.\n";
    field_from_picture(picture, &field);
    ck_assert_int_eq(field_step(&field, UP), STEP_HITS_BODY);
    ck_assert_int_eq(field_step(&field, LEFT), STEP_HITS_WALL);
    ck_assert_int_eq(field_step(&field, DOWN), STEP_HITS_WALL);
    ck_assert_str_eq(field_picture(&field), picture);
}
END_TEST

START_TEST(only_a_snake_of_one_may_reverse) {
    field_from_picture(".@*.\n", &field);
    ck_assert_int_eq(field_step(&field, LEFT), STEP_MOVES);
    ck_assert_int_eq(field_step(&field, RIGHT), STEP_MOVES);
    ck_assert_int_eq(field_step(&field, RIGHT), STEP_EATS);
    ck_assert_int_eq(field_probe(&field, LEFT), STEP_HITS_BODY);
}
END_TEST

START_TEST(edges_wrap_when_asked) {
    field_from_picture("..>@\n"
                       "....\n"
                       "....\n",
                       &field);
    field.wrap = true;
    field_step(&field, RIGHT);
    field_step(&field, UP);
    ck_assert_str_eq(field_picture(&field), "^...\n"
                                            "....\n"
                                            "@...\n");
}
END_TEST

START_TEST(food_falls_evenly_on_empty_cells_until_there_are_none) {
    const char *picture = "#>@*\n"
                          ".#..\n";
    Rng rng = rng_stream(1, 1);
    int counts[4] = {0};
    for (int i = 0; i < 3000; i++) {
        field_from_picture(picture, &field);
        field_drop_food(&field, &rng);
        for (int x = 0; x < 4; x++) {
            counts[x] += cells_have(&field.food, (Point){x, 1});
        }
    }
    ck_assert_int_eq(counts[0] + counts[2] + counts[3], 3000);
    ck_assert_int_gt(min_int(counts[0], min_int(counts[2], counts[3])), 900);
    while (field_drop_food(&field, &rng)) {
    }
    ck_assert_str_eq(field_picture(&field), "#>@*\n"
                                            "*#**\n");
}
END_TEST

START_TEST(food_that_the_snake_outgrows_falls_anew) {
    Rng rng = rng_stream(1, 1);
    field_from_picture(">>@*\n"
                       "*...\n",
                       &field);
    field_limit_food(&field, (Point){0, 1}, 2);
    field_limit_food(&field, (Point){1, 1}, 1);
    ck_assert_int_eq(field_free_count(&field), 4);
    field_step(&field, RIGHT);
    ck_assert_int_eq(field_free_count(&field), 2);
    ck_assert(field_drop_food(&field, &rng));
    ck_assert_str_eq(field_picture(&field), ">>>@\n"
                                            "..**\n");
    ck_assert(!field_drop_food(&field, &rng));
}
END_TEST

TEST_MAIN("field", food_that_the_snake_outgrows_falls_anew, eating_leaves_the_tail_where_it_is,
          the_head_may_enter_the_cell_that_the_tail_leaves, a_fatal_step_changes_nothing,
          only_a_snake_of_one_may_reverse, edges_wrap_when_asked,
          food_falls_evenly_on_empty_cells_until_there_are_none)

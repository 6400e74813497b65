#include "support/pilot_game.h"
#include "support/suite.h"
#include "wend/snake/notation.h"

static Field field;

/* The field's picture, or the error. */
static const char *opened(int length, Start start, Size size) {
    static Error error;
    FieldSetup setup = {false, length, start};
    return field_open(&setup, size, &field, &error) ? field_picture(&field) : error.text;
}

static const char *maze(int length, bool wrap, const char *text) {
    static Error error;
    FieldSetup setup = {wrap, length, START_CENTRE};
    bool read = field_from_maze(&setup, "m", span_of(text), &field, &error);
    return read ? field_picture(&field) : error.text;
}

START_TEST(a_short_snake_starts_straight) {
    ck_assert_str_eq(opened(5, START_CORNER, (Size){6, 4}), ">>>>@.\n"
                                                            "......\n"
                                                            "......\n"
                                                            "......\n");
    ck_assert_str_eq(opened(3, START_CENTRE, (Size){6, 4}), "......\n"
                                                            "......\n"
                                                            ".>>@..\n"
                                                            "......\n");
    ck_assert_str_eq(opened(1, START_UPWARDS, (Size){4, 4}), "....\n"
                                                             "....\n"
                                                             "..@.\n"
                                                             "....\n");
    ck_assert_int_eq(field.heading, UP);
}
END_TEST

START_TEST(any_length_that_leaves_a_free_cell_can_step_ahead) {
    for (int i = 0; i < 5 * 5 * 3; i++) {
        Size size = {4 + i % 5, 4 + i / 5 % 5};
        int cells = size.width * size.height;
        for (int length = 1; length < cells; length++) {
            open_field((FieldSetup){false, length, (Start)(i / 25)}, size, &field);
            ck_assert_int_eq(field_free_count(&field), cells - length);
            ck_assert_int_eq(field_probe(&field, field.heading), STEP_MOVES);
        }
    }
    ck_assert_str_eq(opened(16, START_CENTRE, (Size){4, 4}),
                     "a snake of length 16 leaves no room for food on a 4x4 field");
}
END_TEST

START_TEST(the_arrow_marks_the_head) {
    ck_assert_str_eq(maze(3, false, "about: a test\n#...\n....\n.<..\n...#\n"), "#...\n"
                                                                                "....\n"
                                                                                ".@<<\n"
                                                                                "...#\n");
    ck_assert_int_eq(field.heading, LEFT);
}
END_TEST

START_TEST(without_an_arrow_the_snake_starts_near_the_centre) {
    ck_assert_str_eq(maze(2, false, "....\n....\n.##.\n....\n"), "....\n"
                                                                 ".>@.\n"
                                                                 ".##.\n"
                                                                 "....\n");
}
END_TEST

START_TEST(the_body_bends_where_a_maze_has_no_straight_room) {
    ck_assert_str_eq(maze(4, false, "####\n.>..\n.###\n.###\n"), "####\n"
                                                                 ">@..\n"
                                                                 "^###\n"
                                                                 "^###\n");
}
END_TEST

START_TEST(a_bad_maze_is_refused_with_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"....\n..x.\n....\n....\n", "m:2: column 3 is not '#', '.' or one of the arrows ^ > v <"},
        {"..>.\n....\n.^..\n....\n", "m:3: a second start; the first is on line 1"},
        {"about: low\n....\n....\n", "m:2: the maze is 4x2, but the least is 4x4"},
        {"####\n#.>#\n####\n####\n", "m:2: no room to start a snake of length 3"},
        {"####\n..>#\n.###\n.###\n", "m:2: no room to start a snake of length 3"},
        {"####\n####\n####\n####\n", "m:1: no room to start a snake of length 3"},
        {".................................................................\n",
         "m:1: more than 64 columns"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(maze(3, false, cases[i][0]), cases[i][1]);
    }
}
END_TEST

START_TEST(wrapping_joins_cells_across_the_edge) {
    ck_assert_str_eq(maze(1, true, ".#..\n##..\n..>.\n....\n"), ".#..\n"
                                                                "##..\n"
                                                                "..@.\n"
                                                                "....\n");
}
END_TEST

/* A maze's opening move, which must read back as the same field. */
static const char *opening(const char *text) {
    static Buffer move;
    static Buffer again;
    buffer_free(&move);
    buffer_free(&again);
    maze(2, false, text);
    field_write(&field, &move);
    ck_assert(field_read(span_of(buffer_text(&move)), false, &field));
    field_write(&field, &again);
    ck_assert_str_eq(buffer_text(&again), buffer_text(&move));
    return buffer_text(&move);
}

START_TEST(floor_that_the_snake_cannot_get_to_is_wall) {
    ck_assert_str_eq(opening("..#.\n..##\n....\n....\n"), "field 2,2 R L ..##/..##/..../....");
    ck_assert_str_eq(opening(".>#...\n..#...\n###...\n......\n"),
                     "field 1,0 R L ..####/..####/######/######");
}
END_TEST

START_TEST(food_is_limited_by_the_room_to_turn_round_in) {
    ck_assert_str_eq(opening(".>..###\n.......\n....#.#\n....###\n"),
                     "field 1,0 R L ....###/....aaa/....#a#/....###");
    ck_assert_str_eq(opening("...##......\n...........\n.>.##......\n#.###......\n"),
                     "field 1,2 R L bbb##....../bbbbb....../bbb##....../#a###......");
    ck_assert_str_eq(
        opening(".>..#..#....\n............\n....####....\n....####....\n....########\n"),
        "field 1,0 R L ....#bb#bbbb/....bbbbbbbb/....####bbbb/....####bbbb/....########");
}
END_TEST

START_TEST(a_corridor_that_leads_round_has_no_limit) {
    ck_assert_str_eq(opening(".>..\n.##.\n.##.\n....\n"), "field 1,0 R L ..../.##./.##./....");
}
END_TEST

static void check_start(const char *path) {
    open_maze((FieldSetup){false, 3, START_CENTRE}, path, &field);
    ck_assert(field.size.width <= 38 && field.size.height <= 18);
    ck_assert_int_eq(cells_count(&field.limited), 0);
    for (int step = 0; step < 8; step++) {
        ck_assert_msg(field_step(&field, field.heading) == STEP_MOVES, "%s", path);
    }
}

START_TEST(shipped_mazes_fit_the_screen_and_start_with_a_clear_run) {
    ck_assert_int_ge(for_each_maze(check_start), 12);
}
END_TEST

TEST_MAIN("field setup", a_short_snake_starts_straight,
          any_length_that_leaves_a_free_cell_can_step_ahead, the_arrow_marks_the_head,
          without_an_arrow_the_snake_starts_near_the_centre,
          the_body_bends_where_a_maze_has_no_straight_room,
          a_bad_maze_is_refused_with_its_line_and_cause, wrapping_joins_cells_across_the_edge,
          floor_that_the_snake_cannot_get_to_is_wall, food_is_limited_by_the_room_to_turn_round_in,
          a_corridor_that_leads_round_has_no_limit,
          shipped_mazes_fit_the_screen_and_start_with_a_clear_run)

#include "support/scene.h"
#include "wend/snake/rules.h"

static Match *match;
static const SnakeState *state;

static void begin(const char *options) {
    match = scene_match(&SNAKE_GAME, options);
    state = match_state(match);
}

static bool play(const char *move) {
    return match_play(match, 0, span_of(move)) == NULL;
}

static void wait_for(Millis time) {
    match_advance(match, match_clock(match) + time);
}

static void assert_head(int x, int y) {
    ck_assert_int_eq(field_head(&state->field).x, x);
    ck_assert_int_eq(field_head(&state->field).y, y);
}

START_TEST(it_waits_for_a_direction_and_then_keeps_time) {
    begin("size=64x4 start=corner speed=100 wrap=on");
    wait_for(5000);
    ck_assert_int_eq(match_clock(match), 0);
    ck_assert(!play("L"));
    ck_assert(play("R"));
    ck_assert_int_eq(state->steps, 1);
    for (int i = 0; i < 100; i++) {
        wait_for(37); /* however unevenly it is woken */
    }
    ck_assert_int_eq(state->steps, 38);
    ck_assert_int_eq(match_status(match)->next_tick, 3800);
}
END_TEST

START_TEST(two_quick_keys_make_two_turns_and_more_are_dropped) {
    begin("size=20x20 speed=100");
    play("R");
    ck_assert(play("U"));
    ck_assert_int_eq(snake_heading(state), UP);
    ck_assert(!play("U"));
    ck_assert(!play("D"));
    ck_assert(play("L"));
    ck_assert(!play("D"));
    wait_for(300);
    assert_head(9, 9);
    ck_assert_int_eq(match_status(match)->outcome, UNFINISHED);
}
END_TEST

START_TEST(a_fatal_step_waits_for_a_late_turn) {
    begin("size=4x4 start=corner speed=200");
    play("R");
    wait_for(200 + GRACE - 1);
    ck_assert(match_status(match)->tick_loses);
    ck_assert(play("D"));
    assert_head(3, 1);
    wait_for(3 * 200 + GRACE);
    ck_assert_int_eq(state->fate, SNAKE_HIT_WALL);
    ck_assert_int_eq(match_status(match)->outcome, LOST);
}
END_TEST

START_TEST(its_own_body_is_told_from_a_wall) {
    begin("size=20x20 length=6 instant=on");
    play("U");
    play("L");
    play("D");
    wait_for(GRACE);
    ck_assert_int_eq(state->fate, SNAKE_HIT_BODY);
}
END_TEST

START_TEST(a_dash_is_bounded_and_costs_no_turn) {
    begin("size=64x8 start=corner speed=150");
    play("R");
    for (int i = 0; i < 1000; i++) {
        play("dash");
        wait_for(1);
    }
    ck_assert_int_eq(state->steps, 1 + 1000 / 50);
    play("dash");
    play("D");
    wait_for(50);
    assert_head(23, 1);
}
END_TEST

START_TEST(a_dash_never_hurries_into_a_wall) {
    begin("size=4x4 start=corner speed=200");
    play("R");
    ck_assert(!play("dash"));
}
END_TEST

START_TEST(arcade_speeds_up_in_three_stages) {
    begin("mode=arcade");
    assert_head(4, 0);
    ck_assert_int_eq(state->field.length, 5);
    static const int times[][2] = {{0, 500}, {1, 480}, {20, 100}, {21, 95},
                                   {30, 50}, {31, 49}, {55, 25},  {800, 25}};
    static SnakeState fed;
    for (int i = 0; i < COUNT_OF(times); i++) {
        fed = *state;
        fed.eaten = times[i][0];
        ck_assert_int_eq(snake_step_time(&fed), times[i][1]);
    }
    play("R");
    play("D");
    assert_head(5, 1);
}
END_TEST

START_TEST(a_snake_of_one_may_reverse) {
    begin("mode=meadow");
    assert_head(25, 25);
    ck_assert_int_eq(state->field.heading, UP);
    play("U");
    ck_assert(play("D"));
    wait_for(100);
    assert_head(25, 25);
}
END_TEST

START_TEST(food_is_never_on_the_body_and_a_full_field_wins) {
    begin("size=4x4 start=corner length=2 food=3 instant=on speed=100");
    /* A cycle through every cell, from the cell after the head. */
    const char *cycle = "RRDDDLLLURRULLUR";
    for (int i = 0; match_status(match)->outcome == UNFINISHED; i++) {
        int foods = 0;
        for (int y = 0; y < 4; y++) {
            ck_assert_uint_eq(state->field.food.rows[y] & state->field.body.rows[y], 0);
            foods += count_bits(state->field.food.rows[y]);
        }
        ck_assert_int_eq(foods, min_int(3, field_free_count(&state->field)));
        if (!play((char[]){cycle[i % 16], '\0'})) {
            wait_for(100);
        }
    }
    ck_assert_int_eq(match_status(match)->outcome, WON);
    ck_assert_int_eq(match_status(match)->score, 14);
}
END_TEST

TEST_MAIN("snake rules", it_waits_for_a_direction_and_then_keeps_time,
          two_quick_keys_make_two_turns_and_more_are_dropped, a_fatal_step_waits_for_a_late_turn,
          its_own_body_is_told_from_a_wall, a_dash_is_bounded_and_costs_no_turn,
          a_dash_never_hurries_into_a_wall, arcade_speeds_up_in_three_stages,
          a_snake_of_one_may_reverse, food_is_never_on_the_body_and_a_full_field_wins)

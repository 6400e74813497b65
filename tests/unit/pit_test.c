#include <string.h>

#include "support/snake_rounds.h"
#include "support/suite.h"
#include "wend/snake/pit_notation.h"

static Pit pit;
static SnakeEvent events[SEATS_MAX];

static const char *step(const char *line) {
    Direction ways[SEATS_MAX];
    Error error = {0};
    ck_assert_msg(pit_read(span_of(line), &pit, ways, &error), "%s", error.text);
    pit_step(&pit, ways, 0, events);
    return pit_line(&pit, 0);
}

START_TEST(a_meal_restores_health_and_doubles_the_tail) {
    ck_assert_str_eq(step("size=6x6 food=5,5;2,0 snake=1:1,0;0,0;0,1 snake=7:4,4;4,4;4,4 moves=RU"),
                     "size=6x6 food=5,5 snake=100:2,0;1,0;0,0;0,0 snake=6:4,3;4,4;4,4");
    ck_assert_int_eq(events[0].kind, EVENT_ATE);
}
END_TEST

START_TEST(a_head_may_follow_a_tail_unless_it_is_doubled) {
    ck_assert_str_eq(step("size=6x6 food= snake=9:0,0;0,1;1,1;1,0 snake=9:4,4;4,5;5,5;5,4;5,4 "
                          "moves=RR"),
                     "size=6x6 food= snake=8:1,0;0,0;0,1;1,1 snake=out");
    ck_assert_int_eq(events[1].kind, EVENT_HIT_ITSELF);
}
END_TEST

START_TEST(a_snake_that_starves_or_leaves_blocks_nobody_but_one_that_collides_does) {
    ck_assert_str_eq(step("size=6x6 food= snake=9:0,1;0,2 snake=1:1,1;1,2;1,3 snake=9:4,0;5,0 "
                          "snake=9:4,1;4,2 moves=RRUU"),
                     "size=6x6 food= snake=8:1,1;0,1 snake=out snake=out snake=8:4,0;4,1");
    ck_assert_int_eq(events[1].kind, EVENT_STARVED);
    ck_assert_int_eq(events[2].kind, EVENT_HIT_WALL);
    ck_assert_str_eq(step("size=6x6 food= snake=9:1,1;0,1 snake=9:2,1;3,1;4,1 moves=RL"),
                     "size=6x6 food= snake=out snake=out");
    ck_assert_int_eq(events[0].kind, EVENT_HIT_OTHER);
    ck_assert_int_eq(events[0].other, 1);
}
END_TEST

START_TEST(of_heads_that_meet_only_a_strictly_longest_survives) {
    ck_assert_str_eq(step("size=6x6 food= snake=9:1,1;0,1 snake=9:3,1;4,1;5,1 moves=RL"),
                     "size=6x6 food= snake=out snake=8:2,1;3,1;4,1");
    ck_assert_int_eq(events[0].kind, EVENT_MET_HEAD);
    ck_assert_int_eq(events[0].other, 1);
    ck_assert_str_eq(step("size=6x6 food=2,1 snake=9:1,1;0,1 snake=9:3,1;4,1;5,1 "
                          "snake=9:2,2;2,3;2,4 snake=out moves=RLU-"),
                     "size=6x6 food= snake=out snake=out snake=out snake=out");
    ck_assert_int_eq(events[0].other, NO_SEAT);
}
END_TEST

START_TEST(walls_wrapping_and_hunger_are_further_words) {
    ck_assert_str_eq(step("moves=LU snake=1:0,0;1,0 later=1 snake=1:2,2;2,3 hunger=off wrap=on "
                          "walls=2,1 size=5x4"),
                     "size=5x4 walls=2,1 wrap=on hunger=off food= snake=1:4,0;0,0 snake=out");
}
END_TEST

START_TEST(a_bad_position_gets_a_message_that_names_the_cause) {
    static const char *const cases[][2] = {
        {"food= snake=out snake=out moves=--", "needs a size"},
        {"size=65x4 snake=out snake=out moves=--", "needs a size"},
        {"size=4x4 food=4,0 snake=out snake=out moves=--", "'4,0' is not"},
        {"size=4x4 walls=1,1 snake=9:1,1 snake=out moves=U-", "'1,1' is not"},
        {"size=4x4 snake=0:1,1 snake=out moves=U-", "snake 1 must be"},
        {"size=4x4 snake=out snake=9: moves=-U", "snake 2 must be"},
        {"size=4x4 snake=9:1,1;2,2 snake=out moves=U-", "gap before 2,2"},
        {"size=9x9 portals=1,1;2,2 snake=out snake=out moves=--", "well apart"},
        {"size=9x9 portals=1,1 snake=out snake=out moves=--", "'' is not"},
        {"size=4x4 wrap=true snake=out snake=out moves=--", "wrap= is on or off"},
        {"size=4x4 hunger=no snake=out snake=out moves=--", "hunger= is on or off"},
        {"size=4x4 food=1,0; 3,3 snake=out snake=out moves=--", "'3,3' is not a name=value"},
        {"size=4x4 snake=out moves=-", "2 to 6 snakes"},
        {"size=4x4 snake=out snake=out snake=out snake=out snake=out snake=out snake=out",
         "2 to 6 snakes"},
        {"size=4x4 snake=9:1,1 snake=out moves=--", "moves= needs"},
        {"size=4x4 snake=9:1,1 snake=out moves=U", "moves= needs"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Direction ways[SEATS_MAX];
        Error error = {0};
        ck_assert(!pit_read(span_of(cases[i][0]), &pit, ways, &error));
        assert_contains(error.text, cases[i][1]);
    }
}
END_TEST

START_TEST(food_falls_on_every_free_cell_that_is_beside_no_head) {
    Rng rng = rng_stream(1, 0);
    pit_from_line("size=4x2 walls=3,1 snake=9:0,0;0,1 snake=out", &pit);
    while (pit_drop_food(&pit, &rng)) {
    }
    assert_contains(pit_line(&pit, 0), " food=2,0;3,0;1,1;2,1 ");
    ck_assert_int_eq(cells_count(&pit.field.body), 2);
}
END_TEST

START_TEST(food_that_a_head_is_about_to_reach_stays_when_more_falls) {
    Rng rng = rng_stream(1, 0);
    for (int hungers = 0; hungers <= 1; hungers++) {
        pit_from_line("size=9x9 food=1,0 snake=9:0,0;0,1 snake=out", &pit);
        pit.hungers = hungers;
        pit_drop_food(&pit, &rng);
        ck_assert(cells_have(&pit.field.food, (Point){1, 0}));
        ck_assert_int_eq(cells_count(&pit.field.food), 2);
    }
}
END_TEST

START_TEST(a_portal_carries_a_head_and_its_body_follows) {
    ck_assert_str_eq(step("size=12x9 walls=0,0 portals=2,2;8,6 snake=9:1,2;0,2 "
                          "snake=9:2,1;8,7;8,8 moves=RU"),
                     "size=12x9 walls=0,0 portals=2,2;8,6 food= snake=8:9,6;1,2 "
                     "snake=8:2,0;2,1;8,7");
    ck_assert_str_eq(step("size=12x9 portals=2,2;11,6 snake=9:1,2;0,2 snake=out moves=R-"),
                     "size=12x9 portals=2,2;11,6 food= snake=out snake=out");
}
END_TEST

/* Steps the pit, and a copy of it with its seats in reverse, which must fare the same. */
static void step_both_ways(const Direction ways[SEATS_MAX], unsigned resting) {
    enum { LAST = SEATS_MAX - 1 };
    Pit reversed = pit;
    Direction their_ways[SEATS_MAX];
    unsigned their_resting = 0;
    for (Seat seat = 0; seat <= LAST; seat++) {
        reversed.snakes[LAST - seat] = pit.snakes[seat];
        reversed.frenzy.streaks[LAST - seat] = pit.frenzy.streaks[seat];
        their_ways[LAST - seat] = ways[seat];
        their_resting |= (resting & bit(seat)) != 0 ? (unsigned)bit(LAST - seat) : 0;
    }
    SnakeEvent theirs[SEATS_MAX];
    pit_cut(&pit, ways, resting);
    pit_cut(&reversed, their_ways, their_resting);
    pit_step(&pit, ways, resting, events);
    pit_step(&reversed, their_ways, their_resting, theirs);
    for (Seat seat = 0; seat <= LAST; seat++) {
        Seat other = events[seat].other;
        ck_assert_int_eq(theirs[LAST - seat].kind, events[seat].kind);
        ck_assert_int_eq(theirs[LAST - seat].other, other == NO_SEAT ? NO_SEAT : LAST - other);
        ck_assert_int_eq(reversed.snakes[LAST - seat].length, pit.snakes[seat].length);
    }
    ck_assert_mem_eq(&reversed.field.food, &pit.field.food, sizeof(CellSet));
}

START_TEST(the_order_of_the_seats_changes_nothing) {
    Rng rng = rng_stream(2, 0);
    int meetings = 0;
    for (int game = 0; game < 500; game++) {
        pit_from_line("size=5x5 food=2,2;2,1;1,2 snake=9:1,1;1,1 snake=9:3,1;3,1 snake=9:1,3;1,3 "
                      "snake=9:3,3;3,3;3,3 snake=9:2,0;2,0;2,0 snake=9:2,4;2,4",
                      &pit);
        for (Seat seat = 0; seat < SEATS_MAX && game % 2 == 1; seat++) {
            pit.frenzy.streaks[seat].power = rng_below(&rng, 2) == 0 ? POWER_SCISSORS : POWER_NONE;
        }
        while (pit_snakes_left(&pit) > 1) {
            Direction ways[SEATS_MAX];
            for (Seat seat = 0; seat < SEATS_MAX; seat++) {
                ways[seat] = (Direction)rng_below(&rng, DIRECTIONS);
            }
            step_both_ways(ways, (unsigned)bit(rng_below(&rng, 2 * SEATS_MAX)));
            meetings += events[0].kind == EVENT_MET_HEAD;
        }
    }
    ck_assert_int_gt(meetings, 20);
}
END_TEST

TEST_MAIN("pit", a_meal_restores_health_and_doubles_the_tail,
          a_head_may_follow_a_tail_unless_it_is_doubled,
          a_snake_that_starves_or_leaves_blocks_nobody_but_one_that_collides_does,
          of_heads_that_meet_only_a_strictly_longest_survives,
          walls_wrapping_and_hunger_are_further_words,
          a_bad_position_gets_a_message_that_names_the_cause,
          food_falls_on_every_free_cell_that_is_beside_no_head,
          food_that_a_head_is_about_to_reach_stays_when_more_falls,
          a_portal_carries_a_head_and_its_body_follows, the_order_of_the_seats_changes_nothing)

/* The pieces of a frenzy, alone and in the arena. */
#include <string.h>

#include "support/scene.h"
#include "support/snake_rounds.h"
#include "wend/snake/notation.h"

enum { STEP = 100, TENTH = 100 };

static Match *match;
static SnakeState *solo;
static SnakeRound *arena;

static void tick(int count) {
    for (; count > 0; count--) {
        match_advance(match, match_status(match)->next_tick);
    }
}

static void play(const char *move) {
    ck_assert_ptr_null(match_play(match, 0, span_of(move)));
}

/* A snake that has just set off to the right along the top row, with no food in sight or to come.
 */
static void begin(const char *options) {
    match = scene_match(
        &SNAKE_GAME, label("mode=frenzy size=64x20 start=corner speed=%d %s", STEP, options).text);
    solo = (SnakeState *)match_state(match);
    solo->field.food = (CellSet){{0}};
    solo->food_count = 0;
    solo->frenzy.power_due = NEVER;
    play("R");
}

static void lay(Frenzy *frenzy, Field *field, Point at, Power power) {
    cells_add(&field->food, at);
    frenzy->fruits[frenzy->fruit_count++] = (Fruit){at, GOLDEN_WORTH, power, frenzy->now};
}

/* Lays a fresh fruit so many steps ahead, goes there, and returns what it scored. */
static int fetch(int steps, Power power) {
    Point at = field_head(&solo->field);
    for (int i = 0; i < steps; i++) {
        at = field_neighbour(&solo->field, at, snake_heading(solo));
    }
    lay(&solo->frenzy, &solo->field, at, power);
    int score = solo->score;
    tick(steps);
    return solo->score - score;
}

START_TEST(a_fruit_pays_what_it_showed_on_the_step_before) {
    static const int cases[][2] = {{25, 5}, {26, 3}, {50, 3}, {51, 1}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        begin("");
        ck_assert_int_eq(fetch(cases[i][0], POWER_NONE), cases[i][1]);
    }
}
END_TEST

START_TEST(quick_meals_multiply_up_to_five_and_a_slow_one_starts_again) {
    begin("");
    for (int meal = 1; meal <= 7; meal++) {
        ck_assert_int_eq(fetch(2, POWER_NONE), 5 * min_int(meal, 5));
    }
    ck_assert_int_eq(fetch(17, POWER_NONE), 25);
    ck_assert_int_eq(fetch(18, POWER_NONE), 5);
}
END_TEST

START_TEST(a_chilli_hurries_and_doubles_for_a_while) {
    begin("wrap=on");
    fetch(1, POWER_CHILLI);
    ck_assert_int_eq(snake_step_time(solo), 75);
    ck_assert_int_eq(fetch(1, POWER_NONE), 5 * 2 * 2);
    match_advance(match, match_clock(match) + POWER_TIME);
    ck_assert_int_eq(snake_step_time(solo), STEP);
    ck_assert_int_eq(fetch(1, POWER_NONE), 5);
}
END_TEST

START_TEST(a_feast_falls_on_the_free_floor_round_the_head) {
    begin("");
    fetch(2, POWER_FEAST);
    ck_assert_int_eq(cells_count(&solo->field.food),
                     4); /* three are off the field, one on the body */
    ck_assert_int_eq(frenzy_fruit(&solo->frenzy, (Point){8, 3}).worth, GOLDEN_WORTH);
}
END_TEST

START_TEST(scissors_turn_a_bitten_body_into_fruit) {
    for (int armed = 0; armed <= 1; armed++) {
        begin("length=9");
        fetch(1, armed ? POWER_SCISSORS : POWER_NONE);
        for (const char *way = "DLU"; *way != '\0'; way++) {
            play((char[]){*way, '\0'});
            tick(1);
        }
        tick(!armed);
        ck_assert_int_eq(solo->fate, armed ? SNAKE_ALIVE : SNAKE_HIT_BODY);
        ck_assert_int_eq(solo->field.length, armed ? 3 : 10);
        ck_assert_int_eq(cells_count(&solo->field.body), solo->field.length);
        ck_assert_int_eq(solo->frenzy.fruit_count, armed ? 3 : 0);
    }
}
END_TEST

START_TEST(a_snake_that_lasts_wins_when_the_time_is_up) {
    begin("wrap=on time=3");
    match_advance(match, 9000);
    ck_assert_int_eq(match_status(match)->outcome, WON);
    ck_assert_str_eq(match_status(match)->ending, "Time is up");
    ck_assert_int_eq(match_clock(match), 3000);
}
END_TEST

static void assert_portals_lead_both_ways(const Field *field) {
    for (int i = 0; i < 2 * field->portals.count; i++) {
        for (Direction way = UP; way <= LEFT; way++) {
            Point from = point_step(field->portals.ends[i / 2][i % 2], opposite(way));
            Point to = field_neighbour(field, from, way);
            ck_assert(point_equal(to, point_step(field->portals.ends[i / 2][1 - i % 2], way)));
            ck_assert(field_is_floor(field, from) && field_is_floor(field, to));
            ck_assert_int_eq(field_direction(field, to, from), opposite(way));
        }
    }
}

START_TEST(every_maze_of_the_arena_has_a_portal_and_a_duel_never_has) {
    const Setup *mode = snake_round_setup("mode=arena", 2);
    for (int number = 1; number <= 5 * mode->levels.count; number++) {
        Setup setup = setup_for_round(mode, number);
        match = match_begin(&setup, snake_round_library(), &(Error){0});
        const Field *field = &((const SnakeRound *)match_state(match))->pit.field;
        ck_assert_msg(field->portals.count > 0, "none in round %d", number);
        assert_portals_lead_both_ways(field);
        match_free(match);
    }
    const SnakeRound *duel = match_state(snake_round_match("mode=duel frenzy=on size=30x18", 2));
    ck_assert(!duel->pit.frenzy.is_on && duel->pit.field.portals.count == 0);
}
END_TEST

START_TEST(an_opening_keeps_its_portals_and_refuses_bad_ones) {
    static const char rows[] = "field 0,0 R - ......../......../......../......../........";
    static const char *const bad[] = {"2,2:3,3", "2,2", "2,2:8,4", "0,0:4,2", "2,2:6,4 2,3:6,0"};
    Field field;
    Buffer move = {0};
    ck_assert(field_read(span_of(label("%s 2,2:6,4", rows).text), false, &field));
    field_write(&field, &move);
    assert_contains(buffer_text(&move), "..#...../......../......#. 2,2:6,4");
    buffer_free(&move);
    for (int i = 0; i < COUNT_OF(bad); i++) {
        ck_assert(!field_read(span_of(label("%s %s", rows, bad[i]).text), false, &field));
    }
}
END_TEST

START_TEST(the_pilot_lasts_and_takes_portals) {
    static const char *const fields[] = {"", "wrap=on", "maze=temple", "maze=rooms", "size=20x14"};
    int hops = 0;
    for (int i = 0; i < 4 * COUNT_OF(fields); i++) {
        Driver *driver = scene_driver(
            &SNAKE_GAME,
            label("mode=frenzy pilot=planner seed=%d %s", i, fields[i % COUNT_OF(fields)]).text);
        const SnakeState *state = match_state(driver_match(driver));
        while (driver_next_event(driver) != NEVER && driver_is_unattended(driver)) {
            Point ahead = point_step(field_head(&state->field), snake_heading(state));
            driver_step(driver);
            hops += !state->field.wrap && !point_equal(ahead, field_head(&state->field));
        }
        ck_assert_int_eq(state->fate, SNAKE_PASSED);
        ck_assert_int_gt(state->eaten, 30);
    }
    ck_assert_int_gt(hops, 50);
}
END_TEST

static void begin_arena(const char *position) {
    match = snake_round_from("mode=arena", position);
    arena = (SnakeRound *)match_state(match);
    arena->pit.frenzy = frenzy_begin(true, match_clock(match));
}

START_TEST(in_the_arena_scissors_cut_a_rival_and_bots_are_told) {
    begin_arena("size=20x20 snake=9:3,5;2,5 snake=9:5,2;5,3;5,4;5,5;5,6;5,7;5,8;5,9;5,10");
    lay(&arena->pit.frenzy, &arena->pit.field, (Point){4, 5}, POWER_SCISSORS);
    assert_contains(pit_line(&arena->pit, 0), " worth=4,5:5 powers=4,5:scissors streaks=1;1 food");
    tick(2);
    assert_contains(pit_line(&arena->pit, 1),
                    " worth=5,6:5;5,8:5 streaks=1;2:scissors food=5,6;5,8 "
                    "snake=9:5,0;5,1;5,2;5,3 snake=100:5,5;4,5;3,5");
}
END_TEST

START_TEST(a_crash_ends_a_streak_leaves_plain_food_and_counts_five_times) {
    begin_arena("size=20x20 snake=9:3,5;2,5;1,5 snake=9:5,4;5,5;5,6;5,7;5,8;5,9;5,10;5,11");
    lay(&arena->pit.frenzy, &arena->pit.field, (Point){4, 5}, POWER_CHILLI);
    arena->contenders[0].score = 20;
    tick(5);
    ck_assert_int_eq(arena->contenders[0].phase, PHASE_DOWN);
    ck_assert_int_eq(arena->contenders[0].score, 20 + 5 - 2 * 5);
    ck_assert_int_eq(arena->contenders[1].score, 25);
    assert_contains(pit_line(&arena->pit, 0), "off streaks=1;1 food=2,5;3,5 ");
}
END_TEST

START_TEST(every_look_tells_powers_and_portals_by_their_letters) {
    static const Size sizes[] = {{80, 24}, {120, 30}, {200, 55}};
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        App *app = scene_open();
        app->size = sizes[i / 2];
        app->colours = i % 2 == 0 ? 256 : 0;
        app_apply_look(app);
        scene_start(&SNAKE_GAME, "mode=frenzy wrap=on food=9");
        assert_shows("1:30");
        assert_shows("×1");
        scene_type("\t");
        bool is_named = false;
        for (int tenths = 0; tenths < 300 && !is_named; tenths++) {
            scene_wait(TENTH);
            const char *text = scene_text();
            is_named = strstr(text, "$$") || strstr(text, ">>") || strstr(text, "8<");
        }
        ck_assert(is_named);
        if (i % 2 == 1 || i == 0) { /* a drawn portal is a ring */
            assert_shows("{}");
        }
    }
}
END_TEST

START_TEST(a_player_is_told_of_a_power_on_the_field) {
    scene_play(&SNAKE_GAME, "mode=frenzy wrap=on");
    assert_shows("Time 1:30");
    scene_type("\t");
    for (int tenths = 0; tenths < 300 && strstr(scene_text(), "$$") == NULL; tenths++) {
        scene_wait(TENTH);
    }
    scene_type("\t");
    assert_shows("$$ Feast: a ring of golden fruit");
}
END_TEST

TEST_MAIN("frenzy", a_player_is_told_of_a_power_on_the_field,
          a_fruit_pays_what_it_showed_on_the_step_before,
          quick_meals_multiply_up_to_five_and_a_slow_one_starts_again,
          a_chilli_hurries_and_doubles_for_a_while, a_feast_falls_on_the_free_floor_round_the_head,
          scissors_turn_a_bitten_body_into_fruit, a_snake_that_lasts_wins_when_the_time_is_up,
          every_maze_of_the_arena_has_a_portal_and_a_duel_never_has,
          an_opening_keeps_its_portals_and_refuses_bad_ones, the_pilot_lasts_and_takes_portals,
          in_the_arena_scissors_cut_a_rival_and_bots_are_told,
          a_crash_ends_a_streak_leaves_plain_food_and_counts_five_times,
          every_look_tells_powers_and_portals_by_their_letters)

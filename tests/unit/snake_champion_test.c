/* The parts of the champion, each against a slow and plain statement of what it should do. */
#include <stdlib.h>

#include "snake/rival/gamble.h"
#include "snake/rival/ground.h"
#include "snake/rival/lookahead.h"
#include "snake/round/spawn.h"
#include "support/snake_rounds.h"
#include "support/suite.h"

enum { SIDE = CHEQUERS_SIDE, CELLS = SIDE * SIDE, NOBODY = -1, UNCLAIMED = -2 };

static Point point_of(int cell) {
    return (Point){cell % SIDE, cell / SIDE};
}

static bool holds(Chequers set, Point at) {
    return chequers_count(chequers_both(set, chequers_toggle((Chequers){{0}}, at))) == 1;
}

static int distance(Point a, Point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* It lasts until the next call. */
static const Forecast *forecast_of(const Pit *pit, Seat seat) {
    static Trails trails;
    static Forecast forecast;
    forecast_begin(&forecast, &trails, &(RivalQuestion){pit, .seat = seat}, 2 * FIELD_SIDE_MAX);
    return &forecast;
}

/* Checks every position of some duels with plenty of food, so that the snakes grow long. */
static void for_each_position(void (*check)(const Pit *pit)) {
    int longest = 0;
    for (uint64_t seed = 0; seed < 4; seed++) {
        SnakeRound round = {.start_length = 3,
                            .rng = {seed},
                            .pit = {.field.size = {SIDE, SIDE}, .hungers = true, .seats = 2}};
        Pit *pit = &round.pit;
        ck_assert(spawn_standard(&round, 0));
        for (int step = 0; step < 300 && pit_snakes_left(pit) == 2; step++) {
            check(pit);
            longest = max_int(longest, pit->snakes[0].length);
            Direction ways[SEATS_MAX];
            for (Seat seat = 0; seat < 2; seat++) {
                ways[seat] = rival_choose(&(RivalQuestion){pit, 0, seat, SKILL_CHAMPION, true, 2});
            }
            pit_step(pit, ways, 0, (SnakeEvent[SEATS_MAX]){{0}});
            if (step % 3 == 0) {
                pit_drop_food(pit, &round.rng);
            }
        }
    }
    ck_assert_int_gt(longest, GROUND_HORIZON);
}

START_TEST(chequers_know_the_neighbours_of_every_cell) {
    Chequers all = {{0}};
    for (int cell = 0; cell < CELLS; cell++) {
        Point at = point_of(cell);
        Chequers around = chequers_around(chequers_toggle((Chequers){{0}}, at));
        int neighbours = 0;
        for (int other = 0; other < CELLS; other++) {
            bool is_beside = distance(at, point_of(other)) == 1;
            ck_assert(holds(around, point_of(other)) == is_beside);
            neighbours += is_beside;
        }
        ck_assert_int_eq(chequers_count(around), neighbours);
        ck_assert(holds((Chequers){{chequers_inland(0), chequers_inland(1)}}, at) ==
                  (neighbours == DIRECTIONS));
        all = chequers_toggle(all, at);
        ck_assert_int_eq(chequers_count(all), cell + 1);
    }
    ck_assert(all.of[0] == chequers_all(0) && all.of[1] == chequers_all(1));
}
END_TEST

static bool is_covered(const Pit *pit, Point at, int steps) {
    bool covered = false;
    for (Seat seat = 0; seat < 2; seat++) {
        for (int i = 0; i < pit->snakes[seat].length - steps; i++) {
            covered |= point_equal(pit_segment(&pit->snakes[seat], i), at);
        }
    }
    return covered;
}

/* Who takes a cell in a step, given who took each cell and when. */
static int taker(const Pit *pit, Point at, int step, const int *owners, const int *steps) {
    bool reaches[2] = {false, false};
    for (Seat seat = 0; seat < 2; seat++) {
        reaches[seat] = step == 1 && distance(at, pit_segment(&pit->snakes[seat], 0)) == 1;
        for (Direction way = UP; way <= LEFT; way++) {
            Point from = point_step(at, way);
            int cell = from.y * SIDE + from.x;
            reaches[seat] |= size_contains(pit->field.size, from) && owners[cell] == seat &&
                             steps[cell] == step - 1;
        }
    }
    if (!(reaches[0] || reaches[1]) || is_covered(pit, at, step)) {
        return UNCLAIMED;
    }
    int lead = reaches[0] == reaches[1] ? pit->snakes[0].length - pit->snakes[1].length
                                        : reaches[0] - reaches[1];
    return lead == 0 ? NOBODY : lead < 0;
}

static void check_ground(const Pit *pit) {
    int owners[CELLS];
    int steps[CELLS] = {0};
    for (int cell = 0; cell < CELLS; cell++) {
        owners[cell] = UNCLAIMED;
    }
    for (int step = 1; step <= GROUND_HORIZON; step++) {
        for (int cell = 0; cell < CELLS; cell++) {
            if (owners[cell] == UNCLAIMED) {
                owners[cell] = taker(pit, point_of(cell), step, owners, steps);
                steps[cell] = step;
            }
        }
    }
    int leader = pit->snakes[0].length < pit->snakes[1].length;
    Duellist snakes[2];
    ground_share(forecast_of(pit, 0), leader, snakes);
    for (Seat seat = 0; seat < 2; seat++) {
        const Duellist *snake = &snakes[seat != leader];
        int wrong = 0;
        int food_steps = GROUND_HORIZON;
        for (int cell = 0; cell < CELLS; cell++) {
            wrong += holds(snake->ground, point_of(cell)) != (owners[cell] == seat);
            if (owners[cell] == seat && cells_have(&pit->field.food, point_of(cell))) {
                food_steps = min_int(food_steps, steps[cell]);
            }
        }
        ck_assert_msg(wrong == 0 && snake->food_steps == food_steps, "%s", pit_line(pit, 0));
    }
}

START_TEST(ground_is_what_a_walk_from_cell_to_cell_finds) {
    for_each_position(check_ground);
}
END_TEST

static int worth_of(const Pit *pit, Seat seat) {
    Signs signs;
    ck_assert(signs_apply(forecast_of(pit, seat)));
    signs_read(forecast_of(pit, seat), &signs);
    return judge_worth(&CHAMPION_JUDGE, &signs);
}

static Point turned(Point at) {
    return (Point){SIDE - 1 - at.y, at.x};
}

static void check_symmetry(const Pit *pit) {
    Pit other = {.field.size = pit->field.size, .hungers = true, .seats = 2};
    for (Seat seat = 0; seat < 2; seat++) {
        other.snakes[seat].health = pit->snakes[seat].health;
        for (int i = 0; i < pit->snakes[seat].length; i++) {
            pit_extend(&other, seat, turned(pit_segment(&pit->snakes[seat], i)));
        }
    }
    for (int cell = 0; cell < CELLS; cell++) {
        if (cells_have(&pit->field.food, point_of(cell))) {
            cells_add(&other.field.food, turned(point_of(cell)));
        }
    }
    ck_assert_int_eq(worth_of(&other, 0), worth_of(pit, 0));
    if (pit->snakes[0].length != pit->snakes[1].length) {
        ck_assert_int_eq(worth_of(pit, 1), -worth_of(pit, 0));
    }
}

START_TEST(the_judge_minds_neither_a_quarter_turn_nor_who_asks) {
    for_each_position(check_symmetry);
}
END_TEST

START_TEST(no_signs_overflow_the_judge) {
    const Judge *judge = &CHAMPION_JUDGE;
    int most[FIRST_LAYER] = {0};
    for (int i = 0; i < FIRST_LAYER; i++) {
        int row = 0;
        for (Sign sign = 0; sign < SIGNS; sign++) {
            int largest = 0;
            for (int end = row + sign_range(sign); row < end; row++) {
                largest = max_int(largest, abs(judge->first[row][i]));
            }
            most[i] += largest;
        }
        ck_assert_int_eq(row, SIGN_ROWS);
        ck_assert_int_le(most[i], INT16_MAX);
    }
    int64_t worth = 0;
    for (int unit = 0; unit < SECOND_LAYER; unit++) {
        int64_t sum = (int64_t)abs(judge->second_bias[unit]) * WEIGHT_ONE;
        for (int i = 0; i < FIRST_LAYER; i++) {
            sum += (int64_t)abs(judge->second[unit][i]) * most[i];
        }
        ck_assert_int_le(sum, INT32_MAX);
        worth += sum / WEIGHT_ONE * abs(judge->last[unit]);
    }
    ck_assert_int_le(worth, INT32_MAX);
}
END_TEST

START_TEST(only_a_standard_duel_is_judged) {
    static const char *const others[] = {
        "size=11x12 food= snake=9:1,1 snake=9:9,9",
        "size=11x11 food= snake=9:1,1 snake=9:9,8",
        "size=11x11 food= snake=9:1,1 snake=out",
        "size=11x11 food= snake=9:1,1 snake=9:9,9 snake=9:1,9",
        "size=11x11 walls=5,5 food= snake=9:1,1 snake=9:9,9",
        "size=11x11 wrap=on food= snake=9:1,1 snake=9:9,9",
        "size=11x11 hunger=off food= snake=9:1,1 snake=9:9,9",
    };
    Pit pit;
    for (int i = 0; i < COUNT_OF(others); i++) {
        pit_from_line(others[i], &pit);
        ck_assert_msg(!signs_apply(forecast_of(&pit, 0)), "%s", others[i]);
    }
    pit_from_line("size=11x11 food= snake=9:1,1 snake=out snake=9:9,9", &pit);
    ck_assert(signs_apply(forecast_of(&pit, 0)));
}
END_TEST

START_TEST(each_doubling_of_the_odds_is_one_weight) {
    ck_assert_int_eq(chance_of(0), CERTAIN / 2);
    ck_assert_int_eq(chance_of(-WEIGHT_ONE), CERTAIN / 3);
    ck_assert_int_eq(chance_of(3 * WEIGHT_ONE), CERTAIN - CERTAIN / 9);
    ck_assert_int_lt(chance_of(INT32_MAX), CERTAIN);
}
END_TEST

static int percent_on(const Gamble *gamble, int move) {
    int percent = 0;
    for (int roll = 0; roll < 100; roll++) {
        percent += gamble_bet(gamble, roll).move == move;
    }
    return percent;
}

/* The best odds are 1 to 2 and are worth a third, so the last move's sure quarter is no use. */
START_TEST(a_gamble_mixes_its_moves_so_that_no_guess_pays) {
    Gamble gamble = {3, 2, {{CERTAIN, 0}, {0, CERTAIN / 2}, {CERTAIN / 4, CERTAIN / 4}}};
    ck_assert_int_le(abs(percent_on(&gamble, 0) - 33), 5);
    ck_assert_int_eq(percent_on(&gamble, 2), 0);
    ck_assert_int_le(abs(gamble_bet(&gamble, 0).chance - CERTAIN / 3), CERTAIN / 50);

    gamble.chances[2][0] = gamble.chances[2][1] = CERTAIN / 2;
    ck_assert_int_eq(percent_on(&gamble, 2), 100);
}
END_TEST

/* The longer head can take either of the two ways out, so neither is safe and both must be tried.
 */
START_TEST(the_champion_keeps_a_foe_guessing_when_no_move_is_safe) {
    Pit pit;
    pit_from_line("size=11x11 food= snake=90:5,5;5,6;4,6;4,5;3,5;2,5;1,5 "
                  "snake=90:6,4;6,3;7,3;8,3;9,3;9,2;9,1;8,1",
                  &pit);
    int counts[DIRECTIONS] = {0};
    for (int roll = 0; roll < 100; roll++) {
        counts[look_ahead(forecast_of(&pit, 0), &(Tastes){.judge = &CHAMPION_JUDGE},
                          (LookLimits){3, 100000}, UP, roll)
                   .way]++;
    }
    ck_assert_int_eq(counts[UP] + counts[RIGHT], 100);
    ck_assert_int_ge(min_int(counts[UP], counts[RIGHT]), 10);
}
END_TEST

TEST_MAIN("snake champion", chequers_know_the_neighbours_of_every_cell,
          ground_is_what_a_walk_from_cell_to_cell_finds,
          the_judge_minds_neither_a_quarter_turn_nor_who_asks, no_signs_overflow_the_judge,
          only_a_standard_duel_is_judged, each_doubling_of_the_odds_is_one_weight,
          a_gamble_mixes_its_moves_so_that_no_guess_pays,
          the_champion_keeps_a_foe_guessing_when_no_move_is_safe)

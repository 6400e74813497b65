#include <stdlib.h>
#include <string.h>

#include "support/snake_rounds.h"
#include "support/suite.h"
#include "wend/draw/text.h"

enum { SLOW_LINK = 150 };

static Match *match;
static const SnakeRound *state;
static const Status *status;

static void use(Match *begun) {
    match = begun;
    state = match_state(match);
    status = match_status(match);
}

static bool play(Seat seat, const char *move) {
    return match_play(match, seat, span_of(move)) == NULL;
}

static void wait_for(Millis time) {
    match_advance(match, match_clock(match) + time);
}

static void tick(int count) {
    for (; count > 0; count--) {
        match_advance(match, status->next_tick);
    }
}

static void wait_until_phase(Seat seat, SnakePhase phase) {
    while (state->contenders[seat].phase != phase) {
        ck_assert_int_eq(status->outcome, UNFINISHED);
        tick(1);
    }
}

#define assert_snake(seat, cells) assert_contains(pit_line(&state->pit, seat), "food= snake=" cells)

START_TEST(two_quick_turns_queue_and_the_first_shows_at_once) {
    use(snake_round_from("mode=arena", "size=20x20 snake=9:5,5;4,5;3,5 snake=9:5,15;4,15"));
    ck_assert(!play(0, "L") && !play(0, "R"));
    ck_assert(play(0, "U"));
    ck_assert_int_eq(contender_heading(state, 0), UP);
    ck_assert(!play(0, "D") && play(0, "L") && !play(0, "U"));
    tick(3);
    assert_snake(0, "9:3,4;4,4;5,4 ");
}
END_TEST

START_TEST(a_dated_turn_replaces_the_queue_and_is_refused_when_late) {
    use(snake_round_from("mode=arena", "size=20x20 snake=9:5,5;4,5;3,5 snake=9:5,15;4,15"));
    ck_assert(play(0, "U") && play(0, "L") && play(0, "D 0") && !play(0, "U 1"));
    tick(2);
    assert_snake(0, "9:5,7;5,6;5,5 ");
    ck_assert(!play(0, "L 1") && play(0, "L 2"));
}
END_TEST

START_TEST(in_the_arena_a_fatal_step_waits_for_a_late_turn_and_the_others_do_not) {
    use(snake_round_from("mode=arena", "size=20x20 snake=9:19,5;18,5;17,5 snake=9:5,15;4,15"));
    tick(1);
    ck_assert_int_eq(state->contenders[0].phase, PHASE_IN_PERIL);
    wait_for(SLOW_LINK + 50);
    ck_assert(play(0, "D") && play(0, "L"));
    tick(2);
    assert_snake(0, "9:18,6;19,6;19,5 snake=9:9,15;8,15");
    ck_assert_int_eq(state->contenders[0].crashes, 0);
}
END_TEST

START_TEST(a_snake_that_waits_holds_up_the_one_on_its_tail) {
    use(snake_round_from("mode=arena", "size=20x20 snake=9:17,5;16,5 snake=9:19,5;18,5"));
    tick(1);
    assert_snake(0, "9:17,5;16,5 snake=9:19,5;18,5");
    ck_assert(play(1, "U"));
    tick(1);
    assert_snake(0, "9:18,5;17,5 snake=9:19,4;19,5");
}
END_TEST

START_TEST(a_crashed_snake_turns_into_food_scores_for_the_other_and_comes_back) {
    use(snake_round_from("mode=arena", "size=20x20 food=5,5;4,5 snake=9:3,5;2,5;1,5 "
                                       "snake=9:6,4;6,5;6,6;6,7;6,8;6,9;6,10;6,11;6,12"));
    tick(2);
    ck_assert_int_eq(status->scores[0], 2);
    ck_assert(play(1, "R"));
    wait_until_phase(0, PHASE_DOWN);
    assert_contains(pit_line(&state->pit, 0), "food=2,5;4,5 snake=out");
    ck_assert_int_eq(cells_count(&state->remains), 2);
    ck_assert_int_eq(state->contenders[0].event.kind, EVENT_HIT_OTHER);
    ck_assert_int_eq(state->contenders[0].event.other, 1);
    ck_assert(status->scores[0] == 0 && status->scores[1] == KNOCKOUT_POINTS);
    ck_assert(status->places[0] == 2 && status->places[1] == 1 && !play(0, "U"));
    Millis crashed_at = match_clock(match);
    wait_until_phase(0, PHASE_POISED);
    ck_assert_int_le(match_clock(match) - crashed_at, 2000);
    ck_assert_int_eq(state->pit.snakes[0].length, 3);
}
END_TEST

START_TEST(equals_who_both_hold_their_course_both_crash_and_neither_scores) {
    use(snake_round_from("mode=arena", "size=20x20 snake=9:4,5;3,5 snake=9:6,5;7,5"));
    wait_until_phase(0, PHASE_DOWN);
    ck_assert_int_eq(state->contenders[1].phase, PHASE_DOWN);
    ck_assert(status->score == 0 && status->places[0] == 1 && status->places[1] == 1);
}
END_TEST

START_TEST(a_new_snake_can_be_pointed_any_way_before_it_sets_off) {
    use(snake_round_match("mode=arena", 2));
    Direction back = opposite(contender_heading(state, 0));
    Point start = pit_segment(&state->pit.snakes[0], 0);
    ck_assert(play(0, (char[]){direction_letter((back + 1) % DIRECTIONS), 0}));
    ck_assert(play(0, (char[]){direction_letter(back), 0}));
    wait_for(900);
    ck_assert(point_equal(pit_segment(&state->pit.snakes[0], 0), start));
    ck_assert_int_eq(contender_heading(state, 0), back);
}
END_TEST

START_TEST(resigning_is_last_place_and_entering_starts_afresh) {
    use(snake_round_from("mode=arena time=5", "size=20x20 food=5,5 snake=9:4,5;3,5 "
                                              "snake=9:4,9;3,9 snake=9:4,15;3,15"));
    tick(1);
    ck_assert(status->places[0] == 1 && play(0, "resign") && !play(0, "resign"));
    wait_for(3000);
    ck_assert(status->places[0] == 3 && state->pit.snakes[0].length == 0);
    ck_assert(play(0, "enter"));
    ck_assert(status->scores[0] == 0 && state->contenders[0].phase == PHASE_POISED);
    wait_for(9000);
    ck_assert_int_eq(status->outcome, DRAWN);
    ck_assert_int_eq(match_clock(match), 5000);
    use(snake_round_match("mode=arena", 2));
    ck_assert(play(0, "resign") && status->outcome == UNFINISHED);
    ck_assert(play(1, "resign") && status->outcome == DRAWN);
}
END_TEST

START_TEST(every_maze_of_the_arena_fits_and_starts_six_snakes_well_apart) {
    const Setup *mode = snake_round_setup("mode=arena", SEATS_MAX);
    ck_assert_int_gt(mode->levels.count, 1);
    for (int number = 1; number <= 20 * mode->levels.count; number++) {
        Setup setup = setup_for_round(mode, number);
        use(match_begin(&setup, snake_round_library(), &(Error){0}));
        ck_assert(state->pit.field.size.width <= 39 && state->pit.field.size.height <= 18);
        tick(3);
        for (Seat seat = 0; seat < SEATS_MAX; seat++) {
            ck_assert_int_eq(state->contenders[seat].phase, PHASE_MOVING);
        }
        match_free(match);
    }
}
END_TEST

START_TEST(a_duel_opens_as_battlesnake_does) {
    for (int seed = 0; seed < 20; seed++) {
        use(snake_round_match(label("mode=duel seed=%d", seed).text, 2));
        ck_assert_int_eq(cells_count(&state->pit.field.food), 3);
        ck_assert(cells_have(&state->pit.field.food, (Point){5, 5}));
        int from_centre[2];
        for (Seat seat = 0; seat < 2; seat++) {
            const PitSnake *snake = &state->pit.snakes[seat];
            Point head = pit_segment(snake, 0);
            ck_assert(snake->length == 3 && snake->health == FULL_HEALTH);
            ck_assert(point_equal(head, pit_segment(snake, 2)));
            from_centre[seat] = abs(head.x - 5) + abs(head.y - 5);
        }
        ck_assert(from_centre[0] == from_centre[1] && from_centre[0] % 4 == 0);
    }
}
END_TEST

START_TEST(in_a_duel_a_fatal_step_keeps_both_waiting_once) {
    static const char position[] = "size=11x11 snake=9:10,5;9,5;8,5 snake=9:2,2;1,2";
    use(snake_round_from("mode=duel", position));
    wait_for(SLOW_LINK + 1);
    ck_assert(state->steps == 0 && play(0, "U"));
    wait_for(1);
    ck_assert_int_eq(state->steps, 1);
    assert_contains(pit_line(&state->pit, 0), "snake=8:10,4;10,5;9,5 snake=8:3,2;2,2");

    use(snake_round_from("mode=duel", position));
    tick(2);
    ck_assert(status->outcome == WON && status->places[0] == 2 && status->places[1] == 1);
}
END_TEST

START_TEST(in_a_duel_heads_meet_without_warning) {
    use(snake_round_from("mode=duel", "size=11x11 snake=9:4,5;3,5 snake=9:6,5;7,5"));
    tick(1);
    ck_assert(status->outcome == DRAWN && status->places[0] == 1 && status->places[1] == 1);
    use(snake_round_match("mode=duel", 2));
    ck_assert(!play(1, "enter") && play(1, "resign"));
    ck_assert(status->outcome == WON && status->places[0] == 1 && status->places[1] == 2);
}
END_TEST

static void assert_sound(void) {
    CellSet bodies = {{0}};
    for (Seat seat = 0; seat < state->pit.seats; seat++) {
        const PitSnake *snake = &state->pit.snakes[seat];
        ck_assert((snake->length > 0) == (state->contenders[seat].phase < PHASE_DOWN));
        for (int i = 0; i < snake->length; i++) {
            Point at = pit_segment(snake, i);
            bool is_doubled = i > 0 && point_equal(at, pit_segment(snake, i - 1));
            if (!field_is_floor(&state->pit.field, at) || cells_have(&state->pit.field.food, at) ||
                cells_have(&bodies, at) != is_doubled) {
                ck_abort_msg("%s", pit_line(&state->pit, 0));
            }
            cells_add(&bodies, at);
        }
    }
    ck_assert_mem_eq(&bodies, &state->pit.field.body, sizeof bodies);
}

START_TEST(any_moves_keep_the_field_sound_and_a_refused_one_changes_nothing) {
    static const char *const options[] = {"mode=arena time=30",
                                          "mode=arena time=30 maze=none size=4x4 food=99 length=1",
                                          "mode=arena time=30 maze=none size=7x5 wrap=on length=9",
                                          "mode=duel", "mode=duel size=5x4 wrap=on"};
    static const char *const moves[] = {"U", "D", "L", "R", "U 3", "L x", "", "UU", "dash"};
    static SnakeRound before;
    Rng rng = rng_stream(3, 0);
    for (int i = 0; i < COUNT_OF(options); i++) {
        use(snake_round_match(options[i], strstr(options[i], "duel") != NULL ? 2 : SEATS_MAX));
        while (status->outcome == UNFINISHED) {
            Seat seat = rng_below(&rng, match_seats(match));
            int roll = rng_below(&rng, 200);
            const char *rare = roll == 0 ? "resign" : "enter";
            memcpy(&before, state, sizeof before);
            if (!play(seat, roll < 3 ? rare : moves[roll % COUNT_OF(moves)])) {
                ck_assert_mem_eq(&before, state, sizeof before);
            }
            wait_for(rng_below(&rng, 40));
            assert_sound();
        }
    }
}
END_TEST

TEST_MAIN("snake round", two_quick_turns_queue_and_the_first_shows_at_once,
          a_dated_turn_replaces_the_queue_and_is_refused_when_late,
          in_the_arena_a_fatal_step_waits_for_a_late_turn_and_the_others_do_not,
          a_snake_that_waits_holds_up_the_one_on_its_tail,
          a_crashed_snake_turns_into_food_scores_for_the_other_and_comes_back,
          equals_who_both_hold_their_course_both_crash_and_neither_scores,
          a_new_snake_can_be_pointed_any_way_before_it_sets_off,
          resigning_is_last_place_and_entering_starts_afresh,
          every_maze_of_the_arena_fits_and_starts_six_snakes_well_apart,
          a_duel_opens_as_battlesnake_does, in_a_duel_a_fatal_step_keeps_both_waiting_once,
          in_a_duel_heads_meet_without_warning,
          any_moves_keep_the_field_sound_and_a_refused_one_changes_nothing)

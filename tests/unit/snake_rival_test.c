#include <string.h>

#include "support/snake_rounds.h"
#include "support/suite.h"
#include "wend/driver/contest.h"
#include "wend/games.h"
#include "wend/snake/rival.h"

static char choice(Skill skill, const char *position) {
    Pit pit;
    pit_from_line(position, &pit);
    return direction_letter(rival_choose(&(RivalQuestion){&pit, .skill = skill}));
}

static Contest contest_of(const char *options, int seats, Skill skill, Skill against) {
    const Setup *setup = snake_round_setup(options, seats);
    return (Contest){registry_entry(&GAMES, setup->game), setup, skill, against, .frugal = true};
}

static Driver *play_round(Contest *contest) {
    Driver *driver = contest_play(contest, snake_round_library(), &(Error){0});
    ck_assert_ptr_nonnull(driver);
    return driver;
}

START_TEST(only_easy_follows_food_into_a_dead_end) {
    static const char position[] = "size=9x9 walls=0,1;1,1;2,1 food=1,0 "
                                   "snake=90:3,0;3,1;3,2;3,3;3,4;3,5 snake=90:8,8;7,8";
    ck_assert_int_eq(choice(SKILL_EASY, position), 'L');
    for (Skill skill = SKILL_NORMAL; skill <= SKILL_CHAMPION; skill++) {
        ck_assert_int_eq(choice(skill, position), 'R');
    }
}
END_TEST

START_TEST(it_leaves_food_that_a_longer_head_can_take_too) {
    for (Skill skill = SKILL_NORMAL; skill <= SKILL_CHAMPION; skill++) {
        ck_assert_int_ne(
            choice(skill, "size=11x11 food=5,5 snake=90:4,5;3,5;2,5 snake=90:6,5;7,5;8,5;9,5"),
            'R');
    }
}
END_TEST

START_TEST(hard_leaves_food_to_shut_a_foe_in_against_the_wall) {
    static const char *const positions[] = {
        "size=11x11 food=7,2 snake=90:7,1;6,1;5,1;4,1;3,1;2,1;1,1;0,1;0,2;0,3 snake=90:3,0;2,0;1,0",
        "size=11x11 hunger=off food=7,3 snake=90:7,1;6,1;5,1;4,1;3,1;2,1;1,1;0,1;0,2;0,3 "
        "snake=90:3,0;2,0;1,0"};
    for (int i = 0; i < COUNT_OF(positions); i++) {
        ck_assert_int_ne(choice(SKILL_HARD, positions[i]), 'D');
    }
    ck_assert_int_eq(choice(SKILL_NORMAL, positions[0]), 'D');
}
END_TEST

START_TEST(the_champion_goes_further_for_a_golden_fruit) {
    Pit pit;
    pit_from_line("size=21x11 hunger=off food=6,5;15,5 snake=90:10,5;10,6;10,7 snake=out", &pit);
    RivalQuestion question = {&pit, .skill = SKILL_CHAMPION};
    ck_assert_int_eq(rival_choose(&question), LEFT);
    pit.frenzy =
        (Frenzy){.is_on = true, .fruit_count = 1, .fruits = {{{15, 5}, .worth = GOLDEN_WORTH}}};
    ck_assert_int_eq(rival_choose(&question), RIGHT);
}
END_TEST

START_TEST(it_finds_food_across_an_edge_that_wraps) {
    ck_assert_int_eq(
        choice(SKILL_HARD, "size=20x9 wrap=on food=18,4 snake=2:0,4;0,5;0,6 snake=90:9,4;9,5"),
        'L');
    ck_assert_int_eq(
        choice(SKILL_NORMAL, "size=9x20 wrap=on food=4,14 snake=90:4,0;5,0;6,0 snake=out"), 'U');
}
END_TEST

/* A new mind, asked about a state with other turns queued and other food to come, agrees. */
START_TEST(a_decision_depends_on_nothing_that_a_player_cannot_see) {
    static SnakeRound other;
    Match *match = snake_round_match("mode=arena time=20", 4);
    const SnakeRound *state = match_state(match);
    void *minds[SEATS_MAX];
    for (Seat seat = 0; seat < 4; seat++) {
        minds[seat] = SNAKE_RIVAL.open(&(Seating){NULL, state, seat, (Skill)seat, true});
    }
    int moves = 0;
    while (match_status(match)->outcome == UNFINISHED) {
        for (Seat seat = 0; seat < 4; seat++) {
            other = *state;
            rng_next(&other.rng);
            for (int i = 1; i < 4; i++) {
                other.contenders[(seat + i) % 4].turn_count = 0;
            }
            void *fresh = SNAKE_RIVAL.open(&(Seating){NULL, &other, seat, (Skill)seat, true});
            Decision theirs = SNAKE_RIVAL.decide(fresh, &other);
            Decision own = SNAKE_RIVAL.decide(minds[seat], state);
            SNAKE_RIVAL.close(fresh);
            ck_assert_str_eq(own.move, theirs.move);
            moves += match_play(match, seat, span_of(own.move)) == NULL;
        }
        match_advance(match, match_status(match)->next_tick);
    }
    for (Seat seat = 0; seat < 4; seat++) {
        SNAKE_RIVAL.close(minds[seat]);
    }
    ck_assert_int_gt(moves, 50);
}
END_TEST

START_TEST(each_skill_beats_the_one_below_in_three_games_of_four) {
    static const char *const modes[] = {"mode=duel speed=20 seed=5000", "mode=arena seed=5000"};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        for (Skill skill = SKILL_NORMAL; skill <= SKILL_CHAMPION; skill++) {
            Contest contest = contest_of(modes[i], 2, skill, skill - 1);
            while (contest.rounds < (skill >= SKILL_HARD ? 12 : 40)) {
                driver_free(play_round(&contest));
            }
            ck_assert_int_ge(4 * contest.won, 3 * contest.rounds);
        }
    }
}
END_TEST

/* Each seat's share of the wins is within three standard errors of an even one. */
static void assert_even(const char *options, int seats, int rounds) {
    Contest contest = contest_of(options, seats, SKILL_NORMAL, SKILL_NORMAL);
    int wins[SEATS_MAX] = {0};
    int total = 0;
    while (contest.rounds < rounds) {
        Driver *driver = play_round(&contest);
        for (Seat seat = 0; seat < seats; seat++) {
            bool won = match_status(driver_match(driver))->places[seat] == 1;
            wins[seat] += won;
            total += won;
        }
        driver_free(driver);
    }
    for (Seat seat = 0; seat < seats; seat++) {
        int excess = wins[seat] * seats - total;
        ck_assert_msg(excess * excess <= 9 * total * (seats - 1), "seat %d won %d of %d", seat,
                      wins[seat], total);
    }
}

START_TEST(no_seat_wins_more_than_its_share) {
    assert_even("mode=duel", 2, 200);
    assert_even("mode=arena time=10 maze=none size=16x10", SEATS_MAX, 600);
}
END_TEST

START_TEST(a_contest_gives_the_mean_share_and_its_error) {
    Contest contest = {.rounds = 100, .shares = 80, .squares = 80};
    ck_assert_double_eq_tol(contest_score(&contest), 0.8, 1e-9);
    ck_assert_double_eq_tol(contest_error(&contest), 0.04, 1e-9);
}
END_TEST

TEST_MAIN("snake rival", only_easy_follows_food_into_a_dead_end,
          it_leaves_food_that_a_longer_head_can_take_too,
          hard_leaves_food_to_shut_a_foe_in_against_the_wall,
          the_champion_goes_further_for_a_golden_fruit, it_finds_food_across_an_edge_that_wraps,
          a_decision_depends_on_nothing_that_a_player_cannot_see,
          each_skill_beats_the_one_below_in_three_games_of_four, no_seat_wins_more_than_its_share,
          a_contest_gives_the_mean_share_and_its_error)

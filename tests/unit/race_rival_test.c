/* Link's computer racers. */
#include <string.h>

#include "link/rival/glance.h"
#include "support/boards.h"
#include "support/races.h"
#include "support/suite.h"
#include "wend/engine/record.h"
#include "wend/link/rival.h"

static const RaceState *race_of(const Driver *driver) {
    return match_state(driver_match(driver));
}

static Decision ask_afresh(const RaceState *race, Seat seat, Skill skill) {
    void *mind = LINK_RIVAL.open(&(Seating){.state = race, .seat = seat, .skill = skill});
    Decision decision = LINK_RIVAL.decide(mind, race);
    LINK_RIVAL.close(mind);
    return decision;
}

START_TEST(a_decision_depends_on_neither_the_asker_nor_the_plan) {
    static RaceState blind;
    for (Skill skill = SKILL_EASY; skill <= SKILL_CHAMPION; skill++) {
        Driver *driver = race_begin("ph", 5, "");
        const RaceState *race = race_of(driver);
        void *mind = LINK_RIVAL.open(&(Seating){.state = race, .skill = skill});
        while (driver_next_event(driver) != NEVER) {
            blind = *race;
            for (int i = 0; i < board_area(&blind.deal); i++) {
                blind.deal.cells[i].plan = blind.racers[0].link.board.cells[i].plan = 0;
            }
            Decision decision = LINK_RIVAL.decide(mind, race);
            Decision other = ask_afresh(&blind, 0, skill);
            ck_assert_str_eq(decision.move, other.move);
            ck_assert(decision.move[0] == '\0' || driver_propose(driver, 0, decision.move) == NULL);
            if (driver_next_event(driver) != NEVER) {
                driver_step(driver);
            }
        }
        ck_assert_int_lt(race->racers[0].link.tiles_left, race->racers[0].link.tiles_dealt);
        LINK_RIVAL.close(mind);
        driver_free(driver);
    }
}
END_TEST

static int effort_on(const char *picture) {
    LinkState link = {.rules = USUAL_RULES, .board = board_of(picture)};
    return glance_over(&link, &(Rng){1}).effort;
}

START_TEST(distance_and_turns_take_time) {
    ck_assert_int_lt(effort_on("aa..."), effort_on("a...a"));
    ck_assert_int_lt(effort_on("a...a"), effort_on("a../.../..a"));
    ck_assert_int_lt(effort_on("a../.../..a"), effort_on("a#a"));
}
END_TEST

static Millis time_of_first_link(Millis fog) {
    static RaceState race;
    Driver *driver = race_begin("pp", 6, "");
    race = *race_of(driver);
    driver_free(driver);
    race.racers[0].fog_ends_at = fog;
    while (ask_afresh(&race, 0, SKILL_NORMAL).move[0] == '\0') {
        LINK_RACE_GAME.tick(&race);
    }
    return race.ticked_at;
}

START_TEST(fog_hinders_a_rival_but_does_not_put_it_out) {
    ck_assert_int_gt(time_of_first_link(RACE_FOG_TIME), time_of_first_link(0) + RACE_FOG_TIME / 2);
    ck_assert_int_lt(time_of_first_link(RACE_IDLE_LIMIT), RACE_IDLE_LIMIT);
}
END_TEST

START_TEST(a_champion_never_meets_a_dead_end_where_others_do) {
    int others = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Driver *champions = race_begin("cc", seed, "difficulty=hard");
        Driver *hard = race_alone(SKILL_HARD, seed, "difficulty=hard");
        race_finish(champions);
        ck_assert_int_eq(race_of(champions)->racers[0].link.shuffles_made, 0);
        ck_assert_int_eq(race_of(champions)->racers[1].link.shuffles_made, 0);
        ck_assert_int_eq(race_of(hard)->racers[0].standing, RACER_CLEARED);
        others += race_of(hard)->racers[0].link.shuffles_made;
        driver_free(champions);
        driver_free(hard);
    }
    ck_assert_int_gt(others, 0);
}
END_TEST

START_TEST(each_level_beats_the_one_below_three_times_in_four) {
    enum { GAMES_PLAYED = 40 };
    static const char *const pairings[] = {"ne", "hn", "ch"};
    for (int i = 0; i < COUNT_OF(pairings); i++) {
        int won = 0;
        for (uint64_t seed = 0; seed < GAMES_PLAYED; seed++) {
            Driver *driver = race_begin(pairings[i], seed, "");
            won += race_finish(driver)->places[1] == 2;
            driver_free(driver);
        }
        ck_assert_int_ge(won, GAMES_PLAYED * 3 / 4);
    }
}
END_TEST

START_TEST(a_full_race_with_items_comes_back_from_its_record) {
    Driver *driver = race_begin("enhhcc", 7, "");
    const Status *status = race_finish(driver);
    ck_assert_int_gt(race_of(driver)->racers[4].items_used, 0);
    Buffer text = {0};
    Record record;
    Error error = {0};
    record_write_sealed(driver_match(driver), "2027-01-01", &text);
    ck_assert_int_eq(record_open(&RACE_GAMES, "race", buffer_span(&text), &record, &error),
                     RECORD_GOOD);
    Match *loaded = record_load(&record, &error);
    ck_assert_msg(loaded != NULL, "%s", error.text);
    ck_assert_mem_eq(match_status(loaded)->scores, status->scores, sizeof status->scores);
    ck_assert_mem_eq(match_status(loaded)->places, status->places, sizeof status->places);
    match_free(loaded);
    buffer_free(&text);
    driver_free(driver);
}
END_TEST

TEST_MAIN("race rival", a_decision_depends_on_neither_the_asker_nor_the_plan,
          distance_and_turns_take_time, fog_hinders_a_rival_but_does_not_put_it_out,
          a_champion_never_meets_a_dead_end_where_others_do,
          each_level_beats_the_one_below_three_times_in_four,
          a_full_race_with_items_comes_back_from_its_record)

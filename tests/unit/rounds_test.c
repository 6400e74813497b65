/* What holds for a room in every mode. */
#include <stdlib.h>

#include "support/party.h"
#include "wend/store/ratings.h"
#include "wend/store/recent_rounds.h"

START_TEST(a_round_starts_three_seconds_after_everyone_is_ready) {
    scene_open_hosted("nobody");
    App *ann = party_join("Ann", PARTY_MODES[_i], "");
    assert_shows("Room den");
    assert_shows("--room den");
    scene_type("\r");
    scene_wait(60000);
    assert_shows("Waiting for somebody to join");
    App *bob = party_join("Bob", PARTY_MODES[_i], "");
    scene_wait(5000);
    assert_shows("Ann");
    scene_type("\r");
    scene_wait(COUNTDOWN - 1);
    ck_assert_int_eq(party_room(ann)->phase, ROOM_WAITING);
    scene_wait(1);
    ck_assert_int_eq(party_room(ann)->phase, ROOM_PLAYING);
    ck_assert_int_eq(match_seats(party_match(bob)), 2);
}
END_TEST

START_TEST(one_who_is_never_ready_holds_nobody_up) {
    scene_open_hosted("nobody");
    App *ann = party_join("Ann", PARTY_MODES[_i], "rivals=1");
    scene_type("\r");
    party_join("Bob", PARTY_MODES[_i], "");
    scene_wait(23000);
    ck_assert_int_eq(party_room(ann)->phase, ROOM_PLAYING);
    assert_shows("You will play in the next round");
}
END_TEST

START_TEST(somebody_alone_plays_the_computer_at_once_and_may_pause) {
    App *ann = scene_play(PARTY_MODES[_i].game, label("mode=%s", PARTY_MODES[_i].name).text);
    scene_wait(COUNTDOWN + 300);
    ck_assert_int_eq(match_seats(party_match(ann)), _i == 1 ? 2 : 4);
    scene_type("p");
    Millis clock = match_clock(party_match(ann));
    assert_shows("Paused");
    scene_wait(5000);
    ck_assert_int_eq(scene_wait(600000), 0);
    ck_assert_int_eq(match_clock(party_match(ann)), clock);
    scene_type("p");
    scene_wait(2500);
    ck_assert_int_gt(match_clock(party_match(ann)), clock);
    ck_assert_int_le(match_clock(party_match(ann)), clock + 2500);
}
END_TEST

START_TEST(rounds_follow_one_another_with_a_tally) {
    App *players[2];
    party_start(PARTY_MODES[_i], "", players, 2);
    scene_type("qq");
    party_finish(players[0]);
    assert_shows("round 1");
    ck_assert_int_gt(party_rating(players[0], PARTY_MODES[_i], "Ann"), FIRST_RATING);
    ck_assert_int_lt(party_rating(players[0], PARTY_MODES[_i], "Bob"), FIRST_RATING);
    Seat winner = match_winner(party_match(players[0]));
    ck_assert_int_eq(room_wins(&party_room(players[0])->rules, "Ann", false), winner == 0);
    RoundList rounds = recent_rounds_list(players[0]->store);
    ck_assert_int_eq(rounds.count, 1);
    free(rounds.items);

    scene_type("\r");
    App *cy = party_join("Cy", PARTY_MODES[_i], "");
    scene_type("\r");
    scene_wait(COUNTDOWN);
    ck_assert_int_eq(party_room(cy)->rules.round, 2);
    assert_same_round(players[0], cy);
}
END_TEST

START_TEST(phrases_reach_everyone_and_are_rationed) {
    App *players[2];
    party_start(PARTY_MODES[_i], "", players, 2);
    scene_type("t");
    assert_shows("2 Good luck!");
    scene_type("2");
    scene_turn_to(players[0]);
    assert_shows("Bob: Good luck!");
    for (int i = 0; i < 30; i++) {
        scene_type("t1");
    }
    assert_shows("try again in a moment");
    scene_type("t4");
    scene_turn_to(players[1]);
    assert_shows("Ann: Hello!");
}
END_TEST

TEST_MAIN_FOR_EACH("rounds", ROUND_MODE_COUNT, a_round_starts_three_seconds_after_everyone_is_ready,
                   one_who_is_never_ready_holds_nobody_up,
                   somebody_alone_plays_the_computer_at_once_and_may_pause,
                   rounds_follow_one_another_with_a_tally, phrases_reach_everyone_and_are_rationed)

/* Nobody can hold up or spoil a room, in any mode. */
#include <stdlib.h>

#include "support/party.h"
#include "wend/base/rng.h"
#include "wend/store/ratings.h"
#include "wend/store/room_log.h"

/* Plays on with the second player out of action, and checks that no step was late meanwhile. */
static void play_on_without_second(App **players) {
    scene_turn_to(players[0]);
    Millis clock = match_clock(party_match(players[0]));
    for (int i = 0; i < 40 && party_room(players[0])->phase == ROOM_PLAYING; i++) {
        const Status *status = match_status(party_match(players[0]));
        ck_assert_int_gt(status->next_tick, clock + 100 * i);
        scene_wait(100);
    }
}

static bool is_playing(const App *app) {
    return party_room(app)->phase == ROOM_PLAYING;
}

START_TEST(a_stopped_player_holds_nobody_up_and_catches_up) {
    App *players[2];
    party_start(PARTY_MODES[_i], _i == 1 ? "" : "rivals=2", players, 2);
    scene_stop(players[1], true);
    play_on_without_second(players);
    ck_assert(!is_playing(players[0]) ||
              match_occupant(party_match(players[0]), 1)->by == BY_ABSENT_PERSON);
    scene_stop(players[1], false);
    scene_wait(0);
    assert_same_round(players[0], players[1]);
    scene_turn_to(players[1]);
    if (is_playing(players[1])) {
        assert_shows("You are away");
        scene_type(" ");
        scene_wait(0);
        ck_assert_int_eq(match_occupant(party_match(players[0]), 1)->by, BY_PERSON);
    }
}
END_TEST

START_TEST(a_killed_player_gets_the_seat_back) {
    App *players[2];
    party_start(PARTY_MODES[_i], "", players, 2);
    scene_kill(players[1]);
    scene_turn_to(players[0]);
    scene_wait(300);
    App *again = scene_add("Bob");
    ck_assert(room_return(again));
    scene_wait(0);
    ck_assert_int_eq(party_member(again, "Bob")->seat, 1);
    ck_assert_int_eq(match_occupant(party_match(players[0]), 1)->by, BY_PERSON);
    assert_same_round(players[0], again);
}
END_TEST

START_TEST(a_seat_is_kept_for_two_minutes_and_no_longer) {
    App *players[1];
    party_start(PARTY_MODES[_i], "rivals=1", players, 1);
    app_quit(players[0]);
    scene_wait(SEAT_KEPT_FOR - 1000);
    App *again = scene_add("Ann");
    ck_assert(room_return(again));
    assert_shows("Paused");
    app_quit(again);
    scene_wait(SEAT_KEPT_FOR + 1000);
    ck_assert(!room_return(scene_add("Ann")));
}
END_TEST

START_TEST(a_shrunk_or_stalled_player_is_minded) {
    App *players[2];
    party_start(PARTY_MODES[_i], "", players, 2);
    app_resize(players[1], (Size){20, 5});
    players[0]->ping = (Ping){.answers = true, .waiting = true};
    scene_wait(0);
    scene_wait(0);
    const Match *match = party_match(players[0]);
    ck_assert_int_eq(match_occupant(match, 0)->by, BY_ABSENT_PERSON);
    ck_assert_int_eq(match_occupant(match, 1)->by, BY_ABSENT_PERSON);
    ck_assert_uint_eq(match_status(match)->computer_seats,
                      match_setup(match)->game->round.minds_absent ? 3 : 0);
    play_on_without_second(players);
    assert_same_round(players[0], players[1]);
}
END_TEST

START_TEST(a_flood_of_keys_hardly_grows_the_log) {
    App *players[2];
    party_start(PARTY_MODES[_i], "", players, 2);
    for (int i = 0; i < 500; i++) {
        scene_type("wdsa?q t1");
    }
    scene_wait(0);
    assert_same_round(players[0], players[1]);
    ck_assert_int_lt(strtol(shell("cat ~/server/rooms/open/*/* | wc -c").out, NULL, 10), 10000);
}
END_TEST

START_TEST(the_room_outlives_its_maker_who_loses_by_hanging_up) {
    App *players[2];
    party_start(PARTY_MODES[_i], "", players, 2);
    app_quit(players[0]);
    party_finish(players[1]);
    ck_assert_int_lt(party_rating(players[1], PARTY_MODES[_i], "Ann"), FIRST_RATING);
    ck_assert_int_eq(party_room(players[1])->rules.round, 2);
}
END_TEST

START_TEST(a_player_who_cannot_write_follows_the_others) {
    App *players[2];
    party_start(PARTY_MODES[_i], "", players, 2);
    party_fill_disk(players[1]);
    scene_type("wa");
    play_on_without_second(players);
    assert_same_round(players[0], players[1]);
}
END_TEST

static void do_something(Rng *rng, App **player, const char *name, PartyMode mode) {
    static const char keys[] = "wasdwasd\r\r\r ft1p?q";
    scene_turn_to(*player);
    switch (rng_below(rng, 60)) {
    case 0:
        scene_kill(*player);
        *player = NULL;
        break;
    case 1:
        app_quit(*player);
        break;
    case 2:
        scene_stop(*player, true);
        scene_wait(rng_below(rng, 4000));
        scene_stop(*player, false);
        break;
    case 3:
        app_resize(*player, rng_below(rng, 3) == 0 ? (Size){30, 10} : (Size){80, 24});
        break;
    default:
        scene_press(keys[rng_below(rng, sizeof keys - 1)]);
    }
    if ((*player == NULL || (*player)->top == NULL) && scene_has_room()) {
        *player = party_join(name, mode, "rivals=1");
    }
}

static bool is_in_round(const App *app) {
    return app != NULL && party_is_in_room(app) && is_playing(app);
}

START_TEST(under_random_faults_everyone_has_the_same_round) {
    App *players[PARTY_MAX];
    Rng rng = rng_stream(1, (uint64_t)_i);
    int compared = 0;
    party_start(PARTY_MODES[_i], "seed=3 rivals=1", players, PARTY_MAX);
    for (int step = 0; step < 1500; step++) {
        int who = rng_below(&rng, PARTY_MAX);
        if (players[who] != NULL) {
            do_something(&rng, &players[who], PARTY_NAMES[who], PARTY_MODES[_i]);
        }
        scene_wait(rng_below(&rng, 200));
        scene_wait(0);
        const App *other = players[(who + 1) % PARTY_MAX];
        if (is_in_round(players[who]) && is_in_round(other)) {
            assert_same_round(players[who], other);
            compared++;
        }
    }
    ck_assert_int_gt(compared, 100);
}
END_TEST

TEST_MAIN_FOR_EACH("faults in rooms", ROUND_MODE_COUNT,
                   a_stopped_player_holds_nobody_up_and_catches_up,
                   a_killed_player_gets_the_seat_back, a_seat_is_kept_for_two_minutes_and_no_longer,
                   a_shrunk_or_stalled_player_is_minded, a_flood_of_keys_hardly_grows_the_log,
                   the_room_outlives_its_maker_who_loses_by_hanging_up,
                   a_player_who_cannot_write_follows_the_others,
                   under_random_faults_everyone_has_the_same_round)

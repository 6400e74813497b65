/* Rooms as players meet them. */
#include "support/party.h"
#include "wend/store/room_log.h"

#define ARENA PARTY_MODES[0]
#define DUEL PARTY_MODES[1]

static const char *refusal(App *app, PartyMode mode, const char *options) {
    static Error error;
    Request request = scene_request(mode.game, label("mode=%s %s", mode.name, options).text);
    ck_assert(!play_new(app, &request, &error));
    return error.text;
}

START_TEST(the_first_to_arrive_sets_the_rules) {
    scene_open_hosted("nobody");
    party_join("Ann", DUEL, "");
    App *bob = scene_add("Bob");
    scene_start(ARENA.game, "mode=arena room=DEN rivals=4");
    ck_assert_str_eq(party_room(bob)->rules.series.options.values[OPTION_MODE].text, "duel");
    ck_assert_int_eq(party_room(bob)->rules.rivals, 0);
}
END_TEST

START_TEST(a_seeded_round_is_not_rated) {
    App *players[2];
    party_start(DUEL, "seed=5", players, 2);
    scene_type("qq");
    party_finish(players[0]);
    assert_shows("You win round 1!");
    ck_assert_int_eq(party_rating(players[0], DUEL, "Ann"), 0);
}
END_TEST

START_TEST(a_latecomer_takes_over_a_computers_snake) {
    App *players[1];
    party_start(ARENA, "rivals=3", players, 1);
    scene_wait(2000);
    App *bob = party_join("Bob", ARENA, "");
    scene_wait(0);
    Seat seat = party_member(players[0], "Bob")->seat;
    ck_assert_int_gt(seat, 0);
    ck_assert_int_eq(match_occupant(party_match(bob), seat)->by, BY_PERSON);
    assert_same_round(players[0], bob);
    scene_turn_to(players[0]);
    assert_shows("Bob has joined");
}
END_TEST

START_TEST(two_players_share_a_keyboard) {
    App *app = scene_play(DUEL.game, "mode=duel two-players");
    scene_wait(COUNTDOWN);
    ck_assert_int_eq(match_occupant(party_match(app), 1)->by, BY_PERSON);
    ck_assert_uint_eq(match_status(party_match(app))->computer_seats, 0);
    assert_contains(refusal(app, DUEL, "two-players rivals=1"), "2 seats at most");
}
END_TEST

START_TEST(a_rooms_name_is_never_a_path) {
    App *app = scene_open_hosted("Ann");
    scene_start(DUEL.game, "mode=duel room=../../../x");
    assert_shows("Room ../../../x");
    ck_assert_str_eq(shell("find ~ -name x").out, "");
    assert_contains(refusal(app, DUEL, "room=a\033[2Jb"), "printable");
    assert_contains(refusal(app, DUEL, "room=abcdefghijklmnopqrstuvwxyz"), "24 columns");
    assert_contains(refusal(app, (PartyMode){DUEL.game, "classic"}, "room=den"), "one player");
    assert_contains(refusal(app, DUEL, "seed=daily"), "one player");
}
END_TEST

START_TEST(the_same_player_at_a_second_terminal_takes_the_seat_along) {
    App *players[2];
    party_start(ARENA, "", players, 2);
    App *again = party_join("Ann", ARENA, "");
    scene_wait(100);
    ck_assert_ptr_null(players[0]->top);
    assert_contains(buffer_text(&players[0]->store->notices), "another terminal");
    ck_assert_int_eq(party_member(again, "Ann")->seat, 0);
}
END_TEST

START_TEST(rooms_are_cleared_away) {
    App *players[2];
    party_start(DUEL, "", players, 2);
    scene_type("qq");
    party_finish(players[0]);
    scene_type("q");
    ck_assert_str_eq(shell("find ~/server/rooms/open -mindepth 1").out, "");

    party_start(DUEL, "", players, 2);
    scene_kill(players[0]);
    scene_kill(players[1]);
    rooms_clear_away(players[0]->store, &(CardList){0});
    ck_assert_str_ne(shell("find ~/server/rooms/open -mindepth 1").out, "");
    shell("touch -t 202001010000 ~/server/rooms/open/*/*");
    rooms_clear_away(players[0]->store, &(CardList){0});
    ck_assert_str_eq(shell("find ~/server/rooms/open -mindepth 1").out, "");
}
END_TEST

START_TEST(with_nowhere_to_write_the_computer_can_still_be_played) {
    App *app = scene_open_hosted("Ann");
    shell("mkdir -p ~/server && : >~/server/rooms");
    scene_start(DUEL.game, "mode=duel");
    party_finish(app);
    assert_shows("round 1");
    assert_contains(refusal(app, DUEL, "room=den"), "cannot be kept");
}
END_TEST

START_TEST(the_computer_wins_nothing_for_a_player_who_is_away) {
    App *players[2];
    party_start(DUEL, "", players, 2);
    scene_type("?");
    party_finish(players[0]);
    assert_shows("You win round 1!");
    ck_assert_int_gt(party_rating(players[0], DUEL, "Ann"), party_rating(players[0], DUEL, "Bob"));
}
END_TEST

START_TEST(one_who_leaves_loses_even_if_nobody_finishes_the_round) {
    App *players[2];
    party_start(ARENA, "", players, 2);
    scene_type("qq");
    scene_wait(500);
    app_quit(players[0]);
    ck_assert_int_gt(party_rating(players[0], ARENA, "Ann"),
                     party_rating(players[0], ARENA, "Bob"));
}
END_TEST

START_TEST(each_keyboard_has_its_own_guest) {
    App *players[2];
    party_start(ARENA, "two-players", players, 2);
    ck_assert_int_eq(match_seats(party_match(players[0])), 4);
}
END_TEST

START_TEST(a_newcomer_is_told_that_the_room_is_not_as_they_asked) {
    scene_open_hosted("nobody");
    party_join("Ann", DUEL, "");
    party_join("Bob", DUEL, "private");
    assert_shows("is not private");
    party_join("Cy", ARENA, "");
    assert_shows("plays another game");
}
END_TEST

TEST_MAIN("rooms", the_computer_wins_nothing_for_a_player_who_is_away,
          one_who_leaves_loses_even_if_nobody_finishes_the_round, each_keyboard_has_its_own_guest,
          a_newcomer_is_told_that_the_room_is_not_as_they_asked, the_first_to_arrive_sets_the_rules,
          a_seeded_round_is_not_rated, a_latecomer_takes_over_a_computers_snake,
          two_players_share_a_keyboard, a_rooms_name_is_never_a_path,
          the_same_player_at_a_second_terminal_takes_the_seat_along, rooms_are_cleared_away,
          with_nowhere_to_write_the_computer_can_still_be_played)

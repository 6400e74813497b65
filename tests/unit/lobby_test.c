/* The lobby, challenges and watching. */
#include "support/party.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"

#define DUEL PARTY_MODES[1]

static App *enter_lobby(const char *name) {
    App *app = scene_add(name);
    lobby_open(app);
    scene_wait(1000);
    return app;
}

static void click(App *app, const char *text) {
    scene_turn_to(app);
    app_clicked(app, scene_find(text));
    scene_wait(0);
}

static void choose_mode(const char *title) {
    for (int i = 0; strstr(scene_text(), label("‹ %s ›", title).text) == NULL; i++) {
        ck_assert_int_lt(i, ROUND_MODE_COUNT);
        scene_press(KEYCODE_RIGHT);
    }
}

static const char *try_to_watch(const char *viewer, const char *name) {
    static Error error;
    bool opened = watch_open(scene_add(viewer), name, &error);
    scene_wait(0);
    return opened ? "" : error.text;
}

static App *play_solo(const char *name, const Game *game, const char *options) {
    App *app = scene_add(name);
    scene_start(game, options);
    return app;
}

START_TEST(the_lobby_shows_who_comes_and_goes_and_is_otherwise_asleep) {
    scene_open_hosted("nobody");
    App *ann = enter_lobby("Ann");
    scene_wait(10000); /* its preview comes to rest */
    ck_assert_int_eq(scene_wait(600000), 0);
    App *bob = play_solo("Bob", &SNAKE_GAME, "");
    party_join("Cy", DUEL, "");
    scene_add("Di");
    scene_start(DUEL.game, "mode=duel room=attic private");
    scene_wait(1000);
    scene_turn_to(ann);
    assert_shows("playing Snake classic");
    assert_shows("Snake duel · 1/2 · waiting");
    assert_hides("attic");
    app_quit(bob);
    scene_wait(1000);
    assert_hides("Bob");
}
END_TEST

START_TEST(play_now_joins_people_or_else_starts_with_the_computer) {
    scene_open_hosted("nobody");
    App *ann = enter_lobby("Ann");
    choose_mode("Snake arena");
    scene_type("\r");
    scene_wait(COUNTDOWN + 1000);
    ck_assert_int_eq(match_seats(party_match(ann)), 4);
    App *bob = enter_lobby("Bob");
    choose_mode("Snake arena");
    scene_type("\r");
    scene_wait(0);
    ck_assert_int_ne(party_member(ann, "Bob")->seat, NO_SEAT);
    assert_same_round(ann, bob);
}
END_TEST

static void challenge(const char *answer, App **players) {
    scene_open_hosted("nobody");
    App *bob = players[1] = scene_add("Bob");
    menu_open(bob);
    App *ann = players[0] = enter_lobby("Ann");
    choose_mode("Snake duel");
    click(ann, "@ Bob");
    click(ann, "Challenge to Snake duel");
    assert_shows("Waiting for Bob to answer");
    scene_turn_to(bob);
    assert_shows("Ann challenges you");
    click(bob, "a challenge!");
    click(bob, "! Ann");
    click(bob, answer);
    scene_wait(COUNTDOWN);
    scene_turn_to(ann);
}

START_TEST(an_accepted_challenge_starts_a_round) {
    App *players[2];
    challenge("Accept", players);
    ck_assert_str_eq(match_occupant(party_match(players[0]), 1)->name, "Bob");
}
END_TEST

START_TEST(a_declined_challenge_is_over) {
    App *players[2];
    challenge("Decline", players);
    assert_shows("Bob declines");
    scene_turn_to(players[1]);
    assert_hides("! Ann");
}
END_TEST

START_TEST(a_solo_game_is_watched_live_and_its_player_knows) {
    scene_open_hosted("nobody");
    App *ann = play_solo("Ann", &SNAKE_GAME, "");
    ck_assert_str_eq(try_to_watch("Bob", "ann"), "");
    App *bob = scene_add("Cy");
    ck_assert(watch_open(bob, NULL, &(Error){0}));
    scene_turn_to(ann);
    assert_shows("watching: Bob, Cy");
    scene_type("w");
    scene_wait(500);
    scene_type("a");
    scene_wait(400);
    const Rect field = {0, 2, 80, 19};
    Buffer seen = {0};
    buffer_add(&seen, span_of(scene_crop(field)));
    scene_turn_to(bob);
    ck_assert_str_eq(scene_crop(field), buffer_text(&seen));
    buffer_free(&seen);

    scene_turn_to(ann);
    scene_type("p");
    scene_wait(0);
    scene_turn_to(bob);
    assert_shows("Ann has paused");
    scene_type("q");
    scene_turn_to(ann);
    assert_hides("Cy");
}
END_TEST

START_TEST(being_watched_leaves_no_save_of_an_untouched_game) {
    scene_open_hosted("nobody");
    App *ann = play_solo("Ann", &LINK_GAME, "");
    try_to_watch("Bob", "Ann");
    assert_shows("Watching Ann");
    app_quit(ann);
    ck_assert_str_eq(shell("find ~/server -name '*.wend'").out, "");
}
END_TEST

START_TEST(nobody_is_watched_against_their_will) {
    scene_open_hosted("nobody");
    App *ann = play_solo("Ann", &SNAKE_GAME, "");
    App *cy = party_join("Cy", DUEL, "rivals=1");
    App *bob = scene_add("Bob");
    ck_assert(watch_open(bob, "Ann", &(Error){0}));
    options_assign(&ann->preferences->sections[SECTION_LOOK].options, LOOK_WATCHABLE, "off",
                   FROM_COMMAND);
    options_assign(&cy->preferences->sections[SECTION_LOOK].options, LOOK_WATCHABLE, "off",
                   FROM_COMMAND);
    scene_wait(0);
    ck_assert_ptr_null(bob->top);
    assert_contains(try_to_watch("Di", "Ann"), "rather not");
    assert_contains(try_to_watch("Di", "den"), "rather not");
    assert_contains(try_to_watch("Di", NULL), "no game to watch");
}
END_TEST

START_TEST(watching_reveals_neither_the_daily_game_nor_a_rivals_board) {
    App *players[2];
    party_start(DUEL, "private", players, 2);
    play_solo("Di", &LINK_GAME, "seed=daily");
    assert_contains(try_to_watch("Cy", "Di"), "once you have played it");
    assert_contains(try_to_watch("Ann", "den"), "a round that you are in");
    assert_contains(try_to_watch("Cy", "Bob"), "private room");
    ck_assert_str_eq(try_to_watch("Cy", "den"), "");
    scene_turn_to(players[0]);
    assert_shows("watching: Cy");
}
END_TEST

START_TEST(watchers_are_bounded) {
    scene_open_hosted("nobody");
    App *ann = play_solo("Ann", &SNAKE_GAME, "");
    for (int i = 0; i < ONLOOKERS_MAX; i++) {
        try_to_watch(label("w%d", i).text, "Ann");
    }
    App *late = scene_add("late");
    watch_open(late, "Ann", &(Error){0});
    scene_wait(0);
    ck_assert_int_eq(ann->company.watcher_count, ONLOOKERS_MAX);
    ck_assert_ptr_null(late->top);
}
END_TEST

START_TEST(ratings_and_replays_have_their_pages) {
    App *players[2];
    party_start(DUEL, "", players, 2);
    scene_type("qq");
    party_finish(players[0]);
    App *cy = enter_lobby("Cy");
    click(cy, "Ratings");
    choose_mode("Snake duel");
    assert_shows("won 1 of 1");
    click(cy, "Replays");
    click(cy, "Ann, Bob");
    assert_shows("seek");
}
END_TEST

START_TEST(play_now_passes_over_a_room_in_which_nobody_is_ready) {
    scene_open_hosted("nobody");
    party_join("Bob", DUEL, "");
    App *ann = enter_lobby("Ann");
    choose_mode("Snake duel");
    scene_type("\r");
    scene_wait(COUNTDOWN);
    ck_assert_int_eq(party_room(ann)->phase, ROOM_PLAYING);
}
END_TEST

START_TEST(a_room_is_hidden_as_soon_as_one_of_its_players_asks) {
    App *players[2];
    party_start(DUEL, "", players, 2);
    App *cy = scene_add("Cy");
    ck_assert(watch_open(cy, "den", &(Error){0}));
    party_join("Di", DUEL, "");
    scene_turn_to(players[0]);
    assert_shows("watching: Cy, Di");
    options_assign(&players[0]->preferences->sections[SECTION_LOOK].options, LOOK_WATCHABLE, "off",
                   FROM_COMMAND);
    scene_wait(0);
    ck_assert_ptr_null(cy->top);
    assert_hides("watching");
}
END_TEST

START_TEST(a_click_on_the_standings_says_ready) {
    scene_open_hosted("nobody");
    App *ann = party_join("Ann", DUEL, "");
    scene_wait(1000);
    click(ann, "Friends join");
    click(ann, "not ready");
    assert_hides("not ready");
}
END_TEST

TEST_MAIN("lobby", play_now_passes_over_a_room_in_which_nobody_is_ready,
          a_room_is_hidden_as_soon_as_one_of_its_players_asks,
          the_lobby_shows_who_comes_and_goes_and_is_otherwise_asleep,
          play_now_joins_people_or_else_starts_with_the_computer,
          an_accepted_challenge_starts_a_round, a_declined_challenge_is_over,
          a_solo_game_is_watched_live_and_its_player_knows,
          being_watched_leaves_no_save_of_an_untouched_game, nobody_is_watched_against_their_will,
          watching_reveals_neither_the_daily_game_nor_a_rivals_board, watchers_are_bounded,
          ratings_and_replays_have_their_pages, a_click_on_the_standings_says_ready)

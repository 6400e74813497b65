/* A race on screen. */
#include <string.h>

#include "support/party.h"
#include "wend/link/notation.h"
#include "wend/link/race.h"
#include "wend/link/solve.h"

static const PartyMode RACE = {&LINK_GAME, "race"};

static App *players[PARTY_MAX];

static const RaceState *race(void) {
    return match_state(party_match(players[0]));
}

static const Racer *racer(Seat seat) {
    return &race()->racers[seat];
}

static void start(int count, const char *options) {
    party_start(RACE, options, players, count);
    scene_turn_to(players[0]);
}

static Pair good_pair(const LinkState *link) {
    Solution solution;
    ck_assert_int_eq(solve_board(&link->board, &link->rules, BUDGET_THOROUGH, &solution), SOLVED);
    return solution.moves[0];
}

static void link_pair(Seat seat) {
    Pair pair = good_pair(&racer(seat)->link);
    scene_turn_to(players[seat]);
    scene_type(label("%s%s", cell_name(pair.from).text, cell_name(pair.to).text).text);
    scene_wait(500);
}

static RaceItem first_item(int seed) {
    Match *match = scene_match(&LINK_GAME, label("mode=race seed=%d", seed).text);
    const Racer *first = &((const RaceState *)match_state(match))->racers[0];
    while (first->items_held == 0) {
        ck_assert_ptr_null(match_play(match, 0, span_of(pair_name(good_pair(&first->link)).text)));
    }
    return first->items[0];
}

/* Starts a race in which Ann has just earned that item. */
static void earn(RaceItem item) {
    int seed = 1;
    while (first_item(seed) != item) {
        seed++;
    }
    start(2, label("seed=%d", seed).text);
    for (int i = 0; i < RACE_LINKS_AN_ITEM; i++) {
        link_pair(0);
    }
}

static void use_and_turn_to(Seat seat) {
    scene_turn_to(players[0]);
    scene_type("f");
    scene_wait(200);
    scene_turn_to(players[seat]);
}

START_TEST(six_seats_fit_at_every_size) {
    static const Size sizes[] = {{40, 14}, {60, 20}, {80, 23}, {120, 30}, {200, 55}};
    static const char *const looks[] = {"", "color: off\n", "ascii: on\n"};
    for (int look = 0; look < COUNT_OF(looks); look++) {
        sandbox_write(".config/wend/settings", looks[look]);
        App *app = scene_play(&LINK_GAME, "mode=race rivals=5");
        scene_wait(3500);
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            app->size = sizes[i];
            assert_shows(" l ");
            assert_shows(sizes[i].width >= 80 ? "heron (computer)" : "he");
            int named = 0;
            for (const char *at = scene_text(); (at = strstr(at, "(computer)")) != NULL; at++) {
                named++;
            }
            ck_assert(sizes[i].width < 80 || named == 5);
        }
    }
}
END_TEST

START_TEST(a_rivals_link_shows_in_the_miniature_and_the_places) {
    start(2, "");
    Rect panel = {55, 2, 25, 20};
    Buffer before = {0};
    buffer_add(&before, span_of(scene_crop(panel)));
    assert_shows("1  you");
    link_pair(1);
    scene_turn_to(players[0]);
    assert_shows("2  you");
    assert_shows("1 Bob");
    assert_contains(scene_crop(panel), label(" %d", racer(1)->link.tiles_left).text);
    ck_assert_str_ne(strstr(scene_crop(panel), "Bob"), strstr(buffer_text(&before), "Bob"));
    buffer_free(&before);
}
END_TEST

START_TEST(a_combo_charges_an_item) {
    start(2, "");
    assert_shows("Next item ○○○○");
    link_pair(0);
    link_pair(0);
    assert_shows("●●○○");
    scene_wait(COMBO_WINDOW);
    assert_shows("○○○○");
    for (int i = 0; i < RACE_LINKS_AN_ITEM; i++) {
        link_pair(0);
    }
    assert_shows("Your combo earned");
}
END_TEST

START_TEST(f_is_a_column_only_after_a_row) {
    earn(ITEM_SHIELD);
    scene_type("4f");
    ck_assert_int_gt(racer(0)->items_held, 0);
    ck_assert_int_eq(racer(0)->shields, 0);
    assert_shows("f raise a shield");
    use_and_turn_to(0);
    ck_assert_int_eq(racer(0)->shields, 1);
}
END_TEST

START_TEST(a_click_on_the_item_or_its_key_uses_it) {
    earn(ITEM_MIRROR);
    app_clicked(players[0], scene_find("mirror → Bob"));
    scene_wait(200);
    ck_assert(racer(1)->is_mirrored);
    for (int i = 0; i < RACE_LINKS_AN_ITEM; i++) {
        link_pair(0);
    }
    app_clicked(players[0], (Point){72, 22});
    scene_wait(200);
    ck_assert_int_eq(racer(0)->items_used, 2);
}
END_TEST

START_TEST(fog_hides_faces_and_twins_for_a_while) {
    earn(ITEM_FOG);
    use_and_turn_to(1);
    assert_shows("Fog from Ann");
    assert_shows("░░");
    scene_type("\t");
    scene_wait(RACE_FOG_TIME - 1000);
    assert_shows("The fog hides its twins");
    scene_wait(1000);
    assert_hides("░░");
}
END_TEST

START_TEST(a_mirror_drops_the_pick) {
    earn(ITEM_MIRROR);
    scene_turn_to(players[1]);
    scene_type("\t\r");
    assert_shows("Esc drop");
    use_and_turn_to(1);
    assert_shows("Ann mirrored your board!");
    assert_hides("Esc drop");
}
END_TEST

START_TEST(a_hint_puts_the_cursor_on_its_pair) {
    earn(ITEM_HINT);
    use_and_turn_to(0);
    int tiles = racer(0)->link.tiles_left;
    scene_type("\r\t\r");
    scene_wait(200);
    ck_assert_int_eq(racer(0)->link.tiles_left, tiles - 2);
}
END_TEST

START_TEST(an_idler_is_warned_and_then_out) {
    start(3, "");
    scene_wait(21000);
    link_pair(1);
    link_pair(2);
    scene_turn_to(players[0]);
    assert_shows("s, or you are out");
    scene_wait(9000);
    assert_shows("You are out");
    assert_hides("pick");
    scene_turn_to(players[1]);
    assert_shows("Ann is out");
}
END_TEST

START_TEST(a_latecomer_looks_at_each_board_in_turn) {
    start(2, "");
    link_pair(1);
    party_join("Cy", RACE, "");
    scene_wait(200);
    assert_hides("you");
    assert_shows(label("Left %d", racer(0)->link.tiles_left).text);
    scene_press(KEYCODE_RIGHT);
    assert_shows(label("Left %d", racer(1)->link.tiles_left).text);
}
END_TEST

START_TEST(a_pause_hides_every_face) {
    sandbox_write(".config/wend/settings", "ascii: on\n");
    scene_play(&LINK_GAME, "mode=race");
    scene_wait(3500);
    scene_type("p");
    scene_wait(100);
    const char *board = scene_crop((Rect){5, 5, 50, 15});
    ck_assert_uint_eq(strspn(board, " :-\n0123456789"), strlen(board));
}
END_TEST

START_TEST(the_winner_is_told_and_keeps_a_star) {
    start(2, "");
    while (racer(0)->link.tiles_left > 0) {
        link_pair(0);
    }
    assert_shows("You cleared the board first!");
    scene_turn_to(players[1]);
    assert_shows("Ann cleared the board");
    scene_wait(1000);
    for (int i = 0; i < 2; i++) {
        scene_turn_to(players[i]);
        scene_type("\r");
    }
    scene_wait(4000);
    assert_shows("round 2");
    assert_shows("★1");
}
END_TEST

START_TEST(the_heading_has_the_viewers_own_score) {
    start(2, "");
    link_pair(1);
    ck_assert_int_gt(racer(1)->link.score, 0);
    assert_shows(label("Score %d ", racer(1)->link.score).text);
    scene_turn_to(players[0]);
    assert_shows("Score 0 ");
}
END_TEST

START_TEST(a_remark_hides_all_of_the_message_and_none_of_the_items) {
    start(2, "");
    assert_shows("the board wins");
    scene_type("t1");
    scene_wait(100);
    assert_shows("Hello!");
    assert_hides("board");
    assert_shows("Next item");
}
END_TEST

TEST_MAIN("race view", six_seats_fit_at_every_size,
          a_rivals_link_shows_in_the_miniature_and_the_places, a_combo_charges_an_item,
          f_is_a_column_only_after_a_row, a_click_on_the_item_or_its_key_uses_it,
          fog_hides_faces_and_twins_for_a_while, a_mirror_drops_the_pick,
          a_hint_puts_the_cursor_on_its_pair, an_idler_is_warned_and_then_out,
          a_latecomer_looks_at_each_board_in_turn, a_pause_hides_every_face,
          the_winner_is_told_and_keeps_a_star, the_heading_has_the_viewers_own_score,
          a_remark_hides_all_of_the_message_and_none_of_the_items)

/* The rules of a race, on a state that the tests may change. */
#include <stdio.h>
#include <string.h>

#include "link/safe_link.h"
#include "support/boards.h"
#include "support/races.h"
#include "support/suite.h"
#include "wend/link/notation.h"
#include "wend/link/opening.h"

static RaceState race;
static Racer *const racers = race.racers;
static Millis now;
static Buffer written;

static void begin(const char *seats, uint64_t seed, const char *options) {
    Driver *driver = race_begin(seats, seed, options);
    race = *(const RaceState *)match_state(driver_match(driver));
    now = 0;
    driver_free(driver);
}

static void begin_board(int seats, const char *picture) {
    Options options;
    Board board = board_of(picture);
    options_init(&options, &LINK_OPTIONS);
    buffer_clear(&written);
    position_write("board", &board, &written);
    memset(&race, 0, sizeof race);
    now = 0;
    LINK_RACE_GAME.start(&race, &options, 1, seats);
    ck_assert_ptr_null(LINK_RACE_GAME.open_level(&race, &options, buffer_span(&written), now));
}

static Status status(void) {
    return LINK_RACE_GAME.status(&race);
}

static void wait_for(Millis time) {
    for (now += time; status().outcome == UNFINISHED && status().next_tick <= now;) {
        LINK_RACE_GAME.tick(&race);
    }
}

static bool apply(Seat seat, Span move) {
    static RaceState before;
    memcpy(&before, &race, sizeof race);
    bool is_made = LINK_RACE_GAME.apply(&race, seat, move, now).refusal == NULL;
    if (!is_made) {
        ck_assert_mem_eq(&before, &race, sizeof race);
    }
    return is_made;
}

static bool play(Seat seat, const char *move) {
    return apply(seat, span_of(move));
}

static bool write_out(Seat seat, const char *request) {
    buffer_clear(&written);
    return LINK_RACE_GAME.write_move(&race, seat, span_of(request), &written) == NULL;
}

static bool play_written(Seat seat) {
    return apply(seat, buffer_span(&written));
}

static void give(Seat seat, RaceItem item) {
    racers[seat].items[0] = racers[seat].items[1] = item;
    racers[seat].items_held = 2;
}

static bool use(Seat seat, RaceItem item) {
    give(seat, item);
    return write_out(seat, "use") && play_written(seat);
}

static void link_safely(Seat seat, int count) {
    for (Pair pair; count > 0; count--) {
        ck_assert(find_safe_link(&racers[seat].link.board, &racers[seat].link.rules, &pair));
        ck_assert(play(seat, pair_name(pair).text));
    }
}

static const char *places(void) {
    static char text[SEATS_MAX + 1];
    memset(text, 0, sizeof text);
    for (Seat seat = 0; seat < race.seats; seat++) {
        text[seat] = (char)('0' + status().places[seat]);
    }
    return text;
}

static void assert_news(RaceNewsKind kind, Seat seat, Seat by) {
    const RaceNews *news = race_news(&race, race.news_count - 1);
    ck_assert(news->kind == kind && news->seat == seat && news->by == by);
}

START_TEST(the_first_to_clear_wins_and_the_rest_are_placed_by_tiles_left) {
    begin_board(4, "aabbcc");
    ck_assert_str_eq(places(), "1111");
    link_safely(1, 1);
    link_safely(3, 1);
    link_safely(2, 2);
    ck_assert_int_eq(status().outcome, UNFINISHED);
    link_safely(2, 1);
    ck_assert_int_eq(status().outcome, WON);
    ck_assert_str_eq(places(), "4212");
    ck_assert_int_eq(status().scores[1], 10);
    ck_assert_int_eq(status().score, 10 + 20 + 30 + 2 * 6 * 4);
    assert_news(NEWS_CLEARED, 2, 2);
}
END_TEST

START_TEST(idling_puts_a_racer_out_and_resigning_puts_one_last) {
    begin_board(4, "aabbccdd");
    link_safely(0, 3);
    ck_assert(play(0, "resign"));
    ck_assert(!play(0, "resign"));
    link_safely(1, 2);
    wait_for(RACE_IDLE_LIMIT - 1);
    link_safely(2, 1);
    link_safely(3, 1);
    ck_assert_str_eq(places(), "4122");
    wait_for(1);
    assert_news(NEWS_IDLED, 1, 1);
    ck_assert_str_eq(places(), "4311");
    ck_assert(play(3, "resign"));
    ck_assert_str_eq(status().ending, "Only one racer is left");
    ck_assert_str_eq(places(), "3213");
}
END_TEST

START_TEST(a_dead_end_is_shuffled_once_and_nothing_else_is) {
    begin_board(2, "ab.c/ba.c");
    ck_assert(!write_out(1, "shuffle"));
    ck_assert(play(1, "1d-2d"));
    ck_assert_int_eq(status().forced_seat, 1);
    ck_assert(write_out(1, status().forced_move));
    ck_assert(!play_written(0));
    ck_assert(play_written(1));
    ck_assert(!play_written(1));
    ck_assert_ptr_null(status().forced_move);
}
END_TEST

START_TEST(combos_earn_the_same_items_for_everyone) {
    begin("pp", 1, "");
    link_safely(0, RACE_LINKS_AN_ITEM - 1);
    wait_for(COMBO_WINDOW + 1);
    ck_assert_int_eq(racer_combo_left(&racers[0], now), 0);
    link_safely(0, RACE_LINKS_AN_ITEM - 1);
    ck_assert(!write_out(0, "use"));
    link_safely(0, 1);
    assert_news(NEWS_EARNED, 0, 0);
    link_safely(1, RACE_LINKS_AN_ITEM * (RACE_ITEMS_HELD + 1));
    ck_assert_int_eq(racers[1].items_held, RACE_ITEMS_HELD);
    ck_assert_int_eq(racers[1].items[0], racers[0].items[0]);

    begin("pp", 1, "items=off");
    link_safely(0, 2 * RACE_LINKS_AN_ITEM);
    ck_assert_int_eq(racers[0].items_held, 0);
}
END_TEST

START_TEST(attacks_go_to_whoever_has_had_fewest_and_then_to_the_leader) {
    begin("pppp", 1, "");
    link_safely(2, 1);
    play(3, "resign");
    use(1, ITEM_SHIELD);
    use(0, ITEM_FOG);
    assert_news(NEWS_HIT, 2, 0);
    use(0, ITEM_MIRROR);
    assert_news(NEWS_BLOCKED, 1, 0);
    ck_assert(racers[1].shields == 0 && !racers[1].is_mirrored);
    ck_assert_int_eq(race_target(&race, 0), 2);
}
END_TEST

START_TEST(each_item_does_what_it_says) {
    begin_board(2, "aabb#/ccdd.");
    use(0, ITEM_EXTRA); /* a full board has no room, and gets fog */
    wait_for(1000);
    ck_assert_int_eq(racer_fog_left(&racers[1], now), RACE_FOG_TIME - 1000);
    use(0, ITEM_MIRROR);
    ck_assert_str_eq(picture_of(&racers[1].link.board), "#bbaa/.ddcc");
    ck_assert(race_was_dealt(&race, 1, (Point){4, 1}) && !race_was_dealt(&race, 0, (Point){4, 1}));
    use(1, ITEM_HINT);
    ck_assert(racers[1].has_hint && racer_fog_left(&racers[1], now) == 0);
    ck_assert(play(1, pair_name(racers[1].hint).text) && !racers[1].has_hint);
    use(1, ITEM_BOMB);
    ck_assert_int_eq(racers[1].link.tiles_left, 4);
    use(0, ITEM_EXTRA);
    ck_assert_int_eq(racers[1].link.tiles_left, 4 + RACE_EXTRA_TILES);
    ck_assert_int_eq(board_at(&racers[1].link.board, (Point){0, 1}).face, EMPTY);
}
END_TEST

START_TEST(a_use_that_comes_twice_or_late_is_refused) {
    for (RaceItem item = 0; item < ITEM_COUNT; item++) {
        begin("pp", 2, "");
        link_safely(1, 3);
        ck_assert(use(0, item));
        ck_assert(!play_written(0));

        give(0, item);
        ck_assert(write_out(0, "use"));
        link_safely(item_is_attack(item) ? 1 : 0, 1);
        ck_assert_int_eq(play_written(0), item == ITEM_SHIELD || item == ITEM_FOG);
    }
}
END_TEST

START_TEST(a_garbled_move_is_refused_or_leaves_whole_pairs) {
    static const char letters[] = "0123456789 :/#.-abu";
    Rng rng = {3};
    begin("ppp", 3, "");
    link_safely(1, 5);
    link_safely(2, 5);
    const RaceState opening = race;
    for (int i = 0; i < 600; i++) {
        race = opening;
        give(0, (RaceItem)(i % ITEM_COUNT));
        ck_assert(write_out(0, "use"));
        Span move = buffer_span(&written);
        char text[1000];
        ck_assert(span_copy(move, text, sizeof text));
        text[rng_below(&rng, (int)move.length)] = letters[rng_below(&rng, COUNT_OF(letters))];
        play(0, text);
        ck_assert_int_eq(racers[1].link.tiles_left % 2, 0);
        ck_assert_int_le(racers[1].link.tiles_left, racers[1].link.tiles_dealt);
    }
}
END_TEST

static void assert_clearable(const LinkState *link) {
    Solution solution;
    ck_assert_int_eq(solve_board(&link->board, &link->rules, BUDGET_THOROUGH, &solution), SOLVED);
    ck_assert(solution_clears(&link->board, &link->rules, &solution));
}

START_TEST(no_item_makes_a_board_impossible_to_clear) {
    Rng rng = {4};
    for (int game = 0; game < 4 * SHIFT_COUNT; game++) {
        char options[64];
        snprintf(options, sizeof options, "shift=%s difficulty=hard",
                 shift_name((Shift)(game % 2 == 0 ? 0 : game / 2 % SHIFT_COUNT)));
        begin("pp", (uint64_t)game, options);
        while (status().outcome == UNFINISHED) {
            Seat seat = rng_below(&rng, 2);
            RaceItem item = (RaceItem)rng_below(&rng, ITEM_COUNT);
            ck_assert(use(seat, item));
            assert_clearable(&racers[item_is_attack(item) ? 1 - seat : seat].link);
            if (racers[seat].has_hint) {
                ck_assert(play(seat, pair_name(racers[seat].hint).text));
                assert_clearable(&racers[seat].link);
            } else if (racers[seat].standing == RACER_RACING) {
                link_safely(seat, 1);
            }
        }
    }
}
END_TEST

START_TEST(every_round_has_a_small_layout_unlike_the_last) {
    Board last = full_board((Size){1, 2});
    for (uint64_t seed = 0; seed < 12; seed++) {
        begin("pppppp", seed, "");
        ck_assert(race.deal.size.width <= 14 && race.deal.size.height <= 8);
        ck_assert(plan_clears(&racers[5].link.board, &racers[5].link.rules));
        bool differs = false;
        for (int i = 0; i < min_int(board_area(&last), board_area(&race.deal)); i++) {
            differs |= is_tile(last.cells[i]) != is_tile(race.deal.cells[i]);
        }
        ck_assert(differs);
        last = race.deal;
    }
}
END_TEST

TEST_MAIN("race", the_first_to_clear_wins_and_the_rest_are_placed_by_tiles_left,
          idling_puts_a_racer_out_and_resigning_puts_one_last,
          a_dead_end_is_shuffled_once_and_nothing_else_is, combos_earn_the_same_items_for_everyone,
          attacks_go_to_whoever_has_had_fewest_and_then_to_the_leader, each_item_does_what_it_says,
          a_use_that_comes_twice_or_late_is_refused,
          a_garbled_move_is_refused_or_leaves_whole_pairs,
          no_item_makes_a_board_impossible_to_clear, every_round_has_a_small_layout_unlike_the_last)

#include <string.h>

#include "support/scene.h"
#include "wend/engine/retrace.h"
#include "wend/link/notation.h"
#include "wend/link/rules.h"
#include "wend/link/solve.h"

static Match *match;
static const LinkState *state;

static void begin(const char *options) {
    match = scene_match(&LINK_GAME, options);
    state = match_state(match);
}

static void begin_board(const char *board, const char *options) {
    sandbox_write("board", board);
    begin(label("board=%s %s", sandbox_path("board").text, options).text);
}

static const char *play(const char *move) {
    const char *refusal = match_play(match, 0, span_of(move));
    return refusal != NULL ? refusal : "";
}

static void clear_board(void) {
    Solution solution;
    solution_from_plan(&state->board, state->rules.shift, &solution);
    for (int i = 0; i < solution.length; i++) {
        ck_assert_str_eq(play(pair_name(solution.moves[i]).text), "");
    }
}

START_TEST(quick_links_build_a_combo_and_a_clear_earns_a_bonus) {
    begin_board("a a b b c c d d", "");
    play("1a-1b");
    match_advance(match, COMBO_WINDOW);
    play("1c-1d");
    ck_assert_int_eq(state->score, 10 + 20);
    match_advance(match, 2 * COMBO_WINDOW + 1);
    play("1e-1f");
    ck_assert_int_eq(state->score, 40);
    match_advance(match, 20000);
    play("1g-1h");
    ck_assert_int_eq(state->score, 50 + 2 * (8 * 4 - 20));
    ck_assert_int_eq(match_status(match)->outcome, WON);
    match_advance(match, 99000);
    ck_assert_int_eq(match_clock(match), 20000);
}
END_TEST

START_TEST(a_refused_move_says_why_and_changes_nothing) {
    begin_board("border: closed\na b\nb a", "");
    size_t logged = match_moves(match).length;
    ck_assert_str_eq(play("1a-1b"), "different tiles");
    ck_assert_str_eq(play("1a-2b"), "no route between them");
    ck_assert_str_eq(play("1a-9z"), "off the board");
    ck_assert_str_eq(play("shuffle 1:0 1:0 / 1:0 1:0"),
                     "a shuffle must keep the same tiles and stones");
    ck_assert_uint_eq(match_moves(match).length, logged);
    ck_assert(state->dead_end);
}
END_TEST

START_TEST(undo_and_redo_keep_the_clock_and_mark_the_game) {
    begin_board("shift: left\na a b b c c", "");
    ck_assert_str_eq(play("undo"), "nothing to undo");
    play("1a-1b");
    play("1a-1b");
    match_advance(match, 7000);
    play("undo");
    play("undo");
    ck_assert_int_eq(state->tiles_left, 6);
    ck_assert_int_eq(state->score, 0);
    ck_assert_int_eq(match_clock(match), 7000);
    play("redo");
    ck_assert_int_eq(state->score, 10);
    play("1c-1d");
    ck_assert_str_eq(play("redo"), "nothing to redo");
    ck_assert_uint_eq(match_status(match)->marks, MARK_UNDO);
}
END_TEST

START_TEST(the_time_bar_starts_with_the_first_pick_and_ends_the_game) {
    begin_board("a a b b c c", "time=10 refill=3");
    match_advance(match, 60000);
    ck_assert_int_eq(link_time_left(state, match_clock(match)), 10000);
    play("start");
    match_advance(match, 1000);
    play("1a-1b");
    ck_assert_int_eq(link_time_left(state, match_clock(match)), 10000); /* never more than full */
    match_advance(match, 6000);
    play("1c-1d");
    ck_assert_int_eq(link_time_left(state, match_clock(match)), 8000);
    ck_assert_str_eq(play("undo"), "there is no undo against the clock");
    match_advance(match, 60000);
    ck_assert_int_eq(match_status(match)->outcome, LOST);
    ck_assert_int_eq(match_clock(match), 14000);
}
END_TEST

START_TEST(a_shuffle_starts_the_clock) {
    begin_board("a a b b", "time=10");
    ck_assert_str_eq(play("shuffle 2:0 2:0 1:0 1:0"), "");
    ck_assert_str_eq(play("start"), ""); /* as format 1 has it */
    match_advance(match, 4000);
    ck_assert_int_eq(link_time_left(state, match_clock(match)), 6000);
    ck_assert_str_eq(play("start"), "no such move");
}
END_TEST

START_TEST(hints_beyond_the_allowance_mark_or_are_refused) {
    begin("hints=1");
    play("hint");
    ck_assert_uint_eq(match_status(match)->marks, 0);
    play("hint");
    ck_assert_uint_eq(match_status(match)->marks, MARK_HINTS);
    begin("mode=quick");
    play("hint");
    ck_assert_str_eq(play("hint"), "no hints left");
}
END_TEST

START_TEST(a_dead_end_with_no_shuffles_loses) {
    begin_board("border: closed\nc c\na b\nb a", "shuffles=0 turns=0");
    play("1a-1b");
    ck_assert_int_eq(match_status(match)->outcome, LOST);
}
END_TEST

START_TEST(the_campaign_runs_through_eleven_shifts) {
    static const char *const shifts[] = {
        "none",         "down",          "left",       "part-rows", "part-columns", "meet-rows",
        "meet-columns", "shear-columns", "shear-rows", "explode",   "implode"};
    begin("mode=campaign");
    App *app = scene_open();
    Millis time_bar = NEVER;
    for (int level = 0; level < COUNT_OF(shifts); level++) {
        Error error = {0};
        Buffer opening = {0};
        ck_assert(setup_write_opening(match_setup(match), level + 1, &app->store->catalogue.library,
                                      &opening, &error));
        ck_assert(level == 0 || play(buffer_text(&opening))[0] == '\0');
        buffer_free(&opening);
        ck_assert_str_eq(shift_name(state->rules.shift), shifts[level]);
        ck_assert_int_eq(state->tiles_left, 144);
        ck_assert_int_eq(state->hints, 5 + level);
        ck_assert_int_eq(state->shuffles, 5 + level);
        ck_assert_int_lt(state->time_bar, time_bar);
        time_bar = state->time_bar;
        clear_board();
    }
    ck_assert_int_eq(match_status(match)->outcome, WON);
}
END_TEST

START_TEST(a_restart_has_the_same_board_and_a_new_clock) {
    begin("size=6x4");
    Board dealt = state->board;
    match_advance(match, 5000);
    clear_board();
    Match *again = match_restart(match);
    ck_assert_mem_eq(((const LinkState *)match_state(again))->board.cells, dealt.cells,
                     24 * sizeof(Tile));
    ck_assert_int_eq(match_clock(again), 0);
    ck_assert_uint_eq(match_status(again)->marks, MARK_RESTART);
    match_free(again);
}
END_TEST

TEST_MAIN("link rules", a_shuffle_starts_the_clock,
          quick_links_build_a_combo_and_a_clear_earns_a_bonus,
          a_refused_move_says_why_and_changes_nothing,
          undo_and_redo_keep_the_clock_and_mark_the_game,
          the_time_bar_starts_with_the_first_pick_and_ends_the_game,
          hints_beyond_the_allowance_mark_or_are_refused, a_dead_end_with_no_shuffles_loses,
          the_campaign_runs_through_eleven_shifts, a_restart_has_the_same_board_and_a_new_clock)

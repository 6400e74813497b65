#include <string.h>

#include "support/scene.h"
#include "wend/engine/record.h"
#include "wend/link/notation.h"
#include "wend/link/rules.h"
#include "wend/link/solve.h"
#include "wend/snake/rules.h"

#define HEADER "wend: 1\ngame: link\nseed: 1\nresult: won\nscore: 62\nlevel: 1\nclock: 300\n---\n"
#define MOVES "0 board 1:0 1:0 2:0 2:0\n100 1a-1b\n200 1c-1d\n"
#define GOOD_RECORD                                                                                \
    "wend: 1\ngame: link\nseed: 1\nresult: won\nscore: 60\nlevel: 1\nclock: 300\n---\n" MOVES      \
    "end\n"

#define LOG "wend: 2\ngame: link\nseed: 1\n---\n" MOVES

static Match *loaded;

/* The error, or "". On success the match is left in `loaded`. */
static const char *load(Span text) {
    static Error error;
    Record record;
    match_free(loaded);
    loaded = record_open(&GAMES, "f", text, &record, &error) == RECORD_GOOD
                 ? record_load(&record, &error)
                 : NULL;
    return loaded != NULL ? "" : error.text;
}

START_TEST(an_inconsistent_record_is_refused_with_its_line) {
    static const char *const cases[][2] = {
        {GOOD_RECORD, ""},
        {"", "f:1: this is not a Wend record"},
        {"wend: 3\nanything", "f:1: written by a newer version of Wend (format 3)"},
        {LOG, ""},
        {LOG "end\n", "f:8: the header has no 'result' line"},
        {LOG "x\n0 hint\n", "f:8: expected a wait within the game's clock, then a move"},
        {"wend: 2\ngame: link\nseed: 1\ndaily: ../..\n", "f:4: daily cannot be '../..'"},
        {"wend: 2\ngame: link\nseed: 1\n---\n0 board 1:0 1:0\n5 2: 1a-1b\n",
         "f:6: move '1a-1b' is refused: there is no such seat"},
        {"wend: 1\ngame: chess\n", "f:2: the record names no game of Wend's"},
        {"wend: 1\ngame: link\n---\n", "f:3: the header has no 'seed' line"},
        {HEADER MOVES "end\n", "f:12: the header's 'score' line does not agree with the moves"},
        {HEADER MOVES "0 1a-1b\nend\n", "f:12: move '1a-1b' is refused: the game is over"},
        {HEADER "0 board 1:0 2:0 1:0 2:0\n9 1a-1b\nend\n",
         "f:10: move '1a-1b' is refused: different tiles"},
        {HEADER "0 board 1:0 2:0\nend\n",
         "f:9: move 'board 1:0 2:0' is refused: a level must open with a whole board"},
        {HEADER "0 board 1:0 1:0\n301 1a-1b\nend\n",
         "f:10: expected a wait within the game's clock, then a move"},
        {GOOD_RECORD "more\n", "f:13: text follows the end of the record"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert_str_eq(load(span_of(cases[i][0])), cases[i][1]);
    }
}
END_TEST

START_TEST(a_record_cut_anywhere_is_refused) {
    for (size_t length = 0; length < strlen(GOOD_RECORD) - 1; length++) {
        ck_assert_msg(load((Span){GOOD_RECORD, length})[0] != '\0', "cut at %zu", length);
    }
}
END_TEST

START_TEST(a_log_cut_anywhere_keeps_its_whole_lines) {
    const char *opened = strstr(LOG, "100 1a");
    for (size_t length = strlen(LOG) - strlen(opened); length <= strlen(LOG); length++) {
        char torn[sizeof LOG + 8] = ""; /* with the zeros that a power cut can leave */
        span_copy((Span){LOG, length}, torn, sizeof torn);
        ck_assert_str_eq(load((Span){torn, length + length % 2 * 8}), "");
        size_t missing = strlen(LOG) - length;
        int links = (missing == 0) + (missing <= strlen("200 1c-1d\n"));
        ck_assert_int_eq(((const LinkState *)match_state(loaded))->tiles_left, 4 - 2 * links);
    }
}
END_TEST

START_TEST(only_the_last_stamp_of_a_log_counts) {
    ck_assert_str_eq(load(span_of("wend: 2\ngame: link\nseed: 1\n---\n0 board 1:0 1:0 2:0 2:0\n"
                                  "900\n100 1a-1b\n700\n500\n= unfinished 10 1 600\n")),
                     "");
    ck_assert_int_eq(match_clock(loaded), 600);
}
END_TEST

START_TEST(a_restart_of_format_1_keeps_its_mark) {
    ck_assert_str_eq(load(span_of("wend: 1\ngame: link\nseed: 1\nassisted: restart\nresult: won\n"
                                  "score: 60\nlevel: 1\nclock: 300\n---\n" MOVES "end\n")),
                     "");
    ck_assert_uint_eq(match_status(loaded)->marks, MARK_RESTART);
}
END_TEST

static void assert_round_trip(const Match *match) {
    Buffer first = {0};
    Buffer second = {0};
    record_write_sealed(match, "2027-01-01", &first);
    ck_assert_str_eq(load(buffer_span(&first)), "");
    record_write_sealed(loaded, "2027-01-01", &second);
    ck_assert(span_equal(buffer_span(&first), buffer_span(&second)));
    ck_assert_int_eq(match_status(loaded)->next_tick, match_status(match)->next_tick);
    ck_assert_int_eq(match_ticks(loaded), match_ticks(match));
    ck_assert_int_eq(match_can_undo(loaded), match_can_undo(match));
    buffer_free(&first);
    buffer_free(&second);
}

START_TEST(any_moment_of_a_snake_game_round_trips) {
    static const char *const setups[] = {"size=8x8 wrap=on speed=50 food=9", "mode=arcade",
                                         "mode=meadow size=6x6"};
    static const char *const moves[] = {"U", "D", "L", "R", "U", "D", "L", "R", "dash", "pilot"};
    Rng rng = rng_stream(5, 0);
    for (int game = 0; game < 30; game++) {
        Match *match = scene_match(&SNAKE_GAME, label("%s seed=%d", setups[game % 3], game).text);
        for (int i = 0; i < 40 && match_status(match)->outcome == UNFINISHED; i++) {
            match_play(match, 0, span_of(moves[rng_below(&rng, COUNT_OF(moves))]));
            match_advance(match, match_clock(match) + (Millis)rng_below(&rng, 4) * 25);
            assert_round_trip(match);
        }
    }
}
END_TEST

START_TEST(any_moment_of_a_link_game_round_trips) {
    Rng rng = rng_stream(6, 0);
    for (int game = 0; game < SHIFT_COUNT; game++) {
        Match *match =
            scene_match(&LINK_GAME, label("size=6x4 shift=%s time=%s", shift_name((Shift)game),
                                          game % 3 == 0 ? "20" : "off")
                                        .text);
        const LinkState *state = match_state(match);
        while (match_status(match)->outcome == UNFINISHED) {
            Buffer shuffle = {0};
            Pair pair = {0};
            LINK_GAME.write_move(state, 0, span_of("shuffle"), &shuffle);
            find_any_move(&state->board, &state->rules, &pair);
            Notation name = pair_name(pair);
            const char *const moves[] = {
                name.text, name.text, name.text, "undo", "redo", "hint", buffer_text(&shuffle)};
            match_play(match, 0, span_of(moves[rng_below(&rng, COUNT_OF(moves))]));
            match_advance(match, match_clock(match) + rng_below(&rng, 2000));
            buffer_free(&shuffle);
            assert_round_trip(match);
        }
    }
}
END_TEST

TEST_MAIN("records", a_log_cut_anywhere_keeps_its_whole_lines, only_the_last_stamp_of_a_log_counts,
          a_restart_of_format_1_keeps_its_mark, an_inconsistent_record_is_refused_with_its_line,
          a_record_cut_anywhere_is_refused, any_moment_of_a_snake_game_round_trips,
          any_moment_of_a_link_game_round_trips)

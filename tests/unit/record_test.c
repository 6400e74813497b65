#include <string.h>

#include "support/scene.h"
#include "wend/link/notation.h"
#include "wend/link/rules.h"
#include "wend/link/solve.h"
#include "wend/snake/rules.h"

#define HEADER "wend: 1\ngame: link\nseed: 1\nresult: won\nscore: 62\nlevel: 1\nclock: 300\n---\n"
#define MOVES "0 board 1:0 1:0 2:0 2:0\n100 1a-1b\n200 1c-1d\n"
#define GOOD_RECORD                                                                                \
    "wend: 1\ngame: link\nseed: 1\nresult: won\nscore: 60\nlevel: 1\nclock: 300\n---\n" MOVES      \
    "end\n"

/* The error, or "". On success the match is left in `loaded`, if there is one. */
static const char *load(Span text, Match *loaded) {
    static Error error;
    Record record;
    Match match;
    if (record_open(GAMES, "f", text, &record, &error) != RECORD_GOOD ||
        !record_load(&record, &match, &error)) {
        return error.text;
    }
    if (loaded != NULL) {
        *loaded = match;
    } else {
        match_free(&match);
    }
    return "";
}

START_TEST(an_inconsistent_record_is_refused_with_its_line) {
    static const char *const cases[][2] = {
        {GOOD_RECORD, ""},
        {"", "f:1: this is not a Wend record"},
        {"wend: 2\nanything", "f:1: written by a newer version of Wend (format 2)"},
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
        ck_assert_str_eq(load(span_of(cases[i][0]), NULL), cases[i][1]);
    }
}
END_TEST

START_TEST(a_record_cut_anywhere_is_refused) {
    for (size_t length = 0; length < strlen(GOOD_RECORD) - 1; length++) {
        ck_assert_msg(load((Span){GOOD_RECORD, length}, NULL)[0] != '\0', "cut at %zu", length);
    }
}
END_TEST

static void assert_round_trip(const Match *match) {
    Buffer first = {0};
    Buffer second = {0};
    Match loaded = {0};
    record_write(match, "2027-01-01", &first);
    ck_assert_str_eq(load(buffer_span(&first), &loaded), "");
    record_write(&loaded, "2027-01-01", &second);
    ck_assert(span_equal(buffer_span(&first), buffer_span(&second)));
    ck_assert_int_eq(loaded.status.next_tick, match->status.next_tick);
    ck_assert_int_eq(loaded.ticks, match->ticks);
    ck_assert_int_eq(loaded.undo_count, match->undo_count);
    ck_assert_int_eq(loaded.history_count, match->history_count);
    match_free(&loaded);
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
        for (int i = 0; i < 40 && match->status.outcome == UNFINISHED; i++) {
            match_play(match, span_of(moves[rng_below(&rng, COUNT_OF(moves))]));
            match_advance(match, match->clock + (Millis)rng_below(&rng, 4) * 25);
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
        const LinkState *state = match->state;
        while (match->status.outcome == UNFINISHED) {
            Buffer shuffle = {0};
            Pair pair = {0};
            link_shuffle(state, 1, &shuffle);
            find_any_move(&state->board, &state->rules, &pair);
            Notation name = pair_name(pair);
            const char *const moves[] = {
                name.text, name.text, name.text, "undo", "redo", "hint", buffer_text(&shuffle)};
            match_play(match, span_of(moves[rng_below(&rng, COUNT_OF(moves))]));
            match_advance(match, match->clock + rng_below(&rng, 2000));
            buffer_free(&shuffle);
            assert_round_trip(match);
        }
    }
}
END_TEST

TEST_MAIN("records", an_inconsistent_record_is_refused_with_its_line,
          a_record_cut_anywhere_is_refused, any_moment_of_a_snake_game_round_trips,
          any_moment_of_a_link_game_round_trips)

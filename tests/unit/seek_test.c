/* Replays that are long enough to have checkpoints. */
#include "engine/match_state.h"
#include "support/long_matches.h"
#include "support/races.h"
#include "support/suite.h"
#include "wend/engine/retrace.h"
#include "wend/games.h"

enum { SAMPLES = 40 };

typedef struct {
    int events;
    Millis clock, next_event;
    uint64_t digest;
} Moment;

static uint64_t digest_of(const Match *match) {
    const Status *status = match_status(match);
    const int64_t facts[] = {
        status->score,         status->level,
        status->marks,         status->next_tick,
        status->scores[1],     status->computer_seats,
        match_ticks(match),    match_ticked_last(match),
        match_can_undo(match), match_occupant(match, 0)->by,
    };
    return span_hash((Span){(const char *)facts, sizeof facts}) ^ span_hash(match_moves(match));
}

static Moment moment_of(const Driver *replay) {
    const Match *match = driver_match(replay);
    return (Moment){match_events(match), match_clock(match), driver_next_event(replay),
                    digest_of(match)};
}

static void assert_at(const Driver *replay, Moment wanted) {
    Moment moment = moment_of(replay);
    ck_assert_int_eq(moment.events, wanted.events);
    ck_assert_int_eq(moment.clock, wanted.clock);
    ck_assert_int_eq(moment.next_event, wanted.next_event);
    ck_assert_uint_eq(moment.digest, wanted.digest);
}

/* Watches the whole match, and then jumps about among some of the moments that it saw. */
static void assert_jumps_agree_with_watching(Match *recorded) {
    ck_assert_int_ge(recorded->checkpoints.count, 3);
    Driver *replay =
        driver_new_replay(registry_entry(&GAMES, match_setup(recorded)->game), recorded);
    const Match *match = driver_match(replay);
    int stride = (match_events(recorded) - 2) / SAMPLES;
    Moment before[SAMPLES];
    Moment seen[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
        driver_skip(replay, i == 0 ? 0 : stride - 1);
        before[i] = moment_of(replay);
        driver_step(replay);
        seen[i] = moment_of(replay);
    }
    Rng rng = {1};
    for (int i = 0; i < SAMPLES; i++) {
        int sample = rng_below(&rng, SAMPLES);
        driver_seek(replay, seen[sample].clock);
        driver_skip(replay, seen[sample].events - match_events(match));
        assert_at(replay, seen[sample]);
        driver_skip(replay, -1);
        assert_at(replay, before[sample]);
        if (sample + 1 < SAMPLES) { /* what follows may undo its way back past the checkpoint */
            driver_skip(replay, stride + 1);
            assert_at(replay, seen[sample + 1]);
        }
    }
    driver_seek(replay, driver_end(replay) + 1);
    ck_assert_int_eq(match_events(match), match_events(recorded));
    ck_assert_uint_eq(digest_of(match), digest_of(recorded));
    driver_seek(replay, 0);
    driver_skip(replay, -1);
    assert_at(replay, before[0]);
    driver_free(replay);
}

START_TEST(jumps_in_snake_agree_with_watching) {
    assert_jumps_agree_with_watching(long_snake_match(300000, 16));
}
END_TEST

START_TEST(jumps_across_levels_undos_and_redos_agree_with_watching) {
    assert_jumps_agree_with_watching(long_link_match("18x8", 1500, 40));
}
END_TEST

START_TEST(jumps_in_a_round_agree_with_watching) {
    Driver *live = race_begin("hhhhhh", 1, "layout=none size=24x12 difficulty=easy");
    race_finish(live);
    assert_jumps_agree_with_watching(match_copy(driver_match(live)));
    driver_free(live);
}
END_TEST

START_TEST(checkpoints_thin_out_evenly) {
    Match *recorded = long_link_match("6x4", MATCH_PLAYS_MAX, 0);
    while (effort_so_far(recorded) < 15000000) {
        match_play(recorded, 0, span_of("mark undo restart hints"));
    }
    ck_assert_int_ge(recorded->checkpoints.count, CHECKPOINTS_MAX / 2);
    Match *match = match_new(match_setup(recorded));
    for (int events = match_events(recorded); events > 0; events -= 9973) {
        match_jump_near(match, recorded, NEVER, events);
        ck_assert_int_le(match_events(match), events);
        ck_assert_int_le(events - match_events(match), match_events(recorded) / 50);
    }
    match_free(match);
    match_free(recorded);
}
END_TEST

START_TEST(checkpoints_stay_small_however_much_is_undone) {
    Match *match = long_link_match("52x32", 800, 0);
    for (int i = 0; i < 100 * 800; i++) {
        ck_assert_ptr_null(match_play(match, 0, span_of(i / 800 % 2 == 0 ? "undo" : "redo")));
    }
    ck_assert_uint_le(match->checkpoints.bytes, CHECKPOINT_BYTES_MAX);
    assert_jumps_agree_with_watching(match);
}
END_TEST

TEST_MAIN("seek", jumps_in_snake_agree_with_watching,
          jumps_across_levels_undos_and_redos_agree_with_watching,
          jumps_in_a_round_agree_with_watching, checkpoints_thin_out_evenly,
          checkpoints_stay_small_however_much_is_undone)

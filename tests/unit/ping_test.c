/* A connection that is slow, stalled or losing answers, as the ping sees it. */
#include "support/suite.h"
#include "wend/driver/ping.h"

enum { START = 100000, QUESTIONS_MAX = 1000 };

/* A terminal at the end of a link that keeps the order of bytes. */
typedef struct {
    Ping ping;
    Millis now;
    Millis answers_at[QUESTIONS_MAX];
    int asked, answered;
} Wire;

/* Plays for a while, resuming at once after each stall. Returns how many there were. */
static int play(Wire *wire, Millis duration, Millis round_trip) {
    int stalls = 0;
    for (Millis end = wire->now + duration; wire->now < end; wire->now++) {
        for (; wire->answered < wire->asked && wire->answers_at[wire->answered] <= wire->now;
             wire->answered++) {
            ping_answered_at(&wire->ping, wire->now);
        }
        stalls += ping_is_stalled(&wire->ping, wire->now);
        ping_forget(&wire->ping, wire->now);
        ping_watch(&wire->ping, 0, wire->now);
        if (wire->ping.wanted) {
            wire->ping.wanted = false;
            wire->answers_at[wire->asked++] = wire->now + round_trip;
        }
    }
    return stalls;
}

START_TEST(a_slow_but_steady_link_never_stalls) {
    const Millis round_trips[] = {1, 300, 999, 1200, 2500, 3900};
    for (int i = 0; i < COUNT_OF(round_trips); i++) {
        Wire wire = {.now = START};
        ck_assert_int_eq(play(&wire, 60000, round_trips[i]), 0);
        ck_assert(wire.ping.answers);
        ck_assert_int_ge(wire.ping.heard_at, wire.now - 2 * round_trips[i] - 500);
    }
}
END_TEST

START_TEST(a_link_that_turns_slow_stalls_once_and_is_watched_closely_when_it_recovers) {
    Wire wire = {.now = START};
    ck_assert_int_eq(play(&wire, 5000, 20), 0);
    ck_assert_int_eq(play(&wire, 30000, 1200), 1);
    ck_assert_int_eq(play(&wire, 5000, 20), 0);
    ck_assert_int_eq(play(&wire, 1600, 60000), 1);
}
END_TEST

START_TEST(a_late_answer_does_not_confirm_a_later_question) {
    Wire wire = {.now = START};
    play(&wire, 1000, 20);
    ck_assert_int_eq(play(&wire, 1500, 60000), 1);
    ck_assert_int_eq(wire.ping.outstanding, 2);
    Millis resumed_at = wire.ping.asked_at;
    ping_answered_at(&wire.ping, wire.now);
    ck_assert(!ping_confirms(&wire.ping, resumed_at));
    ping_answered_at(&wire.ping, wire.now);
    ck_assert(ping_confirms(&wire.ping, resumed_at));
    ck_assert_int_eq(wire.ping.heard_at, resumed_at);
}
END_TEST

START_TEST(a_lost_answer_stalls_once) {
    Wire wire = {.now = START};
    play(&wire, 1010, 20);
    ck_assert_int_eq(wire.ping.outstanding, 1);
    wire.answered++;
    ck_assert_int_eq(play(&wire, 30000, 20), 1);
    ck_assert(ping_confirms(&wire.ping, wire.now - 1100));
}
END_TEST

START_TEST(danger_is_asked_about_at_once_and_only_once) {
    Wire wire = {.now = START};
    play(&wire, 2000, 1200);
    ck_assert_int_eq(wire.ping.outstanding, 1);
    Millis danger_at = wire.now;
    ck_assert_int_gt(ping_watch(&wire.ping, danger_at, wire.now), wire.now);
    ck_assert(wire.ping.wanted);
    wire.ping.wanted = false;
    ping_watch(&wire.ping, danger_at, wire.now + 10);
    ck_assert(!wire.ping.wanted);
    ck_assert_int_eq(wire.ping.outstanding, 2);
}
END_TEST

START_TEST(an_answer_to_nothing_is_ignored_and_an_unsent_question_is_not_owed) {
    Ping ping = {0};
    ping_answered_at(&ping, START);
    ck_assert(!ping.answers);
    ping_watch(&ping, 0, START);
    ping_withdraw(&ping);
    ck_assert(!ping.wanted && !ping.waiting && ping.outstanding == 0);
}
END_TEST

/* One whose free round trip is `trip`, and that has just sent a large frame at START. */
static Ping loaded_ping(Millis trip) {
    Ping ping = {0};
    ping_follow_load(&ping, START - trip - 1);
    ping.wanted = false;
    ping_answered_at(&ping, START - 1);
    ping_follow_load(&ping, START);
    ck_assert(ping.wanted);
    ping.wanted = false;
    return ping;
}

START_TEST(frames_wait_behind_a_large_one_only_on_a_narrow_line) {
    Ping ping = loaded_ping(300);
    ck_assert_int_eq(ping_busy_until(&ping, START + 320), 0);

    ping = loaded_ping(10);
    ck_assert_int_gt(ping_busy_until(&ping, START + 200), START + 200);
    ck_assert_int_lt(ping_busy_until(&ping, START + 5000), START + 5000); /* it was lost */
    ping_answered_at(&ping, START + 250);
    ck_assert_int_eq(ping_busy_until(&ping, START + 250), 0);
    ping_follow_load(&ping, START + 260);
    ck_assert_int_gt(ping_busy_until(&ping, START + 261), START + 261); /* it has learnt */
}
END_TEST

START_TEST(a_terminal_that_never_answers_is_asked_once_and_gets_every_frame) {
    Ping ping = {0};
    for (Millis now = START; now < START + 1000; now += 100) {
        ck_assert_int_eq(ping_busy_until(&ping, now), 0);
        ping_follow_load(&ping, now);
        ping.wanted = false;
    }
    ck_assert_int_eq(ping.outstanding, 1);
}
END_TEST

TEST_MAIN("ping", frames_wait_behind_a_large_one_only_on_a_narrow_line,
          a_terminal_that_never_answers_is_asked_once_and_gets_every_frame,
          a_slow_but_steady_link_never_stalls,
          a_link_that_turns_slow_stalls_once_and_is_watched_closely_when_it_recovers,
          a_late_answer_does_not_confirm_a_later_question, a_lost_answer_stalls_once,
          danger_is_asked_about_at_once_and_only_once,
          an_answer_to_nothing_is_ignored_and_an_unsent_question_is_not_owed)

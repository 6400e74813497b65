#include "pty/rounds.h"

#include "pty/dealer.h"
#include "wend/draw/text.h"

#define RACE "--mode race --seed 4 --no-items --layout none --size 4x2"

const char *const SHORT_ROUNDS[SHORT_ROUND_COUNT] = {
    "snake --mode arena --time 5", "snake --mode duel --speed 300", ("link " RACE)};

bool round_has_begun(Pty *pty, const void *unused) {
    (void)unused;
    return pty_has_sent(pty, "Get ready") && !pty_shows(pty, "Get ready");
}

void play_short_round(Pty *pty, int round) {
    Buffer solution = {0};
    if (strstr(SHORT_ROUNDS[round], RACE) != NULL) {
        dealer_solve(RACE, &solution);
    }
    Span moves = buffer_span(&solution);
    for (Span first, second; dealer_next(&moves, &first, &second);) {
        pty_send(pty, label("%.*s%.*s", SPAN_BRIEF(first), SPAN_BRIEF(second)).text);
    }
    buffer_free(&solution);
}

bool round_has_result(Pty *pty, const void *unused) {
    (void)unused;
    return pty_shows(pty, "Wins");
}

void expect_result(Pty *pty) {
    expect_that(pty, pty_wait_until(pty, round_has_result, NULL));
}

#include "pty/rounds.h"

#include "pty/dealer.h"
#include "wend/draw/text.h"

#define RACE "--mode race --seed 4 --no-items --layout none --size 4x2"

const char *const SHORT_ROUNDS[SHORT_ROUND_COUNT] = {"snake --mode arena --time 5",
                                                     "snake --mode duel --speed 300", "link " RACE};

void expect_round(Pty *pty) {
    expect_that(pty, pty_wait_until(pty, pty_has_sent, "Get ready"));
    expect_gone(pty, "Get ready");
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

void expect_result(Pty *pty) {
    expect_text(pty, "Wins");
}

/* One computer player against others of another skill, over many rounds with no screen. */
#ifndef WEND_DRIVER_CONTEST_H
#define WEND_DRIVER_CONTEST_H

#include "wend/driver/driver.h"

/* Set the first five, and zero the rest. */
typedef struct {
    const GameEntry *entry;
    const Setup *setup;
    Skill skill, against;
    bool frugal;

    int rounds, won, drawn; /* it came first alone, or with others */
    double shares, squares; /* sums, over the rounds, of the share of rivals that it beat */
} Contest;

/* Plays the next round, with the next seed and level and from the next seat, and counts it. Returns
 * its driver for the caller to free, or NULL. */
Driver *contest_play(Contest *contest, Library *library, Error *error);

/* The mean share of rivals beaten, a tie counting half, so that equal players score 0.5; and the
 * standard error of that mean. Both need a round played. */
double contest_score(const Contest *contest);
double contest_error(const Contest *contest);

#endif

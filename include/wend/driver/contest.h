/* One player, the computer or a bot, against others of another kind, over many rounds with no
 * screen. */
#ifndef WEND_DRIVER_CONTEST_H
#define WEND_DRIVER_CONTEST_H

#include "wend/driver/bot.h"
#include "wend/driver/driver.h"

/* Set the first seven, and zero the rest. */
typedef struct {
    const GameEntry *entry;
    const Setup *setup;
    Skill skill, against;
    bool frugal;
    Bot *bot, *against_bot; /* each plays in place of its skill, unless it is NULL */

    int rounds, won, drawn; /* it came first alone, or with others */
    double shares, squares; /* sums, over the rounds, of the share of rivals that it beat */
} Contest;

/* Plays the next round, with the next seed and level and from the next seat, and counts it. Returns
 * its driver for the caller to free, or NULL. A bot that forfeits it is left in that state. */
Driver *contest_play(Contest *contest, Library *library, Error *error);

/* The mean share of rivals beaten, a tie counting half, so that equal players score 0.5; and the
 * standard error of that mean. Both need a round played. */
double contest_score(const Contest *contest);
double contest_error(const Contest *contest);

#endif

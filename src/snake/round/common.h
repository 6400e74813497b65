/* The part of the rules that the arena and the duel have in common. */
#ifndef WEND_SNAKE_ROUND_COMMON_H
#define WEND_SNAKE_ROUND_COMMON_H

#include "wend/snake/round.h"

enum {
    POISE_TIME = 1000,    /* for a player to find their snake and point it */
    LATE_TURN_TIME = 200, /* a slow link's 150 ms, and a little for the player */
};

/* Three of a Game's rules. The opening leaves the pit without snakes or food. */
void snake_round_start(void *opaque, const Options *options, uint64_t seed, int seats);
const char *snake_round_open(SnakeRound *state, const Options *options, Span opening, Millis now);
Status snake_round_status(const void *opaque);

/* Makes any move that steers. Returns NULL, or why it was refused. */
const char *contender_steer(SnakeRound *state, Seat seat, Span move);

/* Takes in a step that a snake has made and survived. */
void contender_stepped(SnakeRound *state, Seat seat, SnakeEvent event, Millis now);

/* Takes a snake off the field for good, or until the caller says otherwise. */
void contender_put_out(SnakeRound *state, Seat seat, SnakeEvent event, Millis now);

void contender_imperil(Contender *contender, Millis now);

bool contender_has_resigned(const Contender *contender);

#endif

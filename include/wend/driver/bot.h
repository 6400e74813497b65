/* A player's own program, which answers each position with a move. One that is slow, silent or
 * dead, or that talks nonsense, forfeits: it is killed, and the next question starts it afresh. */
#ifndef WEND_DRIVER_BOT_H
#define WEND_DRIVER_BOT_H

#include "wend/engine/computer.h"
#include "wend/engine/match.h"
#include "wend/store/program.h"

enum { BOT_FIRST_ANSWER_TIME = 3000, BOT_ANSWER_TIME = 1000 };

typedef enum { BOT_IDLE, BOT_THINKING, BOT_ANSWERED, BOT_FORFEITED } BotState;

/* Set the first two and the language of `fault`, and zero the rest. */
typedef struct {
    const char *command;
    const Dialect *dialect;

    BotState state;
    int date;          /* of the last question */
    Decision decision; /* its answer */
    Error fault;       /* why it forfeited */

    Program program;
    bool is_warm; /* it has answered since it was started */
    Millis waited, heard_at;
} Bot;

/* For a bot that is not thinking, and a seat that has something to decide. */
void bot_ask(Bot *bot, const Match *match, Seat seat, Millis now);

/* Takes in what the program has said, with a wait of `patience` at most, and keeps it running. */
void bot_listen(Bot *bot, Millis now, Millis patience);

/* `reason` is a text to translate, and takes the number. */
void bot_forfeit(Bot *bot, const char *reason, int number);

void bot_close(Bot *bot);

#endif

/* What Wend asks the terminal: whether it is still there (see ping.h), and how wide it draws a
 * box character. Nothing waits for an answer until it is time to leave. */
#ifndef WEND_TERM_QUESTIONS_H
#define WEND_TERM_QUESTIONS_H

#include "term/sequence.h"
#include "wend/driver/ping.h"

typedef struct {
    Ping *ping;
    bool width_asked, width_answered;
    Millis width_asked_at;
    bool lines_are_wide; /* the answer: they take two columns */
} Questions;

/* Asks if the ping wants to. */
void questions_ask_status(Questions *questions);

/* This spoils the top row: call it before a whole frame. */
void questions_ask_width(Questions *questions, Millis now);

/* Takes note of the event if it is an answer. */
void questions_hear(Questions *questions, Event event, Millis now);

/* Waits a few seconds at most for the answers that are on their way, which would otherwise be
 * typed into the shell. Keys that come meanwhile are dropped. */
void questions_settle(Questions *questions);

#endif

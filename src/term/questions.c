#include "term/questions.h"

#include <poll.h>
#include <unistd.h>

#include "term/display.h"
#include "term/keyboard.h"
#include "wend/store/clock.h"

enum {
    FIRST_ANSWER_WAIT = 1500, /* from the question, since this terminal may never answer */
    LATE_ANSWER_WAIT = 3000,  /* beyond the usual round trip */
};

void questions_ask_status(Questions *questions) {
    if (questions->ping->wanted) {
        questions->ping->wanted = false;
        if (!display_send("\033[5n")) {
            questions->ping->outstanding = 0;
        }
    }
}

void questions_ask_width(Questions *questions, Millis now) {
    questions->width_asked = true;
    questions->width_asked_at = now;
    /* Draws one in the corner, asks where the cursor is, and rubs it out. */
    questions->width_answered = !display_send("\033[H─\033[6n\r\033[K");
}

static bool awaits_width(const Questions *questions) {
    return questions->width_asked && !questions->width_answered;
}

void questions_hear(Questions *questions, Event event, Millis now) {
    if (event.kind == EVENT_STATUS) {
        ping_answered_at(questions->ping, now);
    } else if (event.kind == EVENT_POSITION && awaits_width(questions)) {
        questions->width_answered = true;
        questions->lines_are_wide = event.at.x == 2;
        ping_note_trip(questions->ping, now - questions->width_asked_at);
    }
}

/* Until when an answer is worth waiting for, having begun at `began`; 0 if none is owed. */
static Millis patience(const Questions *questions, Millis began) {
    const Ping *ping = questions->ping;
    Millis until = awaits_width(questions) ? questions->width_asked_at + FIRST_ANSWER_WAIT : 0;
    if (ping->outstanding > 0) {
        until = latest(until, ping->answers ? began + ping->round_trip + LATE_ANSWER_WAIT
                                            : ping->asked_at + FIRST_ANSWER_WAIT);
    }
    return until;
}

void questions_settle(Questions *questions) {
    ping_withdraw(questions->ping);
    Millis began = clock_millis();
    for (Millis now = began; now < patience(questions, began) && !keyboard_hung_up();
         now = clock_millis()) {
        Event event = keyboard_read(now);
        questions_hear(questions, event, now);
        if (event.kind == EVENT_PENDING) {
            poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1,
                 (int)(patience(questions, began) - now));
        }
    }
}

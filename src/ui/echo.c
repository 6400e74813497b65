#include "wend/ui/echo.h"

enum { ASK_EVERY = 500, STALLED_AFTER = 1000 };

Millis echo_watch(Echo *echo, Millis since, Millis now) {
    if (!echo->waiting && (now >= echo->asked_at + ASK_EVERY || !echo_confirms(echo, since))) {
        echo->wanted = true;
        echo->waiting = true;
        echo->asked_at = now;
    }
    /* The next question can wait for the next frame, and share its write. */
    return echo->answers && echo->waiting ? echo->asked_at + STALLED_AFTER : NEVER;
}

void echo_forget(Echo *echo, Millis now) {
    echo->waiting &= !echo_is_stalled(echo, now);
}

void echo_answered(Echo *echo) {
    echo->answers |= echo->waiting;
    echo->waiting = false;
    echo->heard_at = echo->asked_at;
}

bool echo_confirms(const Echo *echo, Millis since) {
    return !echo->answers || echo->heard_at >= since;
}

bool echo_is_stalled(const Echo *echo, Millis now) {
    return echo->answers && echo->waiting && now >= echo->asked_at + STALLED_AFTER;
}

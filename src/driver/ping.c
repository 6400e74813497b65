#include "wend/driver/ping.h"

enum { ASK_EVERY = 500, STALLED_AFTER = 1000 };

Millis ping_watch(Ping *ping, Millis since, Millis now) {
    if (!ping->waiting && (now >= ping->asked_at + ASK_EVERY || !ping_confirms(ping, since))) {
        ping->wanted = true;
        ping->waiting = true;
        ping->asked_at = now;
    }
    /* The next question can wait for the next frame, and share its write. */
    return ping->answers && ping->waiting ? ping->asked_at + STALLED_AFTER : NEVER;
}

void ping_forget(Ping *ping, Millis now) {
    ping->waiting &= !ping_is_stalled(ping, now);
}

void ping_answered(Ping *ping) {
    ping->answers |= ping->waiting;
    ping->waiting = false;
    ping->heard_at = ping->asked_at;
}

bool ping_confirms(const Ping *ping, Millis since) {
    return !ping->answers || ping->heard_at >= since;
}

bool ping_is_stalled(const Ping *ping, Millis now) {
    return ping->answers && ping->waiting && now >= ping->asked_at + STALLED_AFTER;
}

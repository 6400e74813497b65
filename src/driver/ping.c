#include "wend/driver/ping.h"

#include <string.h>

enum {
    ASK_EVERY = 500,
    STALLED_AFTER = 1000,
    SEND_AFTER = 4,        /* a wake-up of its own, so that a step stays one write */
    ROUND_TRIP_MAX = 3000, /* an answer that took longer was held up by a stall */
    LOST_AFTER = 60000,
    QUEUE_MAX = 60, /* how much longer than the quickest a round trip may be on a free line */
};

static void drop_oldest(Ping *ping) {
    ping->outstanding--;
    memmove(ping->questions, ping->questions + 1, (size_t)ping->outstanding * sizeof(Millis));
}

static void ask(Ping *ping, Millis now) {
    if (ping->outstanding == PING_QUESTIONS_MAX) {
        drop_oldest(ping);
    }
    ping->questions[ping->outstanding++] = now;
    ping->asked_at = now;
    ping->wanted = true;
    if (!ping->waiting) {
        ping->waiting = true;
        ping->waiting_since = now;
    }
}

static Millis overdue_at(const Ping *ping) {
    return ping->answers && ping->waiting ? ping->waiting_since + ping->round_trip + STALLED_AFTER
                                          : NEVER;
}

Millis ping_watch(Ping *ping, Millis since, Millis now) {
    bool is_due = !ping->waiting && now >= ping->asked_at + ASK_EVERY;
    bool is_urgent = !ping_confirms(ping, since) && (!ping->waiting || ping->asked_at < since);
    if (!ping->wanted && (is_due || is_urgent)) {
        ask(ping, now);
    }
    /* The next question can wait for the wake-up of the next step. */
    return earliest(ping_send_at(ping, now), overdue_at(ping));
}

Millis ping_send_at(const Ping *ping, Millis now) {
    return ping->wanted ? now + SEND_AFTER : NEVER;
}

void ping_forget(Ping *ping, Millis now) {
    ping->waiting &= !ping_is_stalled(ping, now);
    while (ping->outstanding > 0 && now - ping->questions[0] > LOST_AFTER) {
        drop_oldest(ping);
    }
}

void ping_withdraw(Ping *ping) {
    if (ping->wanted) {
        ping->wanted = false;
        ping->outstanding = max_int(0, ping->outstanding - 1);
        ping->waiting &= ping->outstanding > 0;
    }
}

void ping_answered(Ping *ping) {
    if (ping->outstanding > 0) {
        ping->answers = true;
        ping->waiting = false;
        ping->heard_at = ping->questions[0];
        drop_oldest(ping);
        ping->wanted &= ping->outstanding > 0;
    }
}

void ping_answered_at(Ping *ping, Millis now) {
    if (ping->outstanding > 0) {
        ping->round_trip = earliest(now - ping->questions[0], ROUND_TRIP_MAX);
        ping_note_trip(ping, ping->round_trip);
    }
    ping_answered(ping);
}

void ping_note_trip(Ping *ping, Millis trip) {
    ping->quickest = earliest(ping->quickest > 0 ? ping->quickest : NEVER, latest(trip, 1));
}

void ping_follow_load(Ping *ping, Millis now) {
    ping->loaded_at = now;
    if (ping->answers || ping->outstanding == 0) {
        ping_withdraw(ping);
        ask(ping, now);
    }
}

Millis ping_busy_until(const Ping *ping, Millis now) {
    bool is_busy = ping->outstanding > 0 && !ping_confirms(ping, ping->loaded_at) &&
                   latest(ping->round_trip, now - ping->questions[0]) > ping->quickest + QUEUE_MAX;
    return is_busy ? ping->loaded_at + STALLED_AFTER : 0;
}

bool ping_confirms(const Ping *ping, Millis since) {
    return !ping->answers || ping->heard_at >= since;
}

bool ping_is_stalled(const Ping *ping, Millis now) {
    return now >= overdue_at(ping);
}

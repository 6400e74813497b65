#include "wend/driver/timekeeper.h"

#include "wend/store/clock.h"

enum {
    LATENESS_MADE_UP = 60, /* beyond this, lost time is dropped instead of rushed through */
    LATENESS_MAX = 1000,
    WORK_A_FRAME = 25,
    PERIL_NEAR = 100,
};

static Millis clock_of(const Timekeeper *keeper) {
    return match_clock(driver_match(keeper->driver));
}

void timekeeper_start(Timekeeper *keeper, Millis now) {
    keeper->expected_at = NEVER;
    keeper->peril_since = NEVER;
    keeper->heard_at = now;
    keeper->seen_clock = clock_of(keeper);
    pacer_reset(&keeper->pacer, now);
    ping_forget(keeper->ping, now);
}

static bool needs_player(const Timekeeper *keeper) {
    return driver_next_event(keeper->driver) != NEVER && !driver_is_unattended(keeper->driver);
}

bool timekeeper_check_stall(Timekeeper *keeper, Millis now) {
    bool is_silent = needs_player(keeper) && ping_is_stalled(keeper->ping, now);
    if (is_silent) {
        driver_put_back(keeper->driver, keeper->seen_clock);
    }
    return is_silent || (needs_player(keeper) && now - LATENESS_MAX > keeper->expected_at);
}

/* A losing tick waits until every key typed before it was due has had its say. */
static bool must_wait(Timekeeper *keeper, Millis target, Millis now) {
    const Status *status = match_status(driver_match(keeper->driver));
    bool in_peril =
        needs_player(keeper) && status->tick_loses && status->next_tick - target <= PERIL_NEAR;
    keeper->peril_since = in_peril ? earliest(keeper->peril_since, now) : NEVER;
    return in_peril && !ping_confirms(keeper->ping, keeper->peril_since);
}

static void advance(Timekeeper *keeper, Millis target, Millis now) {
    Driver *driver = keeper->driver;
    bool unattended = driver_is_unattended(driver);
    int64_t began = clock_nanos();
    while (driver_next_event(driver) <= target) {
        if (must_wait(keeper, target, now)) {
            target = driver_next_event(driver) - 1;
            break;
        }
        driver_step(driver);
        keeper->stepped_at = now;
        bool is_handed_back = unattended && !driver_is_unattended(driver);
        if (is_handed_back ||
            (unattended && clock_nanos() - began > (int64_t)WORK_A_FRAME * NANOS_A_MILLI)) {
            return;
        }
    }
    driver_advance(driver, target);
}

static void advance_within_share(Timekeeper *keeper, Millis target, Millis now) {
    if (keeper->share >= 100 || !driver_is_unattended(keeper->driver)) {
        keeper->rest_until = 0;
        advance(keeper, target, now);
    } else if (now >= keeper->rest_until) {
        int64_t began = clock_nanos();
        advance(keeper, target, now);
        keeper->rest_until = now + (clock_nanos() - began) * 100 / keeper->share / NANOS_A_MILLI;
    }
}

/* Returns when the ping next needs a look. */
static Millis watch_connection(Timekeeper *keeper, Millis now) {
    if (keeper->ping->heard_at > keeper->heard_at) {
        keeper->heard_at = keeper->ping->heard_at;
        keeper->seen_clock =
            latest(keeper->seen_clock, clock_of(keeper) - (now - keeper->heard_at));
    }
    return ping_watch(keeper->ping, keeper->peril_since != NEVER ? keeper->peril_since : 0, now);
}

Millis timekeeper_run(Timekeeper *keeper, Millis now) {
    if (now - LATENESS_MADE_UP > keeper->expected_at) {
        keeper->pacer.read_at += now - keeper->expected_at;
    }
    advance_within_share(keeper, clock_of(keeper) + pacer_take(&keeper->pacer, now), now);

    Millis event = earliest(driver_next_event(keeper->driver), driver_end(keeper->driver));
    Millis to_event = event - clock_of(keeper);
    bool waits = must_wait(keeper, clock_of(keeper), now) && to_event <= 1;
    keeper->expected_at = NEVER;
    if (event != NEVER && !waits) {
        keeper->expected_at = latest(pacer_next_frame(&keeper->pacer, to_event, keeper->stepped_at),
                                     keeper->rest_until);
    }
    return earliest(keeper->expected_at,
                    needs_player(keeper) ? watch_connection(keeper, now) : NEVER);
}

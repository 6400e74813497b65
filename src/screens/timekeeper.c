#include "screens/timekeeper.h"

#include "wend/store/clock.h"

enum {
    LATENESS_MADE_UP = 60, /* beyond this, lost time is dropped instead of rushed through */
    LATENESS_MAX = 1000,
    WORK_A_FRAME = 25,
};

void timekeeper_start(Timekeeper *keeper, Stage *stage) {
    keeper->expected_at = NEVER;
    keeper->peril_since = NEVER;
    pacer_reset(&stage->pacer, stage->app->now);
    if (!stage->paused) {
        ping_forget(&stage->app->ping, stage->app->now);
    }
}

static bool needs_player(const Stage *stage) {
    return stage->match->status.next_tick != NEVER && !stage->unattended;
}

bool timekeeper_stalled(const Timekeeper *keeper, const Stage *stage) {
    Millis now = stage->app->now;
    return needs_player(stage) &&
           (now - LATENESS_MAX > keeper->expected_at || ping_is_stalled(&stage->app->ping, now));
}

/* A losing tick waits until every key typed before the danger was on screen has had its say. */
static bool must_wait(Timekeeper *keeper, const Stage *stage) {
    bool in_peril = stage->match->status.tick_loses && needs_player(stage);
    keeper->peril_since = in_peril ? earliest(keeper->peril_since, stage->app->now) : NEVER;
    return in_peril && !ping_confirms(&stage->app->ping, keeper->peril_since);
}

/* A tick at a time, since a pilot must choose between any two. */
static void advance(Timekeeper *keeper, Stage *stage, Millis target) {
    Match *match = stage->match;
    int64_t began = clock_nanos();
    while (match->status.next_tick <= target) {
        if (must_wait(keeper, stage)) {
            target = match->status.next_tick - 1;
            break;
        }
        match_advance(match, match->status.next_tick);
        keeper->ticked_at = stage->app->now;
        stage->view->update(stage);
        if (stage->unattended && clock_nanos() - began > WORK_A_FRAME * INT64_C(1000000)) {
            target = match->clock;
        }
    }
    match_advance(match, target);
    const Hosting *hosting = stage->app->hosting;
    if (hosting != NULL && stage->unattended) {
        keeper->rest_until =
            stage->app->now + (clock_nanos() - began) * 100 / hosting->pilot_share / 1000000;
    }
}

Millis timekeeper_run(Timekeeper *keeper, Stage *stage) {
    Match *match = stage->match;
    Millis now = stage->app->now;
    if (now - LATENESS_MADE_UP > keeper->expected_at) {
        stage->pacer.read_at += now - keeper->expected_at;
    }
    Millis elapsed = pacer_take(&stage->pacer, now);
    if (now >= keeper->rest_until || !stage->unattended) {
        advance(keeper, stage, match->clock + elapsed);
    }
    Millis next = stage->view->update(stage);

    Millis to_tick = match->status.next_tick - match->clock;
    bool waits = must_wait(keeper, stage) && to_tick <= 1;
    keeper->expected_at = NEVER;
    if (match->status.next_tick != NEVER && !waits) {
        keeper->expected_at = latest(pacer_next_frame(&stage->pacer, to_tick, keeper->ticked_at),
                                     stage->unattended ? keeper->rest_until : 0);
    }
    if (needs_player(stage)) {
        next =
            earliest(next, ping_watch(&stage->app->ping,
                                      keeper->peril_since != NEVER ? keeper->peril_since : 0, now));
    }
    return earliest(next, keeper->expected_at);
}

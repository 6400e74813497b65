#include "wend/views/stage.h"

#include <assert.h>
#include <stdlib.h>

#include "wend/base/memory.h"

static void observe(void *context, const Change *change) {
    Stage *stage = context;
    if (stage->view->changed != NULL) {
        stage->view->changed(stage, change);
    }
}

void stage_open(Stage *stage, App *app, Driver *driver, StageUse use) {
    const Match *match = driver_match(driver);
    const View *view = registry_entry(app->store->games, match_setup(match)->game)->view;
    *stage = (Stage){.app = app,
                     .view = view,
                     .match = match,
                     .guest = NO_SEAT,
                     .use = use,
                     .is_seated = use == STAGE_STEERED,
                     .to_beat = -1,
                     .focus = {-1, -1},
                     .driver = driver};
    driver_observe(driver, observe, stage);
    stage_refresh_looks(stage);
}

static void close_view(Stage *stage) {
    if (stage->state != NULL && stage->view->close != NULL) {
        stage->view->close(stage);
    }
    free(stage->state);
    stage->state = NULL;
}

void stage_close(Stage *stage) {
    driver_observe(stage->driver, NULL, NULL);
    close_view(stage);
}

void stage_refresh_looks(Stage *stage) {
    close_view(stage);
    stage->state = allocate(1, stage->view->size);
    stage->looks =
        preferences_looks(stage->app->preferences, stage->app->store, match_setup(stage->match));
    const Options *settings =
        preferences_for(stage->app->preferences, match_setup(stage->match)->game);
    for (int i = 0; i < settings->table->count; i++) {
        if (settings->table->options[i].is_look && (stage->restyled >> (unsigned)i & 1U) != 0) {
            stage->looks.values[i] = settings->values[i];
        }
    }
    observe(stage, &(Change){.kind = CHANGE_JUMP});
}

/* A ghost's move waits for the frame of a tick that is near, since each frame costs bytes. */
static Millis follow_ghost(Stage *stage) {
    enum { NEAR = 200 };
    const Status *status = match_status(stage->match);
    Millis wait = ghost_follow(stage->ghost, stage->match);
    bool needs_frame = wait != NEVER && stage->pacer != NULL && status->clock_runs &&
                       status->next_tick > match_clock(stage->match) + NEAR;
    return needs_frame ? pacer_next_frame(stage->pacer, wait, stage->app->now) : NEVER;
}

Millis stage_update(Stage *stage) {
    Millis next = stage->view->update != NULL ? stage->view->update(stage) : NEVER;
    return stage->ghost != NULL ? earliest(next, follow_ghost(stage)) : next;
}

const char *stage_propose(Stage *stage, const char *move) {
    assert(stage->use == STAGE_STEERED);
    return driver_propose(stage->driver, stage->seat, move);
}

const char *stage_propose_for_guest(Stage *stage, const char *move) {
    assert(stage->use == STAGE_STEERED && stage->guest != NO_SEAT);
    return driver_propose(stage->driver, stage->guest, move);
}

Label occupant_title(const Occupant *occupant) {
    if (occupant->by == BY_COMPUTER) {
        return label(_("%s (computer)"), _(occupant->name));
    }
    if (occupant->by == BY_PROGRAM) {
        return label(_("%s (program)"), occupant->name);
    }
    return label(occupant->by == BY_ABSENT_PERSON ? _("%s (away)") : "%s", occupant->name);
}

Label stage_seat_name(const Stage *stage, Seat seat) {
    const Occupant *occupant = match_occupant(stage->match, seat);
    bool is_viewer = stage->is_seated && seat == stage->seat && stage->guest == NO_SEAT;
    return is_viewer && occupant->by == BY_PERSON ? label("%s", _("you"))
                                                  : occupant_title(occupant);
}

Label stage_seat_wins(const Stage *stage, Seat seat) {
    int wins = stage->wins[seat];
    return wins > 0 ? label(" %s%d", stage->app->ascii ? "*" : "★", wins) : (Label){""};
}

Label stage_ghost_name(const Stage *stage) {
    const char *name = ghost_name(stage->ghost);
    return name[0] != '\0' ? label(_("%s (ghost)"), name) : label("%s", _("The ghost"));
}

static Figure ghost_figure(const Stage *stage) {
    int lead = match_status(stage->match)->score - ghost_score(stage->ghost);
    if (lead == 0) {
        return (Figure){_("Ghost"), label("%s", _("tied")), ROLE_TEXT};
    }
    return (Figure){lead > 0 ? _("You lead by") : _("Ghost leads by"), label("%d", abs(lead)),
                    lead > 0 ? ROLE_GOOD : ROLE_WARNING};
}

int stage_score_figures(const Stage *stage, Figure figures[2]) {
    const Status *status = match_status(stage->match);
    int score = match_seats(stage->match) > 1 ? status->scores[stage->seat] : status->score;
    bool is_record = stage->to_beat >= 0 && score > stage->to_beat;
    figures[0] = (Figure){_("Score"), label("%d", score), is_record ? ROLE_GOOD : ROLE_STRONG};
    figures[1] = stage->ghost != NULL ? ghost_figure(stage)
                                      : (Figure){_("Best"), label("%d", stage->to_beat), ROLE_TEXT};
    return 1 + (stage->ghost != NULL || stage->to_beat >= 0);
}

const void *stage_mind(const Stage *stage) {
    return driver_mind(stage->driver, stage->seat);
}

void stage_say(Stage *stage, Role tone, Label message) {
    stage->tone = tone;
    stage->message = message;
}

bool stage_play(Stage *stage, const char *move) {
    const char *refusal = stage_propose(stage, move);
    if (refusal != NULL) {
        stage_say(stage, ROLE_BAD, label(_("Not now: %s"), _(refusal)));
        app_ring(stage->app);
    }
    return refusal == NULL;
}

Label stage_subtitle(const Stage *stage, const char *detail) {
    const Setup *setup = match_setup(stage->match);
    const Status *status = match_status(stage->match);
    Label subtitle = label("%s", _(path_name(setup->options.values[OPTION_MODE].text)));
    if (status->levels > setup->skipped + 1) {
        subtitle = label(_("level %d of %d"), status->level, status->levels);
    } else if (setup->skipped > 0 || setup->levels.count > 0) {
        subtitle = label(_("%s · level %d"), subtitle.text, status->level);
    }
    label_add(&subtitle, " · ", stage->aim.text);
    if (stage->round > 0) {
        subtitle = label(_("%s · round %d"), subtitle.text, stage->round);
    }
    if (setup->daily[0] != '\0') {
        subtitle = label("%s · %s", _("daily"), subtitle.text);
    }
    return detail[0] != '\0' ? label("%s · %s", subtitle.text, detail) : subtitle;
}

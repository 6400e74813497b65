#include "wend/views/view.h"

#include <stdlib.h>

#include "views/link/view.h"
#include "views/snake/view.h"
#include "wend/base/memory.h"

const View *view_of(const Game *game) {
    return game == LINK_VIEW.game ? &LINK_VIEW : &SNAKE_VIEW;
}

void stage_open(Stage *stage, App *app, Match *match, bool is_replay) {
    const View *view = view_of(match->setup.game);
    *stage = (Stage){.app = app,
                     .match = match,
                     .view = view,
                     .state = allocate(1, view->size),
                     .is_replay = is_replay,
                     .focus = {-1, -1}};
    pacer_reset(&stage->pacer, app->now);
    view->open(stage);
}

void stage_close(Stage *stage) {
    stage->view->close(stage);
    free(stage->state);
    stage->state = NULL;
}

void stage_say(Stage *stage, Role tone, Label message) {
    stage->tone = tone;
    stage->message = message;
}

void stage_say_refused(Stage *stage, const char *refusal) {
    stage_say(stage, ROLE_BAD, label(_("Not now: %s"), _(refusal)));
}

bool stage_play(Stage *stage, const char *move) {
    const char *refusal = match_play(stage->match, span_of(move));
    if (refusal != NULL) {
        stage_say_refused(stage, refusal);
        app_ring(stage->app);
    }
    return refusal == NULL;
}

Label stage_subtitle(const Stage *stage, const char *detail) {
    const Setup *setup = &stage->match->setup;
    const Status *status = &stage->match->status;
    Label subtitle = label("%s", _(path_name(setup->options.values[OPTION_MODE].text)));
    if (status->levels > 1) {
        subtitle = label(_("level %d of %d"), status->level, status->levels);
    }
    if (setup->daily[0] != '\0') {
        subtitle = label("%s · %s", _("daily"), subtitle.text);
    }
    return detail[0] != '\0' ? label("%s · %s", subtitle.text, detail) : subtitle;
}

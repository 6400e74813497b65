#include "views/link/solo.h"

#include <string.h>

#include "views/link/intro.h"
#include "views/link/shift_signs.h"
#include "wend/link/notation.h"

enum { REWIND_FRAME = 30 };

static void announce(Stage *stage) {
    const LinkState *state = link_state(stage);
    if (state->event == LINK_LINKED) {
        stage_say(stage, ROLE_TEXT,
                  label(_("Linked %s and %s: +%d"), cell_name(state->pair.from).text,
                        cell_name(state->pair.to).text, state->points + state->bonus));
        app_ring(stage->app);
    } else if (state->event == LINK_SHUFFLED) {
        stage_say(stage, ROLE_TEXT,
                  state->points < 0 ? label(_("Shuffled: %d"), state->points)
                                    : label("%s", _("Shuffled")));
    } else if (state->rules.shift != SHIFT_NONE && (state->level > 1 || state->began_at != NEVER)) {
        stage_say(stage, ROLE_ACCENT,
                  label(_("After each link, %s."), shift_words(state->rules.shift)));
    } else if (state->began_at == NEVER) {
        stage_say(stage, ROLE_TEXT, label("%s", _("The clock starts with your first pick")));
    } else {
        stage_say(stage, ROLE_TEXT, label("%s", _("Pick two twins that a route can join")));
    }
}

static void changed(Stage *stage, const Change *change) {
    LinkSolo *solo = stage->state;
    const LinkState *state = match_state(stage->match);
    const LinkState *before = change->kind == CHANGE_MOVE ? change->before : NULL;
    Label message = stage->message;
    if (change->kind == CHANGE_TICK || !link_follow(stage, state, before)) {
        return;
    }
    solo->offers_rewind = false;
    if (strcmp(message.text, stage->message.text) == 0) { /* a word on the tile set comes first */
        announce(stage);
    }
    if (before != NULL && state->event == LINK_LINKED) {
        board_take(&solo->guide, state->pair, state->rules.shift);
    } else {
        solo->guide = state->board;
    }
    if (solo->thought != NULL) {
        link_think_afresh(stage);
    }
    if (before != NULL && before->dead_end && link_is_timed(state)) {
        stage_say(stage, ROLE_WARNING,
                  label("%s", _("No moves were left, so the tiles were shuffled")));
    }
    if (state->dead_end && stage->use != STAGE_WATCHED && !link_is_timed(state)) {
        stage_say(stage, ROLE_WARNING,
                  label(_("No moves left: %s shuffles"), app_key(stage->app, ACTION_SHUFFLE).text));
    }
}

static Millis update(Stage *stage) {
    const LinkSolo *solo = stage->state;
    if (solo->rewinding && stage->use == STAGE_STEERED) {
        link_rewind_step(stage);
        return stage->app->now + REWIND_FRAME;
    }
    /* A hint waits for a link to be shown, and for the end of a pause. */
    Millis now = stage->app->now;
    bool may_think = stage->use == STAGE_STEERED &&
                     match_status(stage->match)->outcome == UNFINISHED &&
                     animation_next_frame(&solo->link.animation, now) == NEVER;
    if (may_think && solo->thought != NULL) {
        link_think(stage);
    }
    return earliest(link_next_frame(stage), may_think && solo->thought != NULL ? now + 1 : NEVER);
}

static void close_solo(Stage *stage) {
    search_free(((LinkSolo *)stage->state)->thought);
    link_close(stage);
}

static KeyHint counted_hint(const App *app, Action action, const char *meaning, int left) {
    return hint_for(app, action, left == UNCOUNTED ? meaning : label("%s %d", meaning, left).text);
}

static int keys(const Stage *stage, KeyHint hints[VIEW_KEYS_MAX]) {
    const App *app = stage->app;
    const LinkSolo *solo = stage->state;
    const LinkState *state = link_state(stage);
    int count = link_steering_keys(stage, hints);
    hints[count++] = solo->offers_rewind ? hint_for(app, ACTION_HINT, _("rewind"))
                                         : counted_hint(app, ACTION_HINT, _("hint"), state->hints);
    hints[count++] = counted_hint(app, ACTION_SHUFFLE, _("shuffle"), state->shuffles);
    if (!link_is_timed(state)) {
        hints[count++] = hint_for(app, ACTION_UNDO, _("undo"));
    }
    return count;
}

static const char *const RULES[] = {
    N_("Clear the board by picking twins that a route can join. A route runs through empty cells "
       "and round the edge, and in most modes it may turn only twice."),
    N_("Move and pick, click, or just type a cell's name, such as 3c. Links within four seconds "
       "of each other build a combo."),
    NULL,
};

const View LINK_VIEW = {
    .size = sizeof(LinkSolo),
    .rules = RULES,
    .actions =
        {
            {ACTION_CHOOSE, N_("pick a tile")},
            {ACTION_CANCEL, N_("drop the pick")},
            {ACTION_NEXT, N_("visit its twins")},
            {ACTION_HINT, N_("show a safe move")},
            {ACTION_SHUFFLE, N_("shuffle")},
            {ACTION_UNDO, N_("undo")},
            {ACTION_REDO, N_("redo")},
        },
    .intro = &LINK_INTRO,
    .prepare = link_prepare,
    .changed = changed,
    .close = close_solo,
    .size_needed = link_size_needed,
    .input = link_solo_input,
    .update = update,
    .draw = link_draw,
    .keys = keys,
};

#include "views/link/solo.h"
#include "wend/link/notation.h"

/* Keeps a solution as the guide for later searches. */
static void follow_solution(Stage *stage, const Solution *solution) {
    plan_from_solution(&((LinkSolo *)stage->state)->guide, link_state(stage)->rules.shift,
                       solution);
}

/* Ends the thinking with its verdict, and a move that keeps the board winnable or else any move. */
static Solvability advise(Stage *stage, Pair *move) {
    LinkSolo *solo = stage->state;
    Solution solution;
    Solvability verdict = search_finish(solo->thought, &solution);
    solo->thought = NULL;
    if (verdict == SOLVED) {
        follow_solution(stage, &solution);
        *move = solution.moves[0];
        return SOLVED;
    }
    return find_any_move(solo->link.board, &link_state(stage)->rules, move) ? verdict : IMPOSSIBLE;
}

static void offer_shuffle(Stage *stage) {
    stage_say(stage, ROLE_WARNING,
              label(_("This board can no longer be won: %s shuffles"),
                    app_key(stage->app, ACTION_SHUFFLE).text));
}

static void show_hint(Stage *stage) {
    LinkSolo *solo = stage->state;
    LinkView *view = &solo->link;
    Solvability verdict = advise(stage, &view->hint);
    Notation from = cell_name(verdict == IMPOSSIBLE ? view->cursor : view->hint.from);
    Notation to = cell_name(verdict == IMPOSSIBLE ? view->cursor : view->hint.to);
    view->has_hint = verdict != IMPOSSIBLE;
    if (view->has_hint && !solo->has_played_on) {
        view->has_pick = false;
        view->cursor = view->hint.from;
    }
    solo->offers_rewind = verdict == IMPOSSIBLE && match_can_undo(stage->match);
    link_settle(view);
    if (verdict == SOLVED) {
        stage_say(stage, ROLE_GOOD,
                  label(_("Hint: %s and %s keep the board winnable"), from.text, to.text));
    } else if (verdict == UNKNOWN) {
        stage_say(stage, ROLE_WARNING,
                  label(_("Hint: %s and %s link, but the search cannot tell if that wins"),
                        from.text, to.text));
    } else if (solo->offers_rewind) {
        stage_say(stage, ROLE_WARNING,
                  label(_("This board can no longer be won: %s rewinds to where it could"),
                        app_key(stage->app, ACTION_HINT).text));
    } else {
        offer_shuffle(stage);
    }
}

void link_think(Stage *stage) {
    if (search_think(((LinkSolo *)stage->state)->thought)) {
        show_hint(stage);
    }
}

void link_think_afresh(Stage *stage) {
    LinkSolo *solo = stage->state;
    const LinkState *state = link_state(stage);
    Budget budget = stage->app->hosting != NULL ? BUDGET_FRUGAL : BUDGET_THOROUGH;
    search_free(solo->thought);
    solo->thought = state->tiles_left > 0 ? search_new(&solo->guide, &state->rules, budget) : NULL;
}

static void give_hint(Stage *stage) {
    LinkSolo *solo = stage->state;
    solo->has_played_on = false;
    if (solo->offers_rewind) {
        solo->rewinding = true;
        return;
    }
    if (solo->thought != NULL) {
        show_hint(stage);
        return;
    }
    /* Asking again about the same position is free, and so is being told of a dead end. */
    if (solo->link.has_hint || link_state(stage)->dead_end || stage_play(stage, "hint")) {
        stage_say(stage, ROLE_TEXT,
                  label(_("Thinking of a hint… %s settles for any link"),
                        app_key(stage->app, ACTION_HINT).text));
        link_think_afresh(stage);
        link_think(stage);
    }
}

/* One search a frame keeps the screen alive, and shows the tiles coming back. */
void link_rewind_step(Stage *stage) {
    LinkSolo *solo = stage->state;
    Solution solution;
    solo->rewinding = stage_propose(stage, "undo") == NULL;
    if (!solo->rewinding) {
        offer_shuffle(stage);
    } else if (solve_board(&solo->guide, &link_state(stage)->rules, BUDGET_QUICK, &solution) ==
               SOLVED) {
        follow_solution(stage, &solution);
        solo->rewinding = false;
        stage_say(stage, ROLE_GOOD, label("%s", _("Rewound: the board can be won from here")));
    } else {
        stage_say(stage, ROLE_TEXT, label("%s", _("Rewinding…")));
    }
}

static void travel(Stage *stage, const char *move, const char *done) {
    if (stage_play(stage, move) && !link_state(stage)->dead_end) {
        stage_say(stage, ROLE_TEXT, label("%s", done));
    }
}

bool link_solo_input(Stage *stage, Input input) {
    LinkSolo *solo = stage->state;
    solo->rewinding = false;
    solo->has_played_on = true;
    if (link_steer(stage, input)) {
        return true;
    }
    switch (input.action) {
    case ACTION_UNDO:
        travel(stage, "undo", _("Undone"));
        break;
    case ACTION_REDO:
        travel(stage, "redo", _("Redone"));
        break;
    case ACTION_HINT:
        give_hint(stage);
        break;
    case ACTION_SHUFFLE:
        stage_play(stage, "shuffle");
        break;
    default:
        return false;
    }
    return true;
}

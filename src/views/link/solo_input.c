#include "views/link/solo.h"
#include "wend/link/notation.h"

static Search *begin_search(Stage *stage, Budget budget) {
    return search_new(&((LinkSolo *)stage->state)->guide, &link_state(stage)->rules, budget);
}

/* Ends a search with its verdict, and a move that keeps the board winnable or else any move. */
static Solvability advise(Stage *stage, Search *search, Pair *move) {
    LinkSolo *solo = stage->state;
    const LinkRules *rules = &link_state(stage)->rules;
    Solution solution;
    Solvability verdict = search_finish(search, &solution);
    if (verdict == SOLVED) {
        plan_from_solution(&solo->guide, rules->shift, &solution);
        *move = solution.moves[0];
    }
    return verdict == UNKNOWN && !find_any_move(solo->link.board, rules, move) ? IMPOSSIBLE
                                                                               : verdict;
}

static void offer_shuffle(Stage *stage) {
    stage_say(stage, ROLE_WARNING,
              label(_("This board can no longer be won: %s shuffles"),
                    app_key(stage->app, ACTION_SHUFFLE).text));
}

static void show_hint(Stage *stage, Search *search) {
    LinkSolo *solo = stage->state;
    LinkView *view = &solo->link;
    Solvability verdict = advise(stage, search, &view->hint);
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
    LinkSolo *solo = stage->state;
    if (search_think(solo->thought)) {
        show_hint(stage, solo->thought);
        solo->thought = NULL;
    } else {
        stage_say(stage, ROLE_TEXT, label("%s", _("Thinking of a hint…")));
    }
}

void link_think_afresh(Stage *stage) {
    LinkSolo *solo = stage->state;
    search_free(solo->thought);
    solo->thought = link_state(stage)->tiles_left > 0 ? begin_search(stage, BUDGET_THOROUGH) : NULL;
}

static void give_hint(Stage *stage) {
    LinkSolo *solo = stage->state;
    if (solo->offers_rewind) {
        solo->rewinding = true;
        return;
    }
    solo->has_played_on = false;
    /* Asking again about the same position is free, and so is being told of a dead end. */
    if (solo->thought == NULL &&
        (solo->link.has_hint || link_state(stage)->dead_end || stage_play(stage, "hint"))) {
        link_think_afresh(stage);
        link_think(stage);
    }
}

/* One search a frame keeps the screen alive, and shows the tiles coming back. */
void link_rewind_step(Stage *stage) {
    LinkSolo *solo = stage->state;
    Pair move;
    solo->rewinding = stage_propose(stage, "undo") == NULL;
    if (!solo->rewinding) {
        offer_shuffle(stage);
    } else if (advise(stage, begin_search(stage, BUDGET_HINT), &move) == SOLVED) {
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

#include "views/link/solo.h"
#include "wend/link/notation.h"
#include "wend/link/solve.h"

/* Judges the board, and finds a move that keeps it winnable or, failing that, any move. */
static Solvability advise(Stage *stage, Pair *move) {
    LinkSolo *solo = stage->state;
    const LinkRules *rules = &link_state(stage)->rules;
    if (!find_any_move(solo->link.board, rules, move)) {
        return IMPOSSIBLE;
    }
    Solution solution;
    Solvability verdict = solve_board(&solo->guide, rules, BUDGET_HINT, &solution);
    if (verdict == SOLVED) {
        plan_from_solution(&solo->guide, rules->shift, &solution);
        *move = solution.moves[0];
    }
    return verdict;
}

static void offer_shuffle(Stage *stage) {
    stage_say(stage, ROLE_WARNING,
              label(_("This board can no longer be won: %s shuffles"),
                    app_key(stage->app, ACTION_SHUFFLE).text));
}

static void give_hint(Stage *stage) {
    LinkSolo *solo = stage->state;
    LinkView *view = &solo->link;
    if (solo->offers_rewind) {
        solo->rewinding = true;
        return;
    }
    /* Asking again about the same position is free, and so is being told of a dead end. */
    if (!view->has_hint && !link_state(stage)->dead_end && !stage_play(stage, "hint")) {
        return;
    }
    Solvability verdict = advise(stage, &view->hint);
    Notation from = cell_name(verdict == IMPOSSIBLE ? view->cursor : view->hint.from);
    Notation to = cell_name(verdict == IMPOSSIBLE ? view->cursor : view->hint.to);
    view->has_hint = verdict != IMPOSSIBLE;
    if (view->has_hint) {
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

/* One search a frame keeps the screen alive, and shows the tiles coming back. */
void link_rewind_step(Stage *stage) {
    LinkSolo *solo = stage->state;
    Pair move;
    solo->rewinding = stage_propose(stage, "undo") == NULL;
    if (!solo->rewinding) {
        offer_shuffle(stage);
    } else if (advise(stage, &move) == SOLVED) {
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
    ((LinkSolo *)stage->state)->rewinding = false;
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

#include "views/link/view.h"
#include "wend/link/notation.h"

static void refuse_pair(Stage *stage, Pair pair, const char *refusal) {
    const LinkState *state = link_state(stage);
    LinkRoute route;
    Label reason = label("%s", _(refusal));
    if (route_find(&state->board, &state->rules, pair, &route) == ROUTE_TOO_MANY_TURNS) {
        reason = label(_("no route; it would take %d turns, and %d are allowed"), route.turns,
                       state->rules.turns);
    }
    stage_say(
        stage, ROLE_BAD,
        label(_("%s and %s: %s"), cell_name(pair.from).text, cell_name(pair.to).text, reason.text));
    app_ring(stage->app);
}

static void pick(Stage *stage, Point cell) {
    LinkView *view = stage->state;
    const LinkState *state = link_state(stage);
    view->cursor = cell;
    if (state->rules.shift != SHIFT_NONE) {
        /* What is picked is on the settled board, so that is what must be on show. */
        link_settle(view);
    }
    if (!is_tile(board_at(&state->board, cell))) {
        bool is_stone = board_at(&state->board, cell).face == STONE;
        stage_say(stage, ROLE_FAINT,
                  label(is_stone ? _("%s is a stone") : _("%s is empty"), cell_name(cell).text));
        return;
    }
    if (state->began_at == NEVER) {
        stage_play(stage, "start");
    }
    Pair pair = {view->pick, cell};
    bool completes_pair = view->has_pick && !point_equal(view->pick, cell);
    const char *refusal = completes_pair ? stage_propose(stage, pair_name(pair).text) : NULL;
    if (refusal != NULL) {
        refuse_pair(stage, pair, refusal);
    } else if (!completes_pair) {
        stage_say(stage, ROLE_TEXT, label(_("Picked %s"), cell_name(cell).text));
    }
    /* After a refusal the new tile is the pick. */
    view->pick = cell;
    view->has_pick = refusal != NULL || !completes_pair;
}

static void drop_pick(Stage *stage) {
    LinkView *view = stage->state;
    if (view->has_pick) {
        view->has_pick = false;
        stage_say(stage, ROLE_TEXT, label("%s", ""));
    }
}

static void toggle_pick(Stage *stage, Point cell) {
    LinkView *view = stage->state;
    if (view->has_pick && point_equal(view->pick, cell)) {
        view->cursor = cell;
        drop_pick(stage);
    } else {
        pick(stage, cell);
    }
}

/* Takes the keys of a cell's name. False if the key is none of them. */
static bool type_name(Stage *stage, Input input) {
    LinkView *view = stage->state;
    Size size = view->board->size;
    int row = view->typed_row;
    view->typed_row = 0;
    if (input.key >= '0' && input.key <= '9') {
        int digit = input.key - '0';
        view->typed_row = row * 10 + digit <= size.height ? row * 10 + digit : digit;
        return true;
    }
    int key = size.width <= 26 && input.key >= 'A' && input.key <= 'Z' ? input.key - 'A' + 'a'
                                                                       : input.key;
    Point cell;
    if (row == 0 || key < 'A' || key > 'z' ||
        !cell_parse(span_of(label("%d%c", row, key).text), &cell)) {
        return row > 0 && input.action == ACTION_CANCEL;
    }
    if (size_contains(size, cell)) {
        pick(stage, cell);
    } else {
        stage_say(stage, ROLE_BAD, label(_("There is no cell %s"), cell_name(cell).text));
    }
    return true;
}

static void visit_twin(Stage *stage, int direction) {
    LinkView *view = stage->state;
    const Board *board = view->board;
    Point origin = view->has_pick ? view->pick : view->cursor;
    if (view->is_fogged) {
        stage_say(stage, ROLE_WARNING, label("%s", _("The fog hides its twins")));
        return;
    }
    if (view->has_hint && point_equal(origin, view->hint.from) &&
        point_equal(view->cursor, origin)) {
        view->cursor = view->hint.to;
        return;
    }
    Tile wanted = board_at(board, origin);
    int index = board_index(board, view->cursor);
    for (int i = 0; i < board_area(board); i++) {
        index = wrap_int(index + direction, board_area(board));
        /* From an empty cell, any tile will do. */
        bool suits = is_tile(wanted) ? board->cells[index].face == wanted.face
                                     : is_tile(board->cells[index]);
        if (suits && index != board_index(board, origin)) {
            view->cursor = board_point(board, index);
            return;
        }
    }
}

/* Judges the board, and finds a move that keeps it winnable or, failing that, any move. */
static Solvability advise(Stage *stage, Pair *move) {
    LinkView *view = stage->state;
    const LinkRules *rules = &link_state(stage)->rules;
    if (!find_any_move(view->board, rules, move)) {
        return IMPOSSIBLE;
    }
    Solution solution;
    Solvability verdict = solve_board(&view->guide, rules, BUDGET_HINT, &solution);
    if (verdict == SOLVED) {
        plan_from_solution(&view->guide, rules->shift, &solution);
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
    LinkView *view = stage->state;
    if (view->offers_rewind) {
        view->rewinding = true;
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
    view->offers_rewind = verdict == IMPOSSIBLE && match_can_undo(stage->match);
    link_settle(view);
    if (verdict == SOLVED) {
        stage_say(stage, ROLE_GOOD,
                  label(_("Hint: %s and %s keep the board winnable"), from.text, to.text));
    } else if (verdict == UNKNOWN) {
        stage_say(stage, ROLE_WARNING,
                  label(_("Hint: %s and %s link, but the search cannot tell if that wins"),
                        from.text, to.text));
    } else if (view->offers_rewind) {
        stage_say(stage, ROLE_WARNING,
                  label(_("This board can no longer be won: %s rewinds to where it could"),
                        app_key(stage->app, ACTION_HINT).text));
    } else {
        offer_shuffle(stage);
    }
}

/* One search a frame keeps the screen alive, and shows the tiles coming back. */
void link_rewind_step(Stage *stage) {
    LinkView *view = stage->state;
    Pair move;
    view->rewinding = stage_propose(stage, "undo") == NULL;
    if (!view->rewinding) {
        offer_shuffle(stage);
    } else if (advise(stage, &move) == SOLVED) {
        view->rewinding = false;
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

bool link_steer(Stage *stage, Input input) {
    LinkView *view = stage->state;
    Point cell;
    if (type_name(stage, input)) {
        return true;
    }
    if (input.is_click && geometry_cell_at(&view->geometry, input.at, &cell)) {
        toggle_pick(stage, cell);
        return true;
    }
    if (action_is_move(input.action)) {
        cell = point_step(view->cursor, (Direction)input.action);
        view->cursor = (Point){wrap_int(cell.x, view->board->size.width),
                               wrap_int(cell.y, view->board->size.height)};
        return true;
    }
    switch (input.action) {
    case ACTION_CHOOSE:
        toggle_pick(stage, view->cursor);
        break;
    case ACTION_CANCEL:
        drop_pick(stage);
        break;
    case ACTION_NEXT:
        visit_twin(stage, 1);
        break;
    case ACTION_PREVIOUS:
        visit_twin(stage, -1);
        break;
    default:
        return false;
    }
    return true;
}

bool link_input(Stage *stage, Input input) {
    ((LinkView *)stage->state)->rewinding = false;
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

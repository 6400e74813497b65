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

/* Turns a cell of the last frame into the one where its tile now lies, and lets the screen catch
 * up. False if the frame showed no tile there. */
static bool follow_shown_tile(LinkView *view, Point *cell) {
    Animation *animation = &view->animation;
    if (animation->slide_until > animation->route_until) {
        animation_end(animation);
    }
    if (view->shown_phase != ANIMATION_ROUTE) {
        return is_tile(board_at(view->board, *cell));
    }
    bool has_tile = animation_keeps_tile(animation, *cell);
    *cell = has_tile ? animation->destinations[board_index(view->board, *cell)] : *cell;
    return has_tile;
}

/* A tile that is sliding lies between cells. */
static bool find_clicked_cell(const LinkView *view, Point place, Point *cell) {
    if (view->shown_phase != ANIMATION_SLIDE) {
        return geometry_cell_at(&view->geometry, place, cell);
    }
    const Animation *animation = &view->animation;
    Size pitch = view->geometry.shape.pitch;
    for (int i = board_area(view->board) - 1; i >= 0; i--) { /* the last to be drawn is on top */
        Point from = board_point(view->board, i);
        *cell = animation->destinations[i];
        Point corner = geometry_between(&view->geometry, from, *cell, view->shown_progress);
        if (animation_keeps_tile(animation, from) &&
            rect_contains((Rect){corner.x, corner.y, pitch.width, pitch.height}, place)) {
            return true;
        }
    }
    return false;
}

static void pick(Stage *stage, Point cell) {
    LinkView *view = stage->state;
    const LinkState *state = link_state(stage);
    bool has_tile = follow_shown_tile(view, &cell);
    view->cursor = cell;
    if (!has_tile) {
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
    if (!view->has_pick) {
        follow_shown_tile(view, &view->cursor);
    }
    link_settle(view);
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

bool link_steer(Stage *stage, Input input) {
    LinkView *view = stage->state;
    Point cell;
    if (type_name(stage, input)) {
        return true;
    }
    if (input.is_click && find_clicked_cell(view, input.at, &cell)) {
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
        view->shown_phase = ANIMATION_OVER; /* the cursor has followed its tile */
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

#include "views/link/ghost_card.h"
#include "views/link/shift_signs.h"
#include "views/link/tile.h"
#include "views/link/view.h"
#include "wend/link/notation.h"

/* Draws a board with each tile `progress` percent of the way to its `destinations`, if any. */
static void draw_board(const Stage *stage, Canvas *canvas, const Board *board,
                       const Point *destinations, int progress) {
    const LinkView *view = stage->state;
    bool has_window = view->is_fogged && stage->use == STAGE_STEERED;
    Rect window = {view->cursor.x - 1, view->cursor.y - 1, 3 * has_window, 3};
    board_draw(canvas, &view->geometry, &view->tiles, board,
               (BoardShowing){.is_face_down = stage->use == STAGE_HIDDEN || view->is_fogged,
                              .window = window,
                              .is_chequered = app_look(stage->app, LOOK_CHEQUER),
                              .destinations = destinations,
                              .progress = progress});
}

static void highlight(const LinkView *view, Canvas *canvas, Point cell, Role role) {
    tile_mark(canvas, &view->geometry.shape, geometry_corner(&view->geometry, cell), role);
}

static void highlight_pair(const LinkView *view, Canvas *canvas, Pair pair, Role role) {
    highlight(view, canvas, pair.from, role);
    highlight(view, canvas, pair.to, role);
}

static void draw_animation(const Stage *stage, Canvas *canvas) {
    const LinkView *view = stage->state;
    const Animation *animation = &view->animation;
    bool has_popped = stage->app->now >= animation->pop_at;
    bool has_route = view->shown_phase == ANIMATION_ROUTE;
    Board board = animation_board(animation, has_popped);
    if (has_route) {
        board_draw_route(canvas, &view->geometry, animation->pair.from, &animation->route);
    }
    draw_board(stage, canvas, &board, animation->destinations, view->shown_progress);
    /* Large tiles need no marks to be seen at the route's ends, and theirs are many bytes. */
    if (has_route && !has_popped && view->geometry.shape.kind != TILE_SLAB) {
        highlight_pair(view, canvas, animation->pair, ROLE_PICK);
    }
}

/* How a cell is marked, or ROLE_CURSOR if it is not. */
static Role mark_of(const LinkView *view, Point cell) {
    if (view->has_pick && point_equal(cell, view->pick)) {
        return ROLE_PICK;
    }
    bool is_hinted = point_equal(cell, view->hint.from) || point_equal(cell, view->hint.to);
    return view->has_hint && is_hinted ? ROLE_HINT : ROLE_CURSOR;
}

static void draw_marks(const LinkView *view, Canvas *canvas) {
    const Geometry *geometry = &view->geometry;
    for (int i = 0; view->has_hint && i < board_area(view->board); i++) {
        Point cell = board_point(view->board, i);
        if (mark_of(view, cell) == ROLE_CURSOR) {
            tile_fade(canvas, &geometry->shape, geometry_corner(geometry, cell));
        }
    }
    if (view->has_hint) {
        highlight_pair(view, canvas, view->hint, ROLE_HINT);
    }
    if (view->has_pick) {
        highlight(view, canvas, view->pick, ROLE_PICK);
    }
    tile_mark_cursor(canvas, &geometry->shape, geometry_corner(geometry, view->cursor),
                     mark_of(view, view->cursor));
}

/* The labels point to the cursor and the pick, which helps most where tiles are smallest. */
static Role label_role(const LinkView *view, bool is_of_cursor, bool is_of_pick) {
    if (view->has_pick && is_of_pick) {
        return ROLE_PICK;
    }
    Role cursor = view->geometry.shape.kind == TILE_STRIP ? ROLE_SELECTED : ROLE_ACCENT;
    return is_of_cursor ? cursor : ROLE_FAINT;
}

static void draw_labels(const LinkView *view, Canvas *canvas, bool in_hand) {
    const Geometry *geometry = &view->geometry;
    bool is_typing = in_hand && view->typed_row > 0;
    for (int x = 0; x < geometry->board.width; x++) {
        Point place = {geometry_centre(geometry, (Point){x, 0}).x, geometry->labels.y};
        Role role = label_role(view, in_hand && x == view->cursor.x, in_hand && x == view->pick.x);
        role = is_typing ? ROLE_ACCENT : role;
        if (role != ROLE_FAINT || canvas_glyph(canvas, place) == L' ') { /* a route may pass */
            canvas_put(canvas, place.x, place.y, canvas_style(canvas, role),
                       (wchar_t)column_letter(x));
        }
    }
    for (int y = 0; y < geometry->board.height; y++) {
        Role role = label_role(view, in_hand && !is_typing && y == view->cursor.y,
                               in_hand && y == view->pick.y);
        canvas_text(canvas, geometry->labels.x, geometry_centre(geometry, (Point){0, y}).y,
                    is_typing && y == view->typed_row - 1 ? ROLE_SELECTED : role,
                    label("%2d", y + 1).text);
    }
}

/* The name of the tile under the cursor stands at the end of the message line. */
static void draw_name(const LinkView *view, Canvas *canvas) {
    Tile tile = board_at(view->board, view->cursor);
    if (is_tile(tile) && view->tiles.faces[tile.face - 1].name[0] != '\0') {
        Label name = label(" %s", _(view->tiles.faces[tile.face - 1].name));
        int width = min_int(text_width(name.text), canvas->size.width / 2);
        canvas_fit(canvas, canvas->size.width - 1 - width, canvas->size.height - 2, width,
                   ROLE_ACCENT, name.text);
    }
}

Rect link_board_area(const Canvas *canvas) {
    return (Rect){0, ROWS_ABOVE, canvas->size.width, canvas->size.height - ROWS_ABOVE - ROWS_BELOW};
}

int link_room_beside(const Stage *stage, const Canvas *canvas, int wanted) {
    const LinkView *view = stage->state;
    Size board = view->board->size;
    int least = geometry_room_needed(board).width;
    Rect area = link_board_area(canvas);
    area.width = max_int(least, area.width - wanted);
    Size pitch = geometry_choose(board, &view->tiles, canvas, area, true).shape.pitch;
    return canvas->size.width - least - board.width * (pitch.width - PITCH_MIN.width);
}

void link_draw_board(Stage *stage, Canvas *canvas, Rect area) {
    LinkView *view = stage->state;
    const LinkState *state = link_state(stage);
    Millis now = stage->app->now;
    bool is_shown = stage->use != STAGE_HIDDEN;
    bool in_hand = stage->use == STAGE_STEERED;
    AnimationPhase phase = is_shown ? animation_phase(&view->animation, now) : ANIMATION_OVER;
    view->geometry = geometry_choose(view->board->size, &view->tiles, canvas, area, true);
    view->shown_phase = phase;
    view->shown_progress = animation_progress(&view->animation, now);
    canvas->clip = area;
    if (is_shown) {
        effects_draw_under(&view->effects, canvas, &view->geometry, &view->tiles, now);
    }
    if (phase != ANIMATION_OVER) {
        draw_animation(stage, canvas);
    } else if (!is_shown || view->is_fogged || effects_lie_under(&view->effects, now)) {
        draw_board(stage, canvas, view->board, NULL, 0);
    } else {
        board_draw_again(&view->drawn, canvas, &view->geometry, &view->tiles, view->board,
                         app_look(stage->app, LOOK_CHEQUER));
    }
    if (state->tiles_left == state->tiles_dealt) {
        draw_shift_arrows(canvas, &view->geometry, state->rules.shift);
    }
    /* The cursor's frame would cut the route where it meets the tile. */
    if (in_hand &&
        (phase != ANIMATION_ROUTE || !point_equal(view->cursor, view->animation.pair.to))) {
        draw_marks(view, canvas);
    }
    if (is_shown) {
        effects_draw_over(&view->effects, canvas, &view->geometry, now);
    }
    canvas->clip = canvas_area(canvas);
    if (state->tiles_left > 0 || phase != ANIMATION_OVER) {
        draw_labels(view, canvas, in_hand);
    }
}

void link_draw(Stage *stage, Canvas *canvas) {
    Rect area = link_board_area(canvas);
    link_draw_status(stage, canvas);
    area.width -= stage->ghost != NULL ? ghost_card_draw(stage, canvas, area) : 0;
    link_draw_board(stage, canvas, area);
    if (stage->use == STAGE_STEERED) {
        draw_name(stage->state, canvas);
    }
}

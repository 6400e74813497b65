#include "views/link/board_drawing.h"
#include "views/link/tile.h"
#include "views/link/view.h"
#include "wend/link/notation.h"
#include "wend/link/shift.h"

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

static void draw_slide(const Stage *stage, Canvas *canvas) {
    const Animation *animation = &((const LinkView *)stage->state)->animation;
    /* To learn where each tile goes, shift a copy on which each carries its own index. */
    Board before = animation->before;
    board_take(&before, animation->pair, SHIFT_NONE);
    Board after = before;
    for (int i = 0; i < board_area(&after); i++) {
        after.cells[i].plan = (uint16_t)i;
    }
    shift_board(&after, link_state(stage)->rules.shift);
    Point destinations[BOARD_CELLS_MAX] = {0};
    for (int i = 0; i < board_area(&after); i++) {
        if (is_tile(after.cells[i])) {
            destinations[after.cells[i].plan] = board_point(&after, i);
        }
    }
    draw_board(stage, canvas, &before, destinations,
               (int)(100 * (stage->app->now - animation->route_until) / SLIDE_TIME));
}

static void highlight(const LinkView *view, Canvas *canvas, Point cell, Role role) {
    tile_mark(canvas, &view->geometry.shape, geometry_corner(&view->geometry, cell), role);
}

static void highlight_pair(const LinkView *view, Canvas *canvas, Pair pair, Role role) {
    highlight(view, canvas, pair.from, role);
    highlight(view, canvas, pair.to, role);
}

static void draw_route(const Stage *stage, Canvas *canvas) {
    const LinkView *view = stage->state;
    const Animation *animation = &view->animation;
    /* A ring lies under the route, which may run along it. Other marks recolour the tile. */
    bool has_rings = view->geometry.shape.kind == TILE_SLAB;
    if (has_rings) {
        highlight_pair(view, canvas, animation->pair, ROLE_PICK);
    }
    board_draw_route(canvas, &view->geometry, animation->pair.from, &animation->route);
    draw_board(stage, canvas, &animation->before, NULL, 0);
    if (!has_rings) {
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

void link_draw_status(const Stage *stage, Canvas *canvas) {
    const LinkState *state = link_state(stage);
    Millis clock = match_clock(stage->match);
    bool in_combo = state->combo > 1 && clock - state->linked_at <= COMBO_WINDOW;
    const Figure figures[] = {
        {_("Score"), label("%d", state->score), ROLE_STRONG},
        {_("Left"), label("%d", state->tiles_left), ROLE_STRONG},
        {_("Combo"), label("×%d", in_combo ? state->combo : 1),
         in_combo ? ROLE_WARNING : ROLE_FAINT},
    };
    Label shift = state->rules.shift != SHIFT_NONE
                      ? label(_("shift %s"), _(shift_name(state->rules.shift)))
                      : label("%s", "");
    draw_heading(canvas, _("Link"), stage_subtitle(stage, shift.text).text, figures,
                 COUNT_OF(figures));

    Millis left = link_time_left(state, clock);
    Label time = clock_label(link_is_timed(state) ? left + 999 : clock);
    Rect bar = {1, 1, canvas->size.width - 3 - text_width(time.text), 1};
    Role urgency = left * 3 > state->time_bar ? ROLE_GOOD : ROLE_WARNING;
    urgency = left * 8 > state->time_bar ? urgency : ROLE_BAD;
    if (link_is_timed(state)) {
        draw_bar(canvas, bar, urgency, left, state->time_bar);
    } else {
        draw_bar(canvas, bar, ROLE_ACCENT, state->tiles_dealt - state->tiles_left,
                 state->tiles_dealt);
    }
    canvas_text(canvas, bar.x + bar.width + 1, 1, link_is_timed(state) ? urgency : ROLE_TEXT,
                time.text);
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

void link_draw_board(Stage *stage, Canvas *canvas, Rect area) {
    LinkView *view = stage->state;
    Millis now = stage->app->now;
    bool hidden = stage->use == STAGE_HIDDEN;
    bool in_hand = stage->use == STAGE_STEERED;
    view->geometry = geometry_choose(view->board->size, &view->tiles, canvas, area, true);
    if (now < view->animation.route_until && !hidden) {
        draw_route(stage, canvas);
    } else if (now < view->animation.slide_until && !hidden) {
        draw_slide(stage, canvas);
    } else {
        draw_board(stage, canvas, view->board, NULL, 0);
    }
    if (in_hand) {
        /* The cursor's frame would cut the route where it meets the tile. */
        if (now >= view->animation.route_until ||
            !point_equal(view->cursor, view->animation.pair.to)) {
            draw_marks(view, canvas);
        }
    }
    draw_labels(view, canvas, in_hand);
}

void link_draw(Stage *stage, Canvas *canvas) {
    Rect area = {0, ROWS_ABOVE, canvas->size.width, canvas->size.height - ROWS_ABOVE - ROWS_BELOW};
    link_draw_status(stage, canvas);
    link_draw_board(stage, canvas, area);
    if (stage->use == STAGE_STEERED) {
        draw_name(stage->state, canvas);
    }
}

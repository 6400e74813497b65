#include "views/link/view.h"
#include "wend/draw/lines.h"
#include "wend/link/notation.h"
#include "wend/link/shift.h"

/* Fills a card, or the two columns of a chip. Frames in ASCII would only crowd the board. */
static void draw_blank(Canvas *canvas, Size pitch, Point place, Style style, wchar_t glyph,
                       Style edge) {
    Rect frame = frame_round(pitch, place);
    canvas_fill(canvas, (Rect){frame.x + 1, frame.y + 1, frame.width - 2, frame.height - 2}, style,
                glyph);
    if (is_card(pitch) && !canvas->ascii) {
        draw_frame(canvas, frame, LINE_LIGHT, edge);
    }
}

static void draw_tile(Canvas *canvas, Size pitch, Point place, Style style, const char *glyphs) {
    Style edge = {style.ground, DEFAULT_COLOUR, 0};
    draw_blank(canvas, pitch, place, style, L' ', edge);
    if (pitch.width == 4 && style.ground != DEFAULT_COLOUR && !canvas->ascii) {
        canvas_put(canvas, place.x - 1, place.y, edge, L'▐');
        canvas_put(canvas, place.x + 2, place.y, edge, L'▌');
    }
    canvas_write(canvas, place.x, place.y, style, glyphs);
}

static const Picture *picture_of(const LinkView *view, Tile tile) {
    return &view->tiles.pictures[tile.face - 1];
}

static Style face_style(const LinkView *view, const Canvas *canvas, Tile tile) {
    Style style = theme_shade(canvas->theme, ROLE_FACES, tile.face - 1);
    if (picture_of(view, tile)->colour != DEFAULT_COLOUR && canvas->theme->full_colour) {
        style.ground = (int16_t)picture_of(view, tile)->colour;
    }
    return style;
}

/* Draws a board with each tile `progress` percent of the way to its `destinations`, if any. */
static void draw_board(const Stage *stage, Canvas *canvas, const Board *board,
                       const Point *destinations, int progress) {
    const LinkView *view = stage->state;
    const Geometry *geometry = &view->geometry;
    for (int i = 0; i < board_area(board); i++) {
        Tile tile = board->cells[i];
        Point cell = board_point(board, i);
        Point place = glyph_place(geometry, board->size, cell);
        if (tile.face == EMPTY) {
            if (app_look(stage->app, LOOK_CHEQUER) && canvas_glyph(canvas, place) == L' ') {
                canvas_text(canvas, place.x, place.y, ROLE_FAINT,
                            (cell.x + cell.y) % 2 == 0 ? "··" : "");
            }
        } else if (tile.face == STONE || stage->use == STAGE_HIDDEN) {
            Style stone = canvas_style(canvas, ROLE_STONE);
            draw_blank(canvas, geometry->pitch, place, stone, tile.face == STONE ? L'▓' : L'░',
                       stone);
        } else {
            Point to =
                destinations != NULL ? glyph_place(geometry, board->size, destinations[i]) : place;
            place = (Point){place.x + (to.x - place.x) * progress / 100,
                            place.y + (to.y - place.y) * progress / 100};
            draw_tile(canvas, geometry->pitch, place, face_style(view, canvas, tile),
                      picture_of(view, tile)->glyphs);
        }
    }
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

static void highlight(const LinkView *view, Canvas *canvas, const Board *board, Point cell,
                      Role role) {
    Point place = glyph_place(&view->geometry, board->size, cell);
    draw_tile(canvas, view->geometry.pitch, place, canvas_style(canvas, role),
              picture_of(view, board_at(board, cell))->glyphs);
}

/* In ASCII a heavy line is a row of equals signs, which is no line at all. */
static LineWeight bold_line(const Canvas *canvas) {
    return canvas->ascii ? LINE_LIGHT : LINE_HEAVY;
}

static void draw_route(const Stage *stage, Canvas *canvas) {
    const LinkView *view = stage->state;
    const Animation *animation = &view->animation;
    const Board *board = &animation->before;
    Point cell = animation->pair.from;
    for (int i = 0; i < animation->route.length; i++) {
        Point next = point_step(cell, (Direction)animation->route.steps[i]);
        draw_line(canvas, glyph_place(&view->geometry, board->size, cell),
                  glyph_place(&view->geometry, board->size, next), bold_line(canvas),
                  canvas_style(canvas, ROLE_ROUTE));
        cell = next;
    }
    draw_board(stage, canvas, board, NULL, 0);
    highlight(view, canvas, board, animation->pair.from, ROLE_PICK);
    highlight(view, canvas, board, animation->pair.to, ROLE_PICK);
}

static void draw_cursor(const LinkView *view, Canvas *canvas) {
    Size pitch = view->geometry.pitch;
    Point place = glyph_place(&view->geometry, view->board->size, view->cursor);
    Style style = canvas_style(canvas, ROLE_CURSOR);
    if (pitch.height > 1) {
        draw_frame(canvas, frame_round(pitch, place), bold_line(canvas), style);
    } else if (pitch.width > 2) {
        canvas_put(canvas, place.x - 1, place.y, style, L'[');
        canvas_put(canvas, place.x + 2, place.y, style, L']');
    } else {
        Tile tile = board_at(view->board, view->cursor);
        /* With no room for a frame, it is the one tile without a ground, or the one with. */
        bool tiles_have_ground = canvas_style(canvas, ROLE_FACES).ground != DEFAULT_COLOUR;
        style.attributes |= tiles_have_ground ? STYLE_UNDERLINE : STYLE_UNDERLINE | STYLE_REVERSE;
        canvas_write(canvas, place.x, place.y, style,
                     is_tile(tile) ? picture_of(view, tile)->glyphs : "[]");
    }
}

static void draw_marks(const LinkView *view, Canvas *canvas) {
    if (view->has_hint) {
        highlight(view, canvas, view->board, view->hint.from, ROLE_HINT);
        highlight(view, canvas, view->board, view->hint.to, ROLE_HINT);
    }
    if (view->has_pick) {
        highlight(view, canvas, view->board, view->pick, ROLE_PICK);
    }
}

static void draw_labels(const LinkView *view, Canvas *canvas, bool shows_cursor) {
    const Geometry *geometry = &view->geometry;
    Size size = view->board->size;
    int marked_row = view->typed_row > 0 ? view->typed_row - 1 : view->cursor.y;
    for (int x = 0; x < size.width; x++) {
        Point place = {glyph_place(geometry, size, (Point){x, 0}).x, geometry->labels.y};
        bool marked = shows_cursor && (view->typed_row > 0 || x == view->cursor.x);
        if (marked || canvas_glyph(canvas, place) == L' ') { /* a route may be passing */
            canvas_put(canvas, place.x, place.y,
                       canvas_style(canvas, marked ? ROLE_ACCENT : ROLE_FAINT),
                       (wchar_t)column_letter(x));
        }
    }
    for (int y = 0; y < size.height; y++) {
        Role role = shows_cursor && y == marked_row ? ROLE_ACCENT : ROLE_FAINT;
        canvas_text(canvas, geometry->labels.x, glyph_place(geometry, size, (Point){0, y}).y,
                    role == ROLE_ACCENT && view->typed_row > 0 ? ROLE_SELECTED : role,
                    label("%2d", y + 1).text);
    }
}

static void draw_status(const Stage *stage, Canvas *canvas) {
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
    if (is_tile(tile) && picture_of(view, tile)->name[0] != '\0') {
        Label name = label(" %s", _(picture_of(view, tile)->name));
        int width = min_int(text_width(name.text), canvas->size.width / 2);
        canvas_fit(canvas, canvas->size.width - 1 - width, canvas->size.height - 2, width,
                   ROLE_ACCENT, name.text);
    }
}

void link_draw(Stage *stage, Canvas *canvas) {
    LinkView *view = stage->state;
    Millis now = stage->app->now;
    bool hidden = stage->use == STAGE_HIDDEN;
    bool in_hand = stage->use == STAGE_STEERED;
    view->geometry = geometry_choose(view->board->size, canvas->size);
    draw_status(stage, canvas);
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
            draw_cursor(view, canvas);
        }
        draw_name(view, canvas);
    }
    draw_labels(view, canvas, in_hand);
}

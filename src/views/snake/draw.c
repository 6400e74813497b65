#include <stdlib.h>

#include "views/snake/view.h"
#include "views/snake/viewport.h"
#include "wend/draw/lines.h"

enum {
    BAND = 4, /* cells of one shade */
    LANDMARK_SPACING = 7,
};

/* Marks the edge towards a cell that is out of sight. */
static void point_to(Canvas *canvas, const Viewport *port, Point cell) {
    Point middle = cell_middle(port, cell);
    Rect screen = port->screen;
    Point edge = {clamp_int(middle.x, screen.x - 1, screen.x + screen.width),
                  clamp_int(middle.y, screen.y - 1, screen.y + screen.height)};
    wchar_t arrow = edge.x < screen.x ? L'◀' : L'▶';
    if (cell.y < port->cells.y || cell.y >= port->cells.y + port->cells.height) {
        arrow = cell.y < port->cells.y ? L'▲' : L'▼';
    }
    canvas_put(canvas, edge.x, edge.y, canvas_style(canvas, ROLE_BAD), arrow);
}

static void draw_food(Canvas *canvas, const Viewport *port, Point cell) {
    Style style = canvas_style(canvas, ROLE_FOOD);
    Point middle = cell_middle(port, cell);
    if (viewport_has_detail(port, canvas)) { /* two bars that cross make it round */
        paint_inset(canvas, port, cell, cell, (Size){0, 1}, style.ground);
        paint_inset(canvas, port, cell, cell, (Size){1, 0}, style.ground);
    } else if (rect_contains(port->cells, cell)) {
        paint_cell(canvas, port, cell, style, "()");
        canvas_write(canvas, middle.x, middle.y, style,
                     port->scale != HALF_BLOCKS && has_colour(canvas) ? "()" : "");
    } else {
        point_to(canvas, port, cell);
    }
}

static void draw_head(Canvas *canvas, const Viewport *port, const SnakeState *state) {
    static const char *const noses[] = {
        [UP] = "/\\", [RIGHT] = ":>", [DOWN] = "\\/", [LEFT] = "<:"};
    static const char *const eyes[] = {[UP] = "''", [RIGHT] = " :", [DOWN] = "..", [LEFT] = ": "};
    Point head = field_head(&state->field);
    Direction heading = snake_heading(state);
    bool dead = state->fate == SNAKE_HIT_WALL || state->fate == SNAKE_HIT_BODY;
    Style style = canvas_style(canvas, ROLE_HEAD);
    Rect area = cell_area(port, head);
    paint_cell(canvas, port, head, style, dead ? "XX" : noses[heading]);
    if (port->scale == 1 && has_colour(canvas)) {
        canvas_write(canvas, area.x, area.y, style, dead ? "××" : eyes[heading]);
    } else if (port->scale > 1 && has_colour(canvas)) {
        int inset = port->scale - 2;
        Point near = {area.x + inset, area.y};
        Point far = {area.x + area.width - 1 - inset, area.y + area.height - 1};
        wchar_t eye = dead ? L'×' : L'●';
        canvas_put(canvas, heading == RIGHT ? far.x : near.x, heading == DOWN ? far.y : near.y,
                   style, eye);
        canvas_put(canvas, heading == LEFT ? near.x : far.x, heading == UP ? near.y : far.y, style,
                   eye);
    }
}

/* The ways from a segment to the next one ahead and behind. The ring remembers the cell that the
 * tail has left, so a segment keeps the glyphs that it was first drawn with. */
static void find_joints(const Field *field, int index, Direction *ahead, Direction *behind) {
    Point cell = field_segment(field, index);
    Point last = field_segment(field, index + 1);
    *ahead = field_direction(field, cell, field_segment(field, index - 1));
    *behind = field_direction(field, cell, last);
    if (!point_equal(field_neighbour(field, cell, *behind), last)) {
        *behind = opposite(*ahead); /* the tail has not moved yet */
    }
}

/* Cells that fill their square run together, so glyphs must show which way a coil runs. */
static void draw_segment(Canvas *canvas, const Viewport *port, const Field *field, int index,
                         Style style) {
    Point cell = field_segment(field, index);
    Direction ahead = UP;
    Direction behind = UP;
    find_joints(field, index, &ahead, &behind);
    const char *straight = ahead == UP || ahead == DOWN ? "||" : "==";
    paint_cell(canvas, port, cell, style, ahead == opposite(behind) ? straight : "[]");
    if (port->scale == 1 && has_colour(canvas) && !canvas->ascii &&
        rect_contains(port->cells, cell)) {
        Point at = cell_middle(port, cell);
        canvas_put(canvas, at.x, at.y, style, line_joint(ahead, behind));
        canvas_put(canvas, at.x + 1, at.y, style,
                   ahead == RIGHT || behind == RIGHT ? line_joint(LEFT, RIGHT) : L' ');
    }
}

static void draw_snake(Canvas *canvas, const Viewport *port, const SnakeState *state) {
    const Field *field = &state->field;
    for (int i = field->length - 1; i > 0; i--) {
        /* A cell's shade comes from the step on which the head entered it. The bands so stay
         * put, which leaves only the two ends to redraw. */
        Style style =
            theme_shade(canvas->theme, ROLE_BODY, (state->steps - i + FIELD_CELLS_MAX) / BAND);
        Point cell = field_segment(field, i);
        if (viewport_has_detail(port, canvas)) {
            /* A slim body leaves a gap between coils. Each link is painted from both of its
             * ends, which differ where it crosses a wrapping edge. */
            Point next = field_segment(field, i - 1);
            Direction ahead = field_direction(field, cell, next);
            paint_inset(canvas, port, cell, point_step(cell, ahead), (Size){1, 1}, style.ground);
            paint_inset(canvas, port, next, point_step(next, opposite(ahead)), (Size){1, 1},
                        style.ground);
        } else {
            draw_segment(canvas, port, field, i, style);
        }
    }
    draw_head(canvas, port, state);
}

static void draw_plan(Canvas *canvas, const Viewport *port, const Field *field,
                      const Pilot *pilot) {
    const uint8_t *steps = NULL;
    int count = pilot_route(pilot, &steps);
    Point cell = field_head(field);
    for (int i = 0; i < count; i++) {
        Point next = field_neighbour(field, cell, (Direction)steps[i]);
        if (abs(next.x - cell.x) + abs(next.y - cell.y) == 1) { /* not across a wrapping edge */
            draw_line(canvas, cell_middle(port, cell), cell_middle(port, next), LINE_LIGHT,
                      canvas_style(canvas, ROLE_PLAN));
        }
        cell = next;
    }
}

static wchar_t dot(const Canvas *canvas) {
    return canvas->ascii ? L'.' : L'·';
}

static void draw_ground(Canvas *canvas, const Viewport *port, const Field *field, bool grid) {
    /* Without some landmarks, a snake on a field that scrolls would seem to stand still. */
    bool scrolls = port->cells.width < field->size.width || port->cells.height < field->size.height;
    int spacing = port->scale == HALF_BLOCKS ? 2 : 1;
    spacing = grid ? spacing : LANDMARK_SPACING;
    for (int y = 0; y < field->size.height; y++) {
        for (int x = 0; x < field->size.width; x++) {
            Point cell = {x, y};
            Point middle = cell_middle(port, cell);
            bool dotted = (grid || scrolls) && x % spacing == spacing / 2 &&
                          y % spacing == spacing / 2 && rect_contains(port->cells, cell);
            if (cells_have(&field->walls, cell)) {
                paint_cell(canvas, port, cell, canvas_style(canvas, ROLE_WALL), "##");
            } else if (cells_have(&field->food, cell)) {
                draw_food(canvas, port, cell);
            } else if (dotted && canvas_glyph(canvas, middle) == L' ') {
                canvas_put(canvas, middle.x, middle.y, canvas_style(canvas, ROLE_FRAME),
                           dot(canvas));
            }
        }
    }
}

/* A solid edge is a wall. A dotted one is not: the field wraps there, or goes on out of sight. */
static void draw_edges(Canvas *canvas, const Viewport *port, const Field *field) {
    Rect inside = port->screen;
    Style style = canvas_style(canvas, ROLE_FRAME);
    draw_frame(canvas, (Rect){inside.x - 1, inside.y - 1, inside.width + 2, inside.height + 2},
               LINE_LIGHT, style);
    const struct {
        bool open;
        Rect edge;
    } sides[] = {
        {port->cells.y > 0, {inside.x, inside.y - 1, inside.width, 1}},
        {port->cells.y + port->cells.height < field->size.height,
         {inside.x, inside.y + inside.height, inside.width, 1}},
        {port->cells.x > 0, {inside.x - 1, inside.y, 1, inside.height}},
        {port->cells.x + port->cells.width < field->size.width,
         {inside.x + inside.width, inside.y, 1, inside.height}},
    };
    for (int i = 0; i < COUNT_OF(sides); i++) {
        if (sides[i].open || field->wrap) {
            canvas_fill(canvas, sides[i].edge, style, dot(canvas));
        }
    }
}

static void draw_status(const Stage *stage, Canvas *canvas, const Viewport *port) {
    static const char *const arrows[] = {[UP] = "↑", [RIGHT] = "→", [DOWN] = "↓", [LEFT] = "←"};
    const SnakeState *state = snake_state(stage);
    const Options *options = match_options(stage->match);
    Figure figures[4] = {
        {_("Score"), label("%d", state->score), ROLE_STRONG},
        {_("Length"), label("%d", state->field.length), ROLE_STRONG},
    };
    int count = 2;
    if (state->quota > 0) {
        figures[count++] =
            (Figure){_("Eaten"), label("%d/%d", state->eaten, state->quota), ROLE_STRONG};
    }
    if (port->scale == HALF_BLOCKS) { /* the head is too small to show it */
        figures[count++] =
            (Figure){_("Heading"), label("%s", arrows[snake_heading(state)]), ROLE_WARNING};
    }
    const OptionValue *maze = &options->values[SNAKE_MAZE];
    const char *place = maze->word == NO_WORD ? _(path_name(maze->text)) : "";
    draw_heading(canvas, _("Snake"), stage_subtitle(stage, place).text, figures, count);

    if (stage->use != STAGE_STEERED) {
        return;
    }
    if (state->piloted && stage->pacer != NULL) {
        const char *pilot =
            options->values[SNAKE_PILOT].word == STEERED_BY_CHASE ? _("chase") : _("planner");
        draw_message(
            canvas, ROLE_TEXT,
            label(_("The %s pilot is steering · pace %s"), pilot, pacer_name(stage->pacer)).text);
    } else if (state->due == NEVER) {
        draw_message(canvas, ROLE_TEXT, _("Press a direction to start"));
    }
}

void snake_draw(Stage *stage, Canvas *canvas) {
    SnakeView *view = stage->state;
    const SnakeState *state = snake_state(stage);
    Viewport port = viewport_choose(&view->camera, &state->field, canvas);
    draw_status(stage, canvas, &port);
    draw_edges(canvas, &port, &state->field);
    if (stage->use == STAGE_HIDDEN) {
        return;
    }
    if (stage_mind(stage) != NULL) {
        canvas->clip = port.screen;
        draw_plan(canvas, &port, &state->field, autopilot_pilot(stage_mind(stage)));
        canvas->clip = canvas_area(canvas);
    }
    draw_ground(canvas, &port, &state->field, option_is_on(&stage->looks, SNAKE_GRID));
    draw_snake(canvas, &port, state);
    stage->focus = cell_middle(&port, field_head(&state->field));
}

#include <stdlib.h>

#include "wend/snake/opening.h"
#include "wend/ui/lines.h"
#include "wend/ui/snake_view.h"

enum {
    CHROME_ROWS = 5, /* the heading, the frame, the message and the keys */
    FRAME_COLUMNS = 2,
    SCALE_MAX = 3,
    HALF_BLOCKS = 0, /* the scale at which a cell is one column by half a row */
    BAND = 4,        /* cells of one shade */
    LANDMARK_SPACING = 7,
    SIGHT_MIN = 12, /* rows that must be in sight on a field that scrolls */
};

/* The part of the field that is in sight, and where it lies on the screen. */
typedef struct {
    int scale; /* a cell is 2 * scale columns by scale rows */
    Rect cells;
    Rect screen;
} Viewport;

Size snake_field_for(Size screen) {
    return (Size){clamp_int((screen.width - FRAME_COLUMNS) / 2, FIELD_SIDE_MIN, FIELD_SIDE_MAX),
                  clamp_int(screen.height - CHROME_ROWS, FIELD_SIDE_MIN, FIELD_SIDE_MAX)};
}

Size snake_size_needed(const Stage *stage) {
    Size field = snake_state(stage)->field.size;
    return (Size){2 * min_int(field.width, 2 * SIGHT_MIN) + FRAME_COLUMNS,
                  min_int(field.height, SIGHT_MIN) + CHROME_ROWS};
}

static bool has_colour(const Canvas *canvas) {
    return canvas_style(canvas, ROLE_BODY).ground != DEFAULT_COLOUR;
}

/* Keeps the head out of the outer thirds, and otherwise keeps still. */
static int follow(int camera, int head, int sight, int side) {
    return clamp_int(clamp_int(camera, head + sight / 3 + 1 - sight, head - sight / 3), 0,
                     side - sight);
}

static Viewport choose_viewport(SnakeView *view, const Field *field, const Canvas *canvas) {
    Size room = {canvas->size.width - FRAME_COLUMNS, canvas->size.height - CHROME_ROWS};
    int scale = min_int(
        SCALE_MAX, min_int(room.width / (2 * field->size.width), room.height / field->size.height));
    if (scale == HALF_BLOCKS && (canvas->ascii || !has_colour(canvas))) {
        scale = 1; /* half blocks differ only by colour */
    }
    Size sight = scale == HALF_BLOCKS ? (Size){room.width, 2 * room.height}
                                      : (Size){room.width / (2 * scale), room.height / scale};
    sight =
        (Size){min_int(sight.width, field->size.width), min_int(sight.height, field->size.height)};
    Point head = field_head(field);
    view->camera = (Point){follow(view->camera.x, head.x, sight.width, field->size.width),
                           follow(view->camera.y, head.y, sight.height, field->size.height)};
    Size size = scale == HALF_BLOCKS ? (Size){sight.width, (sight.height + 1) / 2}
                                     : (Size){2 * scale * sight.width, scale * sight.height};
    return (Viewport){
        .scale = scale,
        .cells = {view->camera.x, view->camera.y, sight.width, sight.height},
        .screen = {1 + (room.width - size.width) / 2, 2 + (room.height - size.height) / 2,
                   size.width, size.height},
    };
}

static Rect cell_area(const Viewport *port, Point cell) {
    Point at = {cell.x - port->cells.x, cell.y - port->cells.y};
    if (port->scale == HALF_BLOCKS) {
        /* The offset keeps the division rounding down for cells above the viewport. */
        return (Rect){port->screen.x + at.x,
                      port->screen.y + (at.y + 2 * FIELD_SIDE_MAX) / 2 - FIELD_SIDE_MAX, 1, 1};
    }
    return (Rect){port->screen.x + 2 * port->scale * at.x, port->screen.y + port->scale * at.y,
                  2 * port->scale, port->scale};
}

static Point cell_middle(const Viewport *port, Point cell) {
    Rect area = cell_area(port, cell);
    return (Point){area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2};
}

/* Colours one half of a character, and keeps what the other half has. */
static void paint_half(Canvas *canvas, Point at, bool is_top, int16_t colour) {
    Cell old = canvas->cells[at.y * canvas->size.width + at.x];
    int16_t top = (int16_t)(old.glyph == L'▀' ? old.style.ink : old.style.ground);
    int16_t bottom = (int16_t)(old.glyph == L'▄' ? old.style.ink : old.style.ground);
    *(is_top ? &top : &bottom) = colour;
    if (top == bottom) { /* a space leaves no seam between rows, as a block does in some fonts */
        canvas_put(canvas, at.x, at.y, (Style){DEFAULT_COLOUR, bottom, 0}, L' ');
    } else if (top == DEFAULT_COLOUR) {
        canvas_put(canvas, at.x, at.y, (Style){bottom, DEFAULT_COLOUR, 0}, L'▄');
    } else {
        canvas_put(canvas, at.x, at.y, (Style){top, bottom, 0}, L'▀');
    }
}

/* `plain` is the pair of glyphs that stands for the cell where there is no colour. */
static void paint(Canvas *canvas, const Viewport *port, Point cell, Style style,
                  const char *plain) {
    Rect area = cell_area(port, cell);
    if (!rect_contains(port->cells, cell)) {
        return;
    }
    if (port->scale == HALF_BLOCKS) {
        paint_half(canvas, (Point){area.x, area.y}, (cell.y - port->cells.y) % 2 == 0,
                   style.ground);
    } else if (has_colour(canvas)) {
        canvas_fill(canvas, area, (Style){DEFAULT_COLOUR, style.ground, 0}, L' ');
    } else {
        for (int i = 0; i < port->scale * port->scale; i++) {
            canvas_write(canvas, area.x + 2 * (i % port->scale), area.y + i / port->scale, style,
                         plain);
        }
    }
}

static void draw_food(Canvas *canvas, const Viewport *port, Point cell) {
    Style style = canvas_style(canvas, ROLE_FOOD);
    Point middle = cell_middle(port, cell);
    if (rect_contains(port->cells, cell)) {
        paint(canvas, port, cell, style, "()");
        canvas_write(canvas, middle.x, middle.y, style,
                     port->scale != HALF_BLOCKS && has_colour(canvas) ? "()" : "");
        return;
    }
    Rect screen = port->screen;
    Point edge = {clamp_int(middle.x, screen.x - 1, screen.x + screen.width),
                  clamp_int(middle.y, screen.y - 1, screen.y + screen.height)};
    wchar_t arrow = edge.x < screen.x ? L'◀' : L'▶';
    if (cell.y < port->cells.y || cell.y >= port->cells.y + port->cells.height) {
        arrow = cell.y < port->cells.y ? L'▲' : L'▼';
    }
    canvas_put(canvas, edge.x, edge.y, canvas_style(canvas, ROLE_BAD), arrow);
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
    paint(canvas, port, head, style, dead ? "XX" : noses[heading]);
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

/* Large cells have room for a slimmer body, with a gap between coils that lie side by side. This
 * paints it from one cell into the next, in half blocks. */
static void paint_slim(Canvas *canvas, const Viewport *port, Point from, Point to, int16_t colour) {
    Rect a = cell_area(port, from);
    Rect b = cell_area(port, to);
    for (int half = 2 * min_int(a.y, b.y) + 1; half < 2 * (max_int(a.y, b.y) + a.height) - 1;
         half++) {
        for (int x = min_int(a.x, b.x) + 1; x < max_int(a.x, b.x) + a.width - 1; x++) {
            if (rect_contains(port->screen, (Point){x, half / 2})) {
                paint_half(canvas, (Point){x, half / 2}, half % 2 == 0, colour);
            }
        }
    }
}

static void draw_snake(Canvas *canvas, const Viewport *port, const SnakeState *state) {
    const Field *field = &state->field;
    bool slim = port->scale > 1 && has_colour(canvas) && !canvas->ascii;
    for (int i = field->length - 1; i > 0; i--) {
        /* A cell's shade comes from the step on which the head entered it. The bands so stay
         * put, which shows the coils and leaves only the two ends to redraw. */
        Style style =
            theme_shade(canvas->theme, ROLE_BODY, (state->steps - i + FIELD_CELLS_MAX) / BAND);
        Point cell = field_segment(field, i);
        if (slim) {
            Direction ahead = field_direction(field, cell, field_segment(field, i - 1));
            Point next = field_segment(field, i - 1);
            paint_slim(canvas, port, cell, point_step(cell, ahead), style.ground);
            paint_slim(canvas, port, point_step(next, opposite(ahead)), next,
                       style.ground); /* past a wrapping edge */
        } else {
            paint(canvas, port, cell, style, "[]");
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
                paint(canvas, port, cell, canvas_style(canvas, ROLE_WALL), "##");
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
    const Options *options = &stage->match->setup.options;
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
    char maze[OPTION_TEXT_MAX] = "";
    if (options->values[SNAKE_MAZE].word == NO_WORD) {
        span_copy(snake_maze_name(options, state->level), maze, sizeof maze);
    }
    draw_heading(canvas, _("Snake"), stage_subtitle(stage, _(path_name(maze))).text, figures,
                 count);

    if (stage->is_replay || stage->paused || state->fate != SNAKE_ALIVE) {
        return;
    }
    if (state->piloted) {
        const char *pilot =
            options->values[SNAKE_PILOT].word == STEERED_BY_CHASE ? _("chase") : _("planner");
        draw_message(
            canvas, ROLE_TEXT,
            label(_("The %s pilot is steering · pace %s"), pilot, pacer_name(&stage->pacer)).text);
    } else if (state->due == NEVER) {
        draw_message(canvas, ROLE_TEXT, _("Press a direction to start"));
    }
}

void snake_draw(Stage *stage, Canvas *canvas) {
    SnakeView *view = stage->state;
    const SnakeState *state = snake_state(stage);
    Viewport port = choose_viewport(view, &state->field, canvas);
    draw_status(stage, canvas, &port);
    draw_edges(canvas, &port, &state->field);
    if (view->autopilot.pilot != NULL) {
        canvas->clip = port.screen;
        draw_plan(canvas, &port, &state->field, view->autopilot.pilot);
        canvas->clip = canvas_area(canvas);
    }
    draw_ground(canvas, &port, &state->field,
                option_is_on(&stage->match->setup.options, SNAKE_GRID));
    draw_snake(canvas, &port, state);
    stage->focus = cell_middle(&port, field_head(&state->field));
}

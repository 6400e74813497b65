#include "views/snake/scenery.h"

#include "wend/draw/lines.h"

enum { LANDMARK_SPACING = 7, ARROW_SPACING = 4 };

/* The line just outside one side of a rectangle, without the corners. */
static Rect beside(Rect rect, Direction side) {
    bool is_upright = side == LEFT || side == RIGHT;
    Point corner = {side == RIGHT ? rect.x + rect.width : rect.x - (side == LEFT),
                    side == DOWN ? rect.y + rect.height : rect.y - (side == UP)};
    return (Rect){corner.x, corner.y, is_upright ? 1 : rect.width, is_upright ? rect.height : 1};
}

static bool goes_on(const Plot *plot, Direction side) {
    Rect next = beside(plot->port.cells, side);
    return size_contains(plot->field->size, (Point){next.x, next.y});
}

static void draw_arrows(const Plot *plot, Direction side) {
    Rect edge = beside(viewport_area(&plot->port), side);
    Style style = canvas_style(plot->canvas, ROLE_FRAME);
    canvas_fill(plot->canvas, edge, canvas_style(plot->canvas, ROLE_TEXT), L' ');
    for (int y = edge.height > 1; y < edge.height; y += ARROW_SPACING / 2) {
        for (int x = edge.width > 1; x < edge.width; x += ARROW_SPACING) {
            canvas_put(plot->canvas, edge.x + x, edge.y + y, style, L"↑→↓←"[side]);
        }
    }
}

static void draw_dotted(const Plot *plot, Direction side) {
    Canvas *canvas = plot->canvas;
    if (!has_pixels(canvas)) {
        canvas_fill(canvas, beside(viewport_area(&plot->port), side),
                    canvas_style(canvas, ROLE_FRAME), canvas->ascii ? L'.' : L'·');
        return;
    }
    Rect edge = beside(plot->port.pixels, side);
    int spacing = max_int(2, plot->port.pitch);
    for (int y = edge.height > 1 ? spacing / 2 : 0; y < edge.height; y += spacing) {
        for (int x = edge.width > 1 ? spacing / 2 : 0; x < edge.width; x += spacing) {
            pixel_put(canvas, (Point){edge.x + x, edge.y + y},
                      pixel_of_ink(canvas_style(canvas, ROLE_PLAN)));
        }
    }
}

void draw_bare_field(const Plot *plot) {
    Canvas *canvas = plot->canvas;
    if (plot->brush->floor != NULL) {
        plot->brush->floor(plot);
    }
    if (!has_pixels(canvas)) {
        draw_frame(canvas, rect_around(viewport_area(&plot->port)), LINE_LIGHT,
                   canvas_style(canvas, ROLE_FRAME));
    } else if (!plot->field->wrap) {
        pixels_outline(canvas, rect_around(plot->port.pixels),
                       canvas_style(canvas, ROLE_WALL).ground);
    }
    for (Direction side = UP; side <= LEFT; side++) {
        if (goes_on(plot, side)) {
            draw_arrows(plot, side);
        } else if (plot->field->wrap) {
            draw_dotted(plot, side);
        }
    }
}

/* Marks the edge towards food that is out of sight. */
static void point_to(const Plot *plot, Point cell) {
    Point middle = cell_middle(&plot->port, cell);
    Rect area = viewport_area(&plot->port);
    Rect cells = plot->port.cells;
    Point edge = {clamp_int(middle.x, area.x - 1, area.x + area.width),
                  clamp_int(middle.y, area.y - 1, area.y + area.height)};
    wchar_t arrow = edge.x < area.x ? L'◀' : L'▶';
    if (cell.y < cells.y || cell.y >= cells.y + cells.height) {
        arrow = cell.y < cells.y ? L'▲' : L'▼';
    }
    Style style = canvas_style(plot->canvas, ROLE_FOOD);
    style.attributes |= has_colour(plot->canvas) ? 0 : STYLE_REVERSE;
    canvas_put(plot->canvas, edge.x, edge.y, style, arrow);
}

/* `unseen` is for the cells that are out of sight, and may be NULL. */
static void draw_each(const Plot *plot, const CellSet *set, void (*seen)(const Plot *, Point),
                      void (*unseen)(const Plot *, Point)) {
    for (int y = 0; y < plot->field->size.height; y++) {
        for (uint64_t row = set->rows[y]; row != 0; row &= row - 1) {
            Point cell = {lowest_bit(row), y};
            if (rect_contains(plot->port.cells, cell)) {
                seen(plot, cell);
            } else if (unseen != NULL) {
                unseen(plot, cell);
            }
        }
    }
}

static void draw_dots(const Plot *plot, int spacing) {
    const Canvas *canvas = plot->canvas;
    Style style = canvas_style(canvas, ROLE_FRAME);
    if (plot->brush->floor != NULL) {
        style.ink = (int16_t)colour_between(canvas->theme, style.ink,
                                            floor_colour(plot, (Point){0, 0}), 40);
    }
    for (Point cell = {0, spacing / 2}; cell.y < plot->field->size.height; cell.y += spacing) {
        for (cell.x = spacing / 2; cell.x < plot->field->size.width; cell.x += spacing) {
            if (rect_contains(plot->port.cells, cell) && !cells_have(&plot->field->food, cell)) {
                paint_on_floor(plot, cell_middle(&plot->port, cell), style,
                               canvas->ascii ? L'.' : L'·');
            }
        }
    }
}

static void draw_food(const Plot *plot, Point cell) {
    Fruit fruit = frenzy_fruit(plot->frenzy, cell);
    if (fruit.power != POWER_NONE) {
        plot->brush->token(plot, cell, token_of_power(plot->canvas->theme, fruit.power));
    } else {
        plot->brush->food(plot, cell, fruit.worth);
    }
}

static void draw_walls(const Plot *plot) {
    const Portals *portals = &plot->field->portals;
    CellSet walls = field_solid_walls(plot->field);
    draw_each(plot, &walls, plot->brush->wall, NULL);
    for (int i = 0; i < 2 * portals->count; i++) {
        Point end = portals->ends[i / 2][i % 2];
        if (rect_contains(plot->port.cells, end)) {
            plot->brush->token(plot, end, token_of_portal(plot->canvas->theme, i / 2));
        }
    }
}

void draw_scenery(const Plot *plot, bool grid) {
    draw_walls(plot);
    draw_each(plot, &plot->field->food, draw_food, point_to);
    if (grid) {
        draw_dots(plot, plot->port.pitch == PITCH_DOT ? 2 : 1);
    } else if (plot_scrolls(plot)) { /* without landmarks, the snake would seem to stand still */
        draw_dots(plot, LANDMARK_SPACING);
    }
}

void draw_plan(const Plot *plot, Point from, const uint8_t *steps, int count) {
    Piece piece = {.cell = from, .style = canvas_style(plot->canvas, ROLE_PLAN)};
    for (int i = 0; i < count; i++) {
        piece.cell = field_neighbour(plot->field, piece.cell, (Direction)steps[i]);
        piece.behind = opposite((Direction)steps[i]);
        piece.ahead = i + 1 < count ? (Direction)steps[i + 1] : piece.behind;
        if (rect_contains(plot->port.cells, piece.cell) &&
            !cells_have(&plot->field->food, piece.cell)) {
            plot->brush->plan(plot, &piece);
        }
    }
}

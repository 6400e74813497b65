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

static bool goes_on(const Easel *easel, Direction side) {
    Rect next = beside(easel->port.cells, side);
    return size_contains(easel->field->size, (Point){next.x, next.y});
}

static void draw_arrows(const Easel *easel, Direction side) {
    Rect edge = beside(viewport_area(&easel->port), side);
    Style style = canvas_style(easel->canvas, ROLE_FRAME);
    canvas_fill(easel->canvas, edge, canvas_style(easel->canvas, ROLE_TEXT), L' ');
    for (int y = edge.height > 1; y < edge.height; y += ARROW_SPACING / 2) {
        for (int x = edge.width > 1; x < edge.width; x += ARROW_SPACING) {
            canvas_put(easel->canvas, edge.x + x, edge.y + y, style, L"↑→↓←"[side]);
        }
    }
}

static void draw_dotted(const Easel *easel, Direction side) {
    Canvas *canvas = easel->canvas;
    if (!has_pixels(canvas)) {
        canvas_fill(canvas, beside(viewport_area(&easel->port), side),
                    canvas_style(canvas, ROLE_FRAME), canvas->ascii ? L'.' : L'·');
        return;
    }
    Rect edge = beside(easel->port.pixels, side);
    int spacing = max_int(2, easel->port.pitch);
    for (int y = edge.height > 1 ? spacing / 2 : 0; y < edge.height; y += spacing) {
        for (int x = edge.width > 1 ? spacing / 2 : 0; x < edge.width; x += spacing) {
            pixel_put(canvas, (Point){edge.x + x, edge.y + y},
                      pixel_of_ink(canvas_style(canvas, ROLE_PLAN)));
        }
    }
}

void draw_bare_field(const Easel *easel) {
    Canvas *canvas = easel->canvas;
    if (easel->brush->floor != NULL) {
        easel->brush->floor(easel);
    }
    if (!has_pixels(canvas)) {
        draw_frame(canvas, rect_around(viewport_area(&easel->port)), LINE_LIGHT,
                   canvas_style(canvas, ROLE_FRAME));
    } else if (!easel->field->wrap) {
        pixels_outline(canvas, rect_around(easel->port.pixels),
                       canvas_style(canvas, ROLE_WALL).ground);
    }
    for (Direction side = UP; side <= LEFT; side++) {
        if (goes_on(easel, side)) {
            draw_arrows(easel, side);
        } else if (easel->field->wrap) {
            draw_dotted(easel, side);
        }
    }
}

/* Marks the edge towards food that is out of sight. */
static void point_to(const Easel *easel, Point cell) {
    Point middle = cell_middle(&easel->port, cell);
    Rect area = viewport_area(&easel->port);
    Rect cells = easel->port.cells;
    Point edge = {clamp_int(middle.x, area.x - 1, area.x + area.width),
                  clamp_int(middle.y, area.y - 1, area.y + area.height)};
    wchar_t arrow = edge.x < area.x ? L'◀' : L'▶';
    if (cell.y < cells.y || cell.y >= cells.y + cells.height) {
        arrow = cell.y < cells.y ? L'▲' : L'▼';
    }
    Style style = canvas_style(easel->canvas, ROLE_FOOD);
    style.attributes |= has_colour(easel->canvas) ? 0 : STYLE_REVERSE;
    canvas_put(easel->canvas, edge.x, edge.y, style, arrow);
}

/* `unseen` is for the cells that are out of sight, and may be NULL. */
static void draw_each(const Easel *easel, const CellSet *set, void (*seen)(const Easel *, Point),
                      void (*unseen)(const Easel *, Point)) {
    for (int y = 0; y < easel->field->size.height; y++) {
        for (uint64_t row = set->rows[y]; row != 0; row &= row - 1) {
            Point cell = {lowest_bit(row), y};
            if (rect_contains(easel->port.cells, cell)) {
                seen(easel, cell);
            } else if (unseen != NULL) {
                unseen(easel, cell);
            }
        }
    }
}

static void draw_dots(const Easel *easel, int spacing) {
    const Canvas *canvas = easel->canvas;
    Style style = canvas_style(canvas, ROLE_FRAME);
    if (easel->brush->floor != NULL) {
        style.ink = (int16_t)colour_between(canvas->theme, style.ink,
                                            floor_colour(easel, (Point){0, 0}), 40);
    }
    for (Point cell = {0, spacing / 2}; cell.y < easel->field->size.height; cell.y += spacing) {
        for (cell.x = spacing / 2; cell.x < easel->field->size.width; cell.x += spacing) {
            if (rect_contains(easel->port.cells, cell) && !cells_have(&easel->field->food, cell)) {
                paint_on_floor(easel, cell_middle(&easel->port, cell), style,
                               canvas->ascii ? L'.' : L'·');
            }
        }
    }
}

void draw_scenery(const Easel *easel, bool grid) {
    draw_each(easel, &easel->field->walls, easel->brush->wall, NULL);
    draw_each(easel, &easel->field->food, easel->brush->food, point_to);
    if (grid) {
        draw_dots(easel, easel->port.pitch == PITCH_DOT ? 2 : 1);
    } else if (easel_scrolls(easel)) { /* without landmarks, the snake would seem to stand still */
        draw_dots(easel, LANDMARK_SPACING);
    }
}

void draw_plan(const Easel *easel, Point from, const uint8_t *steps, int count) {
    Piece piece = {.cell = from, .style = canvas_style(easel->canvas, ROLE_PLAN)};
    for (int i = 0; i < count; i++) {
        piece.cell = field_neighbour(easel->field, piece.cell, (Direction)steps[i]);
        piece.behind = opposite((Direction)steps[i]);
        piece.ahead = i + 1 < count ? (Direction)steps[i + 1] : piece.behind;
        if (rect_contains(easel->port.cells, piece.cell) &&
            !cells_have(&easel->field->food, piece.cell)) {
            easel->brush->plan(easel, &piece);
        }
    }
}

#include "views/snake/viewport.h"

enum {
    CHROME_ROWS = 5, /* the heading, the frame, the message and the keys */
    FRAME_COLUMNS = 2,
    SCALE_MAX = 3,
    SIGHT_MIN = 12, /* rows that must be in sight on a field that scrolls */
};

Size viewport_field_for(Size screen) {
    return (Size){clamp_int((screen.width - FRAME_COLUMNS) / 2, FIELD_SIDE_MIN, FIELD_SIDE_MAX),
                  clamp_int(screen.height - CHROME_ROWS, FIELD_SIDE_MIN, FIELD_SIDE_MAX)};
}

Size viewport_screen_needed(Size field) {
    return (Size){2 * min_int(field.width, 2 * SIGHT_MIN) + FRAME_COLUMNS,
                  min_int(field.height, SIGHT_MIN) + CHROME_ROWS};
}

/* Keeps the head out of the outer thirds, and otherwise keeps still. */
static int follow(int camera, int head, int sight, int side) {
    return clamp_int(clamp_int(camera, head + sight / 3 + 1 - sight, head - sight / 3), 0,
                     side - sight);
}

Viewport viewport_choose(Point *camera, const Field *field, const Canvas *canvas) {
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
    *camera = (Point){follow(camera->x, head.x, sight.width, field->size.width),
                      follow(camera->y, head.y, sight.height, field->size.height)};
    Size size = scale == HALF_BLOCKS ? (Size){sight.width, (sight.height + 1) / 2}
                                     : (Size){2 * scale * sight.width, scale * sight.height};
    return (Viewport){
        .scale = scale,
        .cells = {camera->x, camera->y, sight.width, sight.height},
        .screen = {1 + (room.width - size.width) / 2, 2 + (room.height - size.height) / 2,
                   size.width, size.height},
    };
}

Rect cell_area(const Viewport *port, Point cell) {
    Point at = {cell.x - port->cells.x, cell.y - port->cells.y};
    if (port->scale == HALF_BLOCKS) {
        /* The offset keeps the division rounding down for cells above the viewport. */
        return (Rect){port->screen.x + at.x,
                      port->screen.y + (at.y + 2 * FIELD_SIDE_MAX) / 2 - FIELD_SIDE_MAX, 1, 1};
    }
    return (Rect){port->screen.x + 2 * port->scale * at.x, port->screen.y + port->scale * at.y,
                  2 * port->scale, port->scale};
}

Point cell_middle(const Viewport *port, Point cell) {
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

void paint_cell(Canvas *canvas, const Viewport *port, Point cell, Style style, const char *plain) {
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

bool viewport_has_detail(const Viewport *port, const Canvas *canvas) {
    return port->scale > 1 && has_colour(canvas) && !canvas->ascii;
}

void paint_inset(Canvas *canvas, const Viewport *port, Point from, Point to, Size margin,
                 int16_t colour) {
    Rect first = cell_area(port, (Point){min_int(from.x, to.x), min_int(from.y, to.y)});
    Rect last = cell_area(port, (Point){max_int(from.x, to.x), max_int(from.y, to.y)});
    for (int half = 2 * first.y + margin.height; half < 2 * (last.y + last.height) - margin.height;
         half++) {
        for (int x = first.x + margin.width; x < last.x + last.width - margin.width; x++) {
            if (rect_contains(port->screen, (Point){x, half / 2})) {
                paint_half(canvas, (Point){x, half / 2}, half % 2 == 0, colour);
            }
        }
    }
}

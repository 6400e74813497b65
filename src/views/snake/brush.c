#include "views/snake/brush.h"

Easel easel_for(Canvas *canvas, const Field *field, Viewport port) {
    const Brush *brush = &DRAWN_BRUSH;
    if (!has_pixels(canvas)) {
        brush = &LETTER_BRUSH;
    } else if (port.pitch < PITCH_DRAWN) {
        brush = port.pitch == PITCH_DOT ? &DOT_BRUSH : &PAIR_BRUSH;
    }
    return (Easel){canvas, field, port, brush, false};
}

bool easel_scrolls(const Easel *easel) {
    return easel->port.cells.width < easel->field->size.width ||
           easel->port.cells.height < easel->field->size.height;
}

/* Chequers that scrolled would all have to be sent again at each step. */
int floor_colour(const Easel *easel, Point square) {
    const Palette *floor = &easel->canvas->theme->roles[ROLE_FLOOR];
    bool is_odd = floor->ground_count > 1 && (square.x + square.y) % 2 != 0;
    return is_odd && !easel_scrolls(easel) ? floor->grounds[1] : floor->style.ground;
}

void paint_glyph(Canvas *canvas, Point at, Style style, wchar_t glyph) {
    int ground = pixel_at(canvas, (Point){at.x, 2 * at.y + 1});
    style.ground = (int16_t)(ground == PIXEL_INK ? DEFAULT_COLOUR : ground);
    canvas_put(canvas, at.x, at.y, style, glyph);
}

void paint_on_floor(const Easel *easel, Point at, Style style, wchar_t glyph) {
    int ground = pixel_at(easel->canvas, (Point){at.x, 2 * at.y});
    bool is_floor = ground == DEFAULT_COLOUR || ground == floor_colour(easel, (Point){0, 0}) ||
                    ground == floor_colour(easel, (Point){1, 0});
    if (is_floor && canvas_glyph(easel->canvas, at) == L' ' &&
        rect_contains(viewport_area(&easel->port), at)) {
        paint_glyph(easel->canvas, at, style, glyph);
    }
}

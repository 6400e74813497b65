#include "views/snake/brush.h"

Plot plot_for(Canvas *canvas, const Field *field, Viewport port) {
    static const Frenzy no_frenzy = {0};
    const Brush *brush = &DRAWN_BRUSH;
    if (!has_pixels(canvas)) {
        brush = &LETTER_BRUSH;
    } else if (port.pitch < PITCH_DRAWN) {
        brush = port.pitch == PITCH_DOT ? &DOT_BRUSH : &PAIR_BRUSH;
    }
    return (Plot){canvas, field, port, brush, false, &no_frenzy};
}

bool plot_scrolls(const Plot *plot) {
    return plot->port.cells.width < plot->field->size.width ||
           plot->port.cells.height < plot->field->size.height;
}

/* Chequers that scrolled would all have to be sent again at each step. */
int floor_colour(const Plot *plot, Point square) {
    const Palette *floor = &plot->canvas->theme->roles[ROLE_FLOOR];
    bool is_odd = floor->ground_count > 1 && (square.x + square.y) % 2 != 0;
    return is_odd && !plot_scrolls(plot) ? floor->grounds[1] : floor->style.ground;
}

void paint_glyph(Canvas *canvas, Point at, Style style, wchar_t glyph) {
    int ground = pixel_at(canvas, (Point){at.x, 2 * at.y + 1});
    style.ground = (int16_t)(ground == PIXEL_INK ? DEFAULT_COLOUR : ground);
    canvas_put(canvas, at.x, at.y, style, glyph);
}

bool is_bare_floor(const Plot *plot, Point at) {
    int ground = pixel_at(plot->canvas, (Point){at.x, 2 * at.y});
    bool is_floor = ground == DEFAULT_COLOUR || ground == floor_colour(plot, (Point){0, 0}) ||
                    ground == floor_colour(plot, (Point){1, 0});
    return is_floor && canvas_glyph(plot->canvas, at) == L' ' &&
           rect_contains(viewport_area(&plot->port), at);
}

void paint_on_floor(const Plot *plot, Point at, Style style, wchar_t glyph) {
    if (is_bare_floor(plot, at)) {
        paint_glyph(plot->canvas, at, style, glyph);
    }
}

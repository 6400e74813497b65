#include "views/snake/effects.h"

#include "wend/draw/text.h"

enum { SPARK_REACH = 4, PIXELS_A_FLAKE = 30, FLAKES_MAX = 160 };

/* Writes all of an ASCII text or, where anything is in its way, none. */
static bool write_on_floor(const Plot *plot, Point at, Style style, const char *text) {
    for (int i = 0; text[i] != '\0'; i++) {
        if (!is_bare_floor(plot, (Point){at.x + i, at.y})) {
            return false;
        }
    }
    for (int i = 0; text[i] != '\0'; i++) {
        paint_glyph(plot->canvas, (Point){at.x + i, at.y}, style, (wchar_t)text[i]);
    }
    return true;
}

/* At a corner of the cell, since the snake goes on along its row or its column. */
void draw_meal(const Plot *plot, const Trace *trace, int points) {
    Rect cell = cell_pixels(&plot->port, trace->meal);
    Label text = label("+%d", points);
    bool is_done = trace->meal_fresh == 0 || !rect_contains(plot->port.cells, trace->meal);
    for (int corner = 0; corner < 4 && !is_done; corner++) {
        Point at = {corner < 2 ? cell.x + cell.width : cell.x - text_width(text.text),
                    corner % 2 == 0 ? cell.y / 2 - 1 : (cell.y + cell.height + 1) / 2};
        is_done = write_on_floor(plot, at, canvas_style(plot->canvas, ROLE_WARNING), text.text);
    }
}

/* A pixel on a drawn field, and elsewhere a character. */
static void speck(const Plot *plot, Point pixel, int colour, wchar_t glyph) {
    Canvas *canvas = plot->canvas;
    if (!rect_contains(plot->port.pixels, pixel)) {
        return;
    }
    if (plot->brush == &DRAWN_BRUSH) {
        pixel_put(canvas, pixel, colour);
    } else {
        paint_on_floor(plot, (Point){pixel.x, pixel.y / 2},
                       ink_style(has_colour(canvas) ? colour : DEFAULT_COLOUR), glyph);
    }
}

void draw_sparks(const Plot *plot, Point cell, Millis age) {
    static const Point rays[] = {{10, 0}, {9, 4}, {7, 7}, {4, 9}}; /* a quarter turn, in tenths */
    if (age >= DEATH_TIME) {
        return;
    }
    Rect from = cell_pixels(&plot->port, cell);
    int pitch = max_int(from.width, PITCH_PAIR);
    int radius = pitch + (int)age * SPARK_REACH * pitch / DEATH_TIME;
    int stride = plot->brush == &DRAWN_BRUSH ? 1 : 2; /* a character is a large spark */
    for (int i = stride * plot->is_crowded; i < COUNT_OF(rays); i += stride) {
        int reach = i % 2 == 0 ? radius : radius * 2 / 3;
        Point ray = {rays[i].x * reach / 10, rays[i].y * reach / 10};
        int colour = colour_for_basic(plot->canvas->theme, i % 2 == 0 ? BASIC_YELLOW : BASIC_RED);
        for (int turn = 0; turn < DIRECTIONS; turn++, ray = (Point){-ray.y, ray.x}) {
            speck(plot, (Point){from.x + from.width / 2 + ray.x, from.y + from.height / 2 + ray.y},
                  colour, age < DEATH_TIME * 2 / 3 ? L'*' : L'.');
        }
    }
}

void draw_confetti(const Plot *plot, Millis age) {
    Canvas *canvas = plot->canvas;
    Rect area = viewport_area(&plot->port);
    int flakes = min_int(2 * area.width * area.height / PIXELS_A_FLAKE, FLAKES_MAX);
    Rng rng = {0};
    for (int i = 0; i < flakes && age < VICTORY_TIME; i++) {
        int x = rng_below(&rng, area.width);
        int delay = rng_below(&rng, VICTORY_TIME / 2);
        int fall = VICTORY_TIME / 3 + rng_below(&rng, VICTORY_TIME / 6);
        int y = ((int)age - delay) * area.height / fall;
        Point at = {area.x + x + (i + y / 2) % 2, area.y + y};
        int ink = has_colour(canvas) ? colour_of_rainbow(canvas->theme, i) : DEFAULT_COLOUR;
        if (age >= delay && rect_contains(area, at)) {
            paint_glyph(canvas, at, ink_style(ink),
                        (has_pixels(canvas) ? L"▘▗●▝*" : L"*+o*.")[i % 5]);
        }
    }
}

Millis effect_next_frame(Millis began, Millis time, Millis now) {
    Millis age = now - began;
    return age < time ? began + (age / EFFECT_FRAME + 1) * EFFECT_FRAME : NEVER;
}

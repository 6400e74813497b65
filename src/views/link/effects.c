#include "views/link/effects.h"

#include "views/link/tile.h"
#include "wend/base/rng.h"

enum {
    FRAME = 60,
    POINTS_STEPS = 3,
    ROCKETS = 14,
    ROCKET_TIME = 10 * FRAME,
    ROCKET_GAP = (FIREWORKS_TIME - ROCKET_TIME) / ROCKETS,
};

void effects_add_pop(Effects *effects, const Board *board, Point cell) {
    if (effects->pop_count < POPS_MAX) {
        effects->pops[effects->pop_count].cell = cell;
        effects->pops[effects->pop_count++].face = board_at(board, cell).face;
    }
}

/* Every `stride`th of sixteen sparks, on a circle whose radius is in columns. */
static void draw_sparks(Canvas *canvas, Point centre, int radius, int stride, Style style,
                        wchar_t glyph) {
    static const Point quarter[] = {{100, 0}, {92, 38}, {71, 71}, {38, 92}};
    for (int i = 0; i < COUNT_OF(quarter); i += stride) {
        Point ray = {(quarter[i].x * radius + 50) / 100, (quarter[i].y * radius + 50) / 100};
        for (int turn = 0; turn < DIRECTIONS; turn++, ray = (Point){-ray.y, ray.x}) {
            canvas_put(canvas, centre.x + ray.x, centre.y + ray.y / 2, style, glyph);
        }
    }
}

/* The tile shrinks to nothing and leaves a ring of sparks. */
static void draw_pop(Canvas *canvas, const TileShape *shape, Point corner, int colour, int frame) {
    static const char *const small[] = {"<>", "**", "··"};
    Point centre = tile_centre(shape, corner);
    Style sparks = canvas_style(canvas, ROLE_ROUTE);
    if (shape->kind != TILE_SLAB) {
        canvas_write(canvas, centre.x, centre.y, sparks, small[frame]);
        return;
    }
    /* Whole cells are fewer bytes than half ones. */
    Size tile = {shape->pitch.width - 1, shape->pitch.height - 1};
    Size left = {max_int(1, tile.width * (2 - frame) / 3),
                 max_int(1, tile.height * (2 - frame) / 3)};
    if (frame < 2) {
        pixels_fill(canvas,
                    (Rect){corner.x + 1 + (tile.width - left.width) / 2,
                           2 * (corner.y + 1 + (tile.height - left.height) / 2), left.width,
                           2 * left.height},
                    colour);
    } else {
        draw_sparks(canvas, (Point){centre.x, corner.y + shape->pitch.height / 2}, tile.height, 2,
                    sparks, L'*');
    }
}

/* They go off all over the emptied board, in the same places every time. */
static void draw_fireworks(Canvas *canvas, const Geometry *geometry, Millis age) {
    Size sky = {geometry->board.width * geometry->shape.pitch.width,
                geometry->board.height * geometry->shape.pitch.height};
    Rect area = canvas->clip;
    sky = (Size){max_int(sky.width, area.width * 3 / 4), max_int(sky.height, area.height * 3 / 4)};
    Rng rng = {0};
    for (int i = 0; i < ROCKETS; i++) {
        /* They take turns at the sides, since a dialog soon covers the middle. */
        int from_side = rng_below(&rng, 1 + sky.width / 3);
        Point centre = {area.x + (area.width - sky.width) / 2 +
                            (i % 2 == 0 ? from_side : sky.width - from_side),
                        area.y + (area.height - sky.height) / 2 + rng_below(&rng, sky.height)};
        int percent = (int)(age / FRAME * FRAME - (Millis)i * ROCKET_GAP) * 100 / ROCKET_TIME;
        if (percent < 0 || percent >= 100) {
            continue;
        }
        Style style = {theme_shade(canvas->theme, ROLE_SEATS, i).ground, DEFAULT_COLOUR,
                       STYLE_BOLD};
        int radius = 1 + area.height * percent * (200 - percent) / 22000; /* it slows down */
        draw_sparks(canvas, centre, radius, 1, style, percent < 70 ? L'●' : L'·');
        draw_sparks(canvas, centre, radius * 3 / 5, 2, style, percent < 50 ? L'*' : L'·');
    }
}

void effects_draw_under(const Effects *effects, Canvas *canvas, const Geometry *geometry,
                        const TileSet *tiles, Millis now) {
    Millis age = now - effects->began;
    for (int i = 0; i < effects->pop_count && age >= 0 && age < POP_TIME; i++) {
        Style style = face_style(canvas->theme, &tiles->faces[effects->pops[i].face - 1]);
        draw_pop(canvas, &geometry->shape, geometry_corner(geometry, effects->pops[i].cell),
                 style.ground, (int)age / FRAME);
    }
    if (effects->has_fireworks && age >= 0) {
        draw_fireworks(canvas, geometry, earliest(age, FIREWORKS_TIME));
    }
}

bool effects_lie_under(const Effects *effects, Millis now) {
    return effects->has_fireworks || (effects->pop_count > 0 && now < effects->began + POP_TIME);
}

void effects_draw_over(const Effects *effects, Canvas *canvas, const Geometry *geometry,
                       Millis now) {
    Millis age = now - effects->began - POP_TIME;
    if (effects->points > 0 && age >= 0 && age < POINTS_TIME) {
        /* They stay within their cell, if it is tall enough to rise in. */
        int rows = geometry->shape.pitch.height;
        int step = (int)age * POINTS_STEPS / POINTS_TIME;
        int rise = rows < POINTS_STEPS ? step * rows / POINTS_STEPS : step - 1;
        Point at = geometry_centre(geometry, effects->pops[effects->pop_count - 1].cell);
        Label text = label("+%d", effects->points);
        canvas_text(canvas, at.x + 1 - (text_width(text.text) + 1) / 2, at.y - rise, ROLE_WARNING,
                    text.text);
    }
}

Millis effects_next_frame(const Effects *effects, Millis now) {
    Millis popped = effects->began + POP_TIME;
    Millis ends = effects->has_fireworks ? effects->began + FIREWORKS_TIME : popped;
    Millis next = effects->pop_count > 0 ? next_step(effects->began, ends, FRAME, now) : NEVER;
    return effects->points > 0 ? earliest(next, next_step(popped, popped + POINTS_TIME,
                                                          POINTS_TIME / POINTS_STEPS, now))
                               : next;
}

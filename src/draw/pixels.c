#include "wend/draw/pixels.h"

/* A cell's two pixels. */
typedef struct {
    int upper, lower;
} Halves;

/* NULL outside the canvas. */
static const Cell *cell_at(const Canvas *canvas, Point place) {
    return size_contains(canvas->size, place)
               ? &canvas->cells[place.y * canvas->size.width + place.x]
               : NULL;
}

static Halves halves_at(const Canvas *canvas, Point place) {
    const Cell *cell = cell_at(canvas, place);
    if (cell == NULL) {
        return (Halves){DEFAULT_COLOUR, DEFAULT_COLOUR};
    }
    int ink = pixel_of_ink(cell->style);
    if ((cell->style.attributes & STYLE_REVERSE) != 0) {
        return (Halves){ink, ink};
    }
    return (Halves){cell->glyph == L'▀' || cell->glyph == L'█' ? ink : cell->style.ground,
                    cell->glyph == L'▄' || cell->glyph == L'█' ? ink : cell->style.ground};
}

/* Fonts fit a space to its cell exactly, but not the full block. */
static void put_solid(Canvas *canvas, Point place, int colour) {
    Style style = {DEFAULT_COLOUR, (int16_t)colour, 0};
    const Cell *left = cell_at(canvas, point_step(place, LEFT));
    if (colour == PIXEL_INK) {
        style = (Style){DEFAULT_COLOUR, DEFAULT_COLOUR, STYLE_REVERSE};
    } else if (colour != DEFAULT_COLOUR && left != NULL && left->style.ground == colour) {
        style.ink = left->style.ink; /* no ink shows, and this saves sending a change of colour */
    }
    canvas_put(canvas, place.x, place.y, style, L' ');
}

/* The background can only be a ground, and the text colour only an ink. Other pairs always take
 * the lower block, since in many fonts the upper one leaves a seam. */
static void put_halves(Canvas *canvas, Point place, Halves halves) {
    if (halves.upper == halves.lower) {
        put_solid(canvas, place, halves.upper);
        return;
    }
    bool inks_upper = halves.lower == DEFAULT_COLOUR || halves.upper == PIXEL_INK;
    int ink = inks_upper ? halves.upper : halves.lower;
    int ground = inks_upper ? halves.lower : halves.upper;
    Style style = {(int16_t)(ink == PIXEL_INK ? DEFAULT_COLOUR : ink), (int16_t)ground, 0};
    canvas_put(canvas, place.x, place.y, style, inks_upper ? L'▀' : L'▄');
}

static void lay_over(Canvas *canvas, Point place, Halves halves) {
    if (halves.upper == PIXEL_CLEAR && halves.lower == PIXEL_CLEAR) {
        return;
    }
    if (halves.upper == PIXEL_CLEAR || halves.lower == PIXEL_CLEAR) {
        Halves under = halves_at(canvas, place);
        halves.upper = halves.upper == PIXEL_CLEAR ? under.upper : halves.upper;
        halves.lower = halves.lower == PIXEL_CLEAR ? under.lower : halves.lower;
    }
    put_halves(canvas, place, halves);
}

int pixel_at(const Canvas *canvas, Point at) {
    Halves halves = halves_at(canvas, (Point){at.x, row_of_pixel(at.y)});
    return at.y % 2 == 0 ? halves.upper : halves.lower;
}

/* The sprite's row that falls on line `y` of `rect`, or NULL outside it. */
static const int16_t *sprite_row(Sprite sprite, Rect rect, int y) {
    if (y < rect.y || y >= rect.y + rect.height) {
        return NULL;
    }
    int row = (2 * (y - rect.y) + 1) * sprite.size.height / (2 * rect.height);
    return sprite.pixels + row * sprite.size.width;
}

void pixels_draw(Canvas *canvas, Rect rect, Sprite sprite) {
    for (int row = row_of_pixel(rect.y); 2 * row < rect.y + rect.height; row++) {
        const int16_t *upper = sprite_row(sprite, rect, 2 * row);
        const int16_t *lower = sprite_row(sprite, rect, 2 * row + 1);
        for (int x = 0; x < rect.width; x++) {
            int column = (2 * x + 1) * sprite.size.width / (2 * rect.width);
            lay_over(canvas, (Point){rect.x + x, row},
                     (Halves){upper != NULL ? upper[column] : PIXEL_CLEAR,
                              lower != NULL ? lower[column] : PIXEL_CLEAR});
        }
    }
}

void pixels_fill(Canvas *canvas, Rect rect, int colour) {
    pixels_draw(canvas, rect, (Sprite){{1, 1}, &(int16_t){(int16_t)colour}});
}

void pixel_put(Canvas *canvas, Point at, int colour) {
    pixels_fill(canvas, (Rect){at.x, at.y, 1, 1}, colour);
}

void pixels_outline(Canvas *canvas, Rect rect, int colour) {
    pixels_fill(canvas, (Rect){rect.x, rect.y, rect.width, 1}, colour);
    pixels_fill(canvas, (Rect){rect.x, rect.y + rect.height - 1, rect.width, 1}, colour);
    pixels_fill(canvas, (Rect){rect.x, rect.y, 1, rect.height}, colour);
    pixels_fill(canvas, (Rect){rect.x + rect.width - 1, rect.y, 1, rect.height}, colour);
}

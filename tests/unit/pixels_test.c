#include "support/sandbox.h"
#include "support/suite.h"
#include "wend/base/rng.h"
#include "wend/draw/colour.h"
#include "wend/draw/pixels.h"

static Canvas canvas;

static void clear(Size size) {
    static const Theme theme;
    sandbox_enter();
    canvas_reset(&canvas, size, &theme, false);
}

START_TEST(a_pixel_never_disturbs_another) {
    enum { SIDE = 4 };
    static const int colours[] = {DEFAULT_COLOUR, PIXEL_INK, PIXEL_CLEAR, 0, 196};
    int wanted[SIDE * SIDE];
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        wanted[i] = DEFAULT_COLOUR;
    }
    clear((Size){SIDE, SIDE / 2});
    Rng rng = rng_stream(1, 0);
    for (int step = 0; step < 500; step++) {
        Point at = {rng_below(&rng, SIDE + 2) - 1, rng_below(&rng, SIDE + 2) - 1};
        int colour = colours[rng_below(&rng, COUNT_OF(colours))];
        pixel_put(&canvas, at, colour);
        if (size_contains((Size){SIDE, SIDE}, at) && colour != PIXEL_CLEAR) {
            wanted[at.y * SIDE + at.x] = colour;
        }
        for (int i = 0; i < COUNT_OF(wanted); i++) {
            ck_assert_int_eq(pixel_at(&canvas, (Point){i % SIDE, i / SIDE}), wanted[i]);
        }
    }
}
END_TEST

START_TEST(a_sprite_is_stretched_and_lets_the_ground_through) {
    static const int16_t pixels[] = {1, PIXEL_CLEAR, 3, 4};
    clear((Size){4, 3});
    pixels_fill(&canvas, (Rect){0, 0, 4, 6}, 9);
    pixels_draw(&canvas, (Rect){0, 1, 4, 4}, (Sprite){{2, 2}, pixels});
    static const char wanted[] = "999911991199334433449999";
    for (int i = 0; wanted[i] != '\0'; i++) {
        ck_assert_int_eq(pixel_at(&canvas, (Point){i % 4, i / 4}), wanted[i] - '0');
    }
}
END_TEST

START_TEST(every_colour_has_a_shadow_and_a_readable_ink) {
    for (int colour = 16; colour < 256; colour++) {
        Rgb rgb = colour_rgb(colour);
        ck_assert_int_eq(rgb_distance(colour_rgb(colour_nearest(rgb)), rgb), 0);
        ck_assert_int_ne(colour_shadow(colour), colour);
        ck_assert(colour_contrast(colour_ink_for(colour), colour) >= 4.5);
    }
    ck_assert_int_eq(colour_basic(208), 3);
    ck_assert_int_eq(colour_basic(18), 4);
}
END_TEST

TEST_MAIN("pixels", a_pixel_never_disturbs_another,
          a_sprite_is_stretched_and_lets_the_ground_through,
          every_colour_has_a_shadow_and_a_readable_ink)

#include "wend/draw/colour.h"

#include <assert.h>

/* After 16 named colours come a cube of 6x6x6 and a ramp of 24 greys. */
enum { CUBE_START = 16, GREYS_START = 232, GREY_COUNT = 24 };

static int cube_level(int step) {
    return step == 0 ? 0 : 55 + 40 * step;
}

static int cube_step(int level) {
    return level < 48 ? 0 : max_int(1, (level - 35) / 40);
}

Rgb colour_rgb(int colour) {
    assert(colour >= 0 && colour <= 255);
    if (colour >= GREYS_START) {
        int level = 8 + 10 * (colour - GREYS_START);
        return (Rgb){level, level, level};
    }
    if (colour >= CUBE_START) {
        int place = colour - CUBE_START;
        return (Rgb){cube_level(place / 36), cube_level(place / 6 % 6), cube_level(place % 6)};
    }
    static const Rgb first[CUBE_START] = {
        {0, 0, 0},     {205, 0, 0},     {0, 205, 0},     {205, 205, 0},  {0, 0, 238}, {205, 0, 205},
        {0, 205, 205}, {229, 229, 229}, {127, 127, 127}, {255, 0, 0},    {0, 255, 0}, {255, 255, 0},
        {92, 92, 255}, {255, 0, 255},   {0, 255, 255},   {255, 255, 255}};
    return first[colour];
}

/* The eye is keenest for green. It weighs red more in warm colours, and blue in cold ones. */
int rgb_distance(Rgb a, Rgb b) {
    int warmth = (a.red + b.red) / 2;
    Rgb gap = {a.red - b.red, a.green - b.green, a.blue - b.blue};
    return (512 + warmth) * gap.red * gap.red / 256 + 4 * gap.green * gap.green +
           (767 - warmth) * gap.blue * gap.blue / 256;
}

static int nearest_in_cube(Rgb rgb) {
    return CUBE_START + 36 * cube_step(rgb.red) + 6 * cube_step(rgb.green) + cube_step(rgb.blue);
}

int colour_nearest(Rgb rgb) {
    int mean = (rgb.red + 2 * rgb.green + rgb.blue) / 4;
    int grey = GREYS_START + clamp_int((mean - 3) / 10, 0, GREY_COUNT - 1);
    int hue = nearest_in_cube(rgb);
    return rgb_distance(rgb, colour_rgb(grey)) < rgb_distance(rgb, colour_rgb(hue)) ? grey : hue;
}

/* A cubic that follows sRGB's curve to within 0.002, and needs no maths library. */
static double light_of(int level) {
    double x = level / 255.0;
    return x * (x * (x * 0.3053 + 0.6822) + 0.0125);
}

static double luminance(int colour) {
    Rgb rgb = colour_rgb(colour);
    return 0.2126 * light_of(rgb.red) + 0.7152 * light_of(rgb.green) + 0.0722 * light_of(rgb.blue);
}

double colour_contrast(int a, int b) {
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio < 1 ? 1 / ratio : ratio;
}

int colour_ink_for(int ground) {
    return luminance(ground) > 0.179 ? COLOUR_BLACK : COLOUR_WHITE;
}

int colour_mix(int from, int to, int percent) {
    Rgb a = colour_rgb(from);
    Rgb b = colour_rgb(to);
    return colour_nearest((Rgb){a.red + (b.red - a.red) * percent / 100,
                                a.green + (b.green - a.green) * percent / 100,
                                a.blue + (b.blue - a.blue) * percent / 100});
}

static int strongest(Rgb rgb) {
    return max_int(rgb.red, max_int(rgb.green, rgb.blue));
}

static int weakest(Rgb rgb) {
    return min_int(rgb.red, min_int(rgb.green, rgb.blue));
}

int colour_vividness(int colour) {
    return strongest(colour_rgb(colour)) - weakest(colour_rgb(colour));
}

int colour_readable_on(int ground, int colour) {
    int ink = colour;
    for (int percent = 10; percent <= 100 && colour_contrast(ink, ground) < 4.5; percent += 10) {
        ink = colour_mix(colour, colour_ink_for(ground), percent);
    }
    return ink;
}

int colour_shadow(int colour) {
    Rgb rgb = colour_rgb(colour);
    Rgb dim = {rgb.red * 2 / 3, rgb.green * 2 / 3, rgb.blue * 2 / 3};
    bool is_grey = rgb.red == rgb.green && rgb.green == rgb.blue;
    int shadow = is_grey ? colour_nearest(dim) : nearest_in_cube(dim);
    /* The cube has no dark shades, so the shadow of a deep colour is a grey. */
    int level = (dim.red + dim.green + dim.blue) / 6 + 30;
    return shadow != colour ? shadow : colour_nearest((Rgb){level, level, level});
}

int colour_basic(int colour) {
    Rgb rgb = colour_rgb(colour);
    int middle = (strongest(rgb) + weakest(rgb)) / 2;
    int hue = (rgb.red > middle) + 2 * (rgb.green > middle) + 4 * (rgb.blue > middle);
    return hue != 0 ? hue : 7;
}

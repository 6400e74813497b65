/* The terminal's 256 colours as light, for choosing one colour to go with another. */
#ifndef WEND_DRAW_COLOUR_H
#define WEND_DRAW_COLOUR_H

#include "wend/base/common.h"

enum { COLOUR_BLACK = 16, COLOUR_WHITE = 231 };

/* Each from 0 to 255. */
typedef struct {
    int red, green, blue;
} Rgb;

/* As xterm shows it. Terminals agree on all but the first 16. */
Rgb colour_rgb(int colour);

/* The nearest of the colours on which terminals agree. */
int colour_nearest(Rgb rgb);

/* Grows with the square of how different two colours look. */
int rgb_distance(Rgb a, Rgb b);

/* From 1 to 21, as the Web Content Accessibility Guidelines define it; text wants 4.5. */
double colour_contrast(int a, int b);

/* Black or white, whichever reads better on `ground`. */
int colour_ink_for(int ground);

/* Lies `percent` of the way from one colour to another. */
int colour_mix(int from, int to, int percent);

/* How far a colour is from grey: 0 to 255. */
int colour_vividness(int colour);

/* The same hue, made just light or dark enough to be read on `ground`. */
int colour_readable_on(int ground, int colour);

/* The same colour in shadow. */
int colour_shadow(int colour);

/* The nearest in hue of the colours 1 to 7, which every colour terminal has. */
int colour_basic(int colour);

#endif

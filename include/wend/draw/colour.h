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

/* The same colour in shadow. */
int colour_shadow(int colour);

/* The nearest in hue of the colours 1 to 7, which every colour terminal has. */
int colour_basic(int colour);

#endif

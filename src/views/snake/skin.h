/* The colours of snakes and scenery. A theme gives few, and the rest are mixed from those. */
#ifndef WEND_VIEWS_SNAKE_SKIN_H
#define WEND_VIEWS_SNAKE_SKIN_H

#include "wend/draw/theme.h"

/* A colour in light and in shadow. With only eight colours the three are alike. */
typedef struct {
    int light, plain, dark;
} Tones;

typedef struct {
    Palette bands; /* the body takes its grounds in turn */
    int band;      /* for this many cells each */
    bool shows_meals;
    Style head;
    char mark; /* without colour: a rival's number, which makes its body a thin line, or 0 */
} Skin;

Tones tones_of(const Theme *theme, int colour);

/* One of the eight basic colours, as the theme can best show it. */
int colour_for_basic(const Theme *theme, int basic);

/* Lies `percent` of the way from one colour to another, where the theme can show that. */
int colour_between(const Theme *theme, int from, int to, int percent);

Skin skin_solo(const Theme *theme);

/* A snake that is steered from this keyboard is striped, or without colour thick. */
typedef enum { OWNED_BY_RIVAL, OWNED_BY_VIEWER, OWNED_BY_GUEST } Owner;
Skin skin_of_seat(const Theme *theme, int seat, Owner owner);

/* White on a dark floor, and black on a light one. */
int colour_against_floor(const Theme *theme);

/* The colours that a dead snake fades to, and that run down a winner. */
int colour_of_ash(const Theme *theme);
int colour_of_rainbow(const Theme *theme, int nth);

enum {
    BASIC_BLACK,
    BASIC_RED,
    BASIC_GREEN,
    BASIC_YELLOW,
    BASIC_MAGENTA = 5,
    BASIC_CYAN,
    BASIC_WHITE
};

#endif

#include "views/snake/skin.h"

#include "wend/draw/colour.h"

enum { SOLO_BAND = 3 };

int colour_between(const Theme *theme, int from, int to, int percent) {
    if (!theme->full_colour || from == DEFAULT_COLOUR || to == DEFAULT_COLOUR) {
        return percent <= 50 ? from : to;
    }
    return colour_mix(from, to, percent);
}

Tones tones_of(const Theme *theme, int colour) {
    if (!theme->full_colour || colour == DEFAULT_COLOUR) {
        return (Tones){colour, colour, colour};
    }
    return (Tones){colour_between(theme, colour, COLOUR_WHITE, 45), colour, colour_shadow(colour)};
}

int colour_for_basic(const Theme *theme, int basic) {
    static const int exact[] = {COLOUR_BLACK, 196, 70, 220, 33, 171, 44, COLOUR_WHITE};
    return theme->full_colour ? exact[basic] : basic;
}

Skin skin_solo(const Theme *theme) {
    return (Skin){.bands = theme->roles[ROLE_BODY],
                  .band = SOLO_BAND,
                  .shows_meals = true,
                  .head = theme_style(theme, ROLE_HEAD)};
}

int colour_against_floor(const Theme *theme) {
    int floor = theme_style(theme, ROLE_FLOOR).ground;
    return theme->full_colour && floor != DEFAULT_COLOUR ? colour_ink_for(floor) : BASIC_WHITE;
}

Skin skin_of_seat(const Theme *theme, int seat, Owner owner) {
    int16_t colour = theme_shade(theme, ROLE_SEATS, seat).ground;
    if (colour == DEFAULT_COLOUR) {
        Style style = {colour, colour, owner == OWNED_BY_VIEWER ? STYLE_REVERSE : 0};
        return (Skin){.bands.style = style,
                      .head = style,
                      .mark = (char)(owner == OWNED_BY_RIVAL ? '1' + seat : 0)};
    }
    /* A basic ink, and no bold, make a step fewer bytes. */
    Style style = {BASIC_BLACK, colour, 0};
    int stripe = colour_against_floor(theme);
    Palette bands = {style,
                     owner == OWNED_BY_RIVAL ? 1 : 2,
                     {colour, (int16_t)(stripe != colour ? stripe : BASIC_CYAN)}};
    return (Skin){.bands = bands, .band = 1, .head = style};
}

int colour_of_ash(const Theme *theme) {
    return theme->full_colour ? 245 : BASIC_WHITE;
}

int colour_of_rainbow(const Theme *theme, int nth) {
    static const int exact[] = {203, 208, 220, 112, 43, 39, 105, 171};
    static const int basic[] = {1, 3, 2, 6, 4, 5};
    return theme->full_colour ? exact[wrap_int(nth, COUNT_OF(exact))]
                              : basic[wrap_int(nth, COUNT_OF(basic))];
}

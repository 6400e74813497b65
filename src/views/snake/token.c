#include "views/snake/token.h"

#include "views/snake/skin.h"
#include "wend/draw/colour.h"
#include "wend/draw/language.h"

/* One of the 256 colours, and the basic one that stands in for it. */
typedef struct {
    int exact, basic;
} Hue;

static const struct {
    const char *letters, *name, *advice;
    Hue hue;
} POWERS[POWER_COUNT] = {
    [POWER_FEAST] = {"$$", N_("Feast"), N_("a ring of golden fruit"), {226, BASIC_YELLOW}},
    [POWER_CHILLI] = {">>", N_("Chilli"), N_("faster, for double points"), {160, BASIC_RED}},
    [POWER_SCISSORS] = {"8<", N_("Scissors"), N_("cut through a body"), {159, BASIC_WHITE}},
};

static Style badge_style(const Theme *theme, Hue hue) {
    if (theme_style(theme, ROLE_BODY).ground == DEFAULT_COLOUR) {
        return (Style){DEFAULT_COLOUR, DEFAULT_COLOUR, STYLE_REVERSE};
    }
    if (!theme->full_colour) {
        return (Style){hue.basic == BASIC_RED ? BASIC_WHITE : BASIC_BLACK, (int16_t)hue.basic, 0};
    }
    return (Style){(int16_t)colour_ink_for(hue.exact), (int16_t)hue.exact, STYLE_BOLD};
}

Token token_of_power(const Theme *theme, Power power) {
    return (Token){POWERS[power].letters, badge_style(theme, POWERS[power].hue), false};
}

Token token_of_portal(const Theme *theme, int nth) {
    static const char *const letters[PORTALS_MAX] = {"{}", ")("};
    static const Hue hues[PORTALS_MAX] = {{37, BASIC_CYAN}, {127, BASIC_MAGENTA}};
    return (Token){letters[nth], badge_style(theme, hues[nth]), true};
}

int colour_of_fruit(const Theme *theme, int worth) {
    int plain = theme_style(theme, ROLE_FOOD).ground;
    if (worth == PLAIN_WORTH || plain == DEFAULT_COLOUR) {
        return plain;
    }
    if (!theme->full_colour) {
        return worth == GOLDEN_WORTH ? BASIC_YELLOW : BASIC_MAGENTA;
    }
    if (colour_against_floor(theme) == COLOUR_BLACK) { /* a light floor needs deeper ones */
        return worth == GOLDEN_WORTH ? 136 : 166;
    }
    return worth == GOLDEN_WORTH ? 226 : 208;
}

const char *power_name(Power power) {
    return _(POWERS[power].name);
}

const char *power_advice(Power power) {
    return _(POWERS[power].advice);
}

#include "term/colours.h"

#include <curses.h>

#include "wend/draw/colour.h"

enum { DIRECT_COLOURS = 1 << 24 };

static int pairs_used;
static bool ran_out;

/* On a direct-colour terminal, the numbers below this still pick from its palette. */
static int palette_size;

void colours_start(void) {
    if (start_color() == OK) {
        use_default_colors();
    }
    palette_size = COLORS == DIRECT_COLOURS ? max_int(8, tigetnum("CO")) : COLORS;
    pairs_used = 0;
    ran_out = false;
}

int colours_count(void) {
    if (COLORS == 256 || COLORS == DIRECT_COLOURS) {
        return 256;
    }
    return has_colors() && COLORS >= 8 ? 8 : 0;
}

static int number_of(int colour) {
    if (COLORS != DIRECT_COLOURS || colour < palette_size) {
        return colour;
    }
    Rgb rgb = colour_rgb(colour);
    int number = rgb.red * 0x10000 + rgb.green * 0x100 + rgb.blue;
    return max_int(number, palette_size); /* pure black would pick from the palette */
}

int colours_pair(Style style) {
    if (style.ink == DEFAULT_COLOUR && style.ground == DEFAULT_COLOUR) {
        return 0;
    }
    /* Not alloc_pair(): when the pairs run out, it recolours one that may be on screen. */
    int pair = find_pair(number_of(style.ink), number_of(style.ground));
    if (pair < 0 && pairs_used < COLOR_PAIRS - 1) {
        pair = ++pairs_used;
        init_extended_pair(pair, number_of(style.ink), number_of(style.ground));
    }
    ran_out |= pair < 0;
    return max_int(0, pair);
}

bool colours_ran_out(void) {
    return ran_out;
}

void colours_reset(void) {
    reset_color_pairs();
    pairs_used = 0;
    ran_out = false;
}

#include "term/colours.h"

#include <assert.h>
#include <curses.h>

enum { DIRECT_COLOURS = 1 << 24, CUBE_START = 16, GREYS_START = 232 };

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

/* What xterm shows for a colour from 8 up, as 0xRRGGBB. */
static int rgb_of(int colour) {
    static const int bright[] = {0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                                 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
    static const int levels[] = {0x00, 0x5f, 0x87, 0xaf, 0xd7, 0xff};
    assert(colour >= 8);
    if (colour < CUBE_START) {
        return bright[colour - 8];
    }
    if (colour >= GREYS_START) {
        return (8 + 10 * (colour - GREYS_START)) * 0x010101;
    }
    int place = colour - CUBE_START;
    return levels[place / 36] * 0x10000 + levels[place / 6 % 6] * 0x100 + levels[place % 6];
}

static int number_of(int colour) {
    if (COLORS != DIRECT_COLOURS || colour < palette_size) {
        return colour;
    }
    return max_int(rgb_of(colour), palette_size); /* pure black would pick from the palette */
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

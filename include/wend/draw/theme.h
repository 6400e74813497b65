/* Screens name roles, never colours. A theme gives each role a style. */
#ifndef WEND_DRAW_THEME_H
#define WEND_DRAW_THEME_H

#include "wend/engine/library.h"

enum { DEFAULT_COLOUR = -1, PALETTE_MAX = 32 };

typedef enum { STYLE_BOLD = 1, STYLE_REVERSE = 2, STYLE_UNDERLINE = 4 } Attribute;

typedef struct {
    int16_t ink, ground; /* of the terminal's 256 colours, or DEFAULT_COLOUR */
    uint16_t attributes;
} Style;

typedef enum {
    ROLE_TEXT,
    ROLE_STRONG,
    ROLE_FAINT,
    ROLE_ACCENT,
    ROLE_GOOD,
    ROLE_WARNING,
    ROLE_BAD,
    ROLE_FRAME,
    ROLE_SELECTED,
    ROLE_CURSOR,
    ROLE_PICK,
    ROLE_HINT,
    ROLE_ROUTE,
    ROLE_STONE,
    ROLE_FACES,
    ROLE_HEAD,
    ROLE_BODY,
    ROLE_FOOD,
    ROLE_WALL,
    ROLE_PLAN,
    ROLE_FLOOR,
    ROLE_SEATS,
    ROLE_COUNT,
} Role;

/* A role may have several grounds, which tiles and the snake's bands take in turn. */
typedef struct {
    Style style;
    int ground_count;
    int16_t grounds[PALETTE_MAX];
} Palette;

typedef struct {
    Palette roles[ROLE_COUNT];
    bool full_colour; /* colours that a tile set asks for can be shown */
} Theme;

/* Lays a theme file over `theme`. */
bool theme_read(Theme *theme, const Asset *file, Error *error);

/* Loads a theme, or in its place the one made for a terminal with fewer than 256 colours. If it
 * fails, `theme` is still usable. */
bool theme_load(Theme *theme, Library *library, const char *name, int colours, Error *error);

/* The role's style with its nth ground, counting round. */
Style theme_shade(const Theme *theme, Role role, int nth);

static inline Style theme_style(const Theme *theme, Role role) {
    return theme->roles[role].style;
}

static inline bool style_equal(Style a, Style b) {
    return a.ink == b.ink && a.ground == b.ground && a.attributes == b.attributes;
}

#endif

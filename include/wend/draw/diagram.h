/* Small captioned drawings, side by side, that show a rule at a glance. */
#ifndef WEND_DRAW_DIAGRAM_H
#define WEND_DRAW_DIAGRAM_H

#include "wend/draw/canvas.h"

enum { PANEL_ROWS = 3, PANELS_MAX = 4 };

/* In its rows, "[A]" is a piece that matters, '░' and '▓' are obstacles, and '●' is a prize. All
 * else, and the caption, is in the panel's role. */
typedef struct {
    const wchar_t *rows[PANEL_ROWS];
    const char *caption;
    Role role;
} Panel;

typedef struct {
    int count;
    Panel panels[PANELS_MAX];
} Diagram;

/* Spreads it over the area's width, in more than one row if it must, and returns its height. */
int draw_diagram(Canvas *canvas, Rect area, const Diagram *diagram);

#endif

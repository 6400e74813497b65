/* A grid of styled characters. Screens draw here and know nothing of terminals. */
#ifndef WEND_DRAW_CANVAS_H
#define WEND_DRAW_CANVAS_H

#include "wend/base/grid.h"
#include "wend/draw/language.h"
#include "wend/draw/theme.h"

typedef struct {
    int x, y, width, height;
} Rect;

/* The right half of a wide character. */
#define WIDE_TAIL L'\0'

/* As many combining marks as ncurses keeps on one character. */
enum { MARKS_MAX = 4 };

typedef struct {
    wchar_t text[MARKS_MAX + 1];
} Marks;

typedef struct {
    wchar_t glyph;
    Style style;
    uint16_t marks; /* 0, or from 1 a place in the canvas's list: few cells have any */
} Cell;

#define BLANK_CELL ((Cell){L' ', {DEFAULT_COLOUR, DEFAULT_COLOUR, 0}, 0})

typedef struct {
    Size size;
    Rect clip; /* drawing outside it is dropped, so no screen needs to check */
    const Theme *theme;
    bool ascii; /* everything will be turned into ASCII afterwards */
    Cell *cells;
    size_t capacity;
    Marks *marks;
    size_t marks_count, marks_capacity;
} Canvas;

static inline bool rect_contains(Rect rect, Point at) {
    return size_contains((Size){rect.width, rect.height}, (Point){at.x - rect.x, at.y - rect.y});
}

static inline Rect canvas_area(const Canvas *canvas) {
    return (Rect){0, 0, canvas->size.width, canvas->size.height};
}

static inline Style canvas_style(const Canvas *canvas, Role role) {
    return theme_style(canvas->theme, role);
}

/* Sizes and clears it. A zeroed Canvas is ready for this. */
void canvas_reset(Canvas *canvas, Size size, const Theme *theme, bool ascii);
void canvas_free(Canvas *canvas);

/* Copies what is drawn to a canvas of the same size. */
void canvas_copy(Canvas *to, const Canvas *from);

/* A space, outside the canvas. */
wchar_t canvas_glyph(const Canvas *canvas, Point at);

/* The combining marks on that glyph, as a string. */
Marks canvas_marks(const Canvas *canvas, Point at);

/* These return the column after what they drew. A combining mark joins the character that ends
 * just before `x`. */
int canvas_put(Canvas *canvas, int x, int y, Style style, wchar_t glyph);
int canvas_write(Canvas *canvas, int x, int y, Style style, const char *text);
int canvas_text(Canvas *canvas, int x, int y, Role role, const char *text);

/* Text of at most `width` columns, ending in an ellipsis if it had to be cut. */
int canvas_fit(Canvas *canvas, int x, int y, int width, Role role, const char *text);

void canvas_centre(Canvas *canvas, int y, Role role, const char *text);

/* These take characters that are one column wide. The pattern lists its cells row by row. */
void canvas_fill(Canvas *canvas, Rect rect, Style style, wchar_t glyph);
void canvas_repeat(Canvas *canvas, Rect rect, const Cell *pattern, Size period);

/* Replaces each character beyond ASCII with the nearest that ASCII has. */
void canvas_to_ascii(Canvas *canvas);

/* The same, for only those whose width terminals disagree on, such as box characters and arrows.
 * Chinese stays. */
void canvas_to_sure_widths(Canvas *canvas);

#endif

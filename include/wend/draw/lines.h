/* Routes and frames in box-drawing characters. */
#ifndef WEND_DRAW_LINES_H
#define WEND_DRAW_LINES_H

#include "wend/draw/canvas.h"

typedef enum { LINE_LIGHT, LINE_HEAVY } LineWeight;

/* The light character that has these two arms. */
wchar_t line_joint(Direction a, Direction b);

/* Draws a straight line, with true corners where it meets lines of the same weight. */
void draw_line(Canvas *canvas, Point from, Point to, LineWeight weight, Style style);

/* Draws the edge of a rectangle over whatever is there. */
void draw_frame(Canvas *canvas, Rect rect, LineWeight weight, Style style);

#endif

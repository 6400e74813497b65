/* Wend's name, spelt by a snake. */
#ifndef WEND_DRAW_LOGO_H
#define WEND_DRAW_LOGO_H

#include "wend/draw/canvas.h"

enum { LOGO_WIDTH = 46, LOGO_HEIGHT = 6 };

void draw_logo(Canvas *canvas, Point corner);

#endif

/* Wend's name, spelt by a snake. */
#ifndef WEND_UI_LOGO_H
#define WEND_UI_LOGO_H

#include "wend/ui/canvas.h"

enum { LOGO_WIDTH = 46, LOGO_HEIGHT = 6 };

void draw_logo(Canvas *canvas, Point corner);

#endif

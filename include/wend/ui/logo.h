/* Wend's name, spelt by a snake. */
#ifndef WEND_UI_LOGO_H
#define WEND_UI_LOGO_H

#include "wend/ui/canvas.h"

enum { LOGO_WIDTH = 48, LOGO_HEIGHT = 5 };

void draw_logo(Canvas *canvas, Point corner);

#endif

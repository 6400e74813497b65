/* Short names that flow like words, with one of them marked: a list that shows many at a glance. */
#ifndef WEND_DRAW_CHIPS_H
#define WEND_DRAW_CHIPS_H

#include "wend/draw/canvas.h"

typedef struct {
    int count, marked;
    Label (*title)(const void *context, int index);
    const void *context;
    Rect area; /* if that is too short, they scroll to keep the marked one in it */
} Chips;

void chips_draw(const Chips *chips, Canvas *canvas);

/* The one at a place on the screen, or -1. */
int chip_at(const Chips *chips, Point at);

#endif

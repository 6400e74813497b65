/* Snake on screen. snake_view.c steers and snake_draw.c draws. */
#ifndef WEND_VIEWS_SNAKE_VIEW_H
#define WEND_VIEWS_SNAKE_VIEW_H

#include "wend/snake/autopilot.h"
#include "wend/snake/rules.h"
#include "wend/views/view.h"

typedef struct {
    Autopilot autopilot;
    Point camera; /* the first cell in sight, on a field that scrolls */
    Direction last_key;
    Millis last_key_at;
} SnakeView;

extern const View SNAKE_VIEW;

static inline const SnakeState *snake_state(const Stage *stage) {
    return stage->match->state;
}

void snake_draw(Stage *stage, Canvas *canvas);

#endif

/* Snake on screen. view.c steers and draw.c draws. */
#ifndef WEND_VIEWS_SNAKE_VIEW_H
#define WEND_VIEWS_SNAKE_VIEW_H

#include "wend/snake/autopilot.h"
#include "wend/snake/rules.h"
#include "wend/views/stage.h"

typedef struct {
    Point camera; /* the first cell in sight, on a field that scrolls */
    Direction last_key;
    Millis last_key_at;
} SnakeView;

extern const View SNAKE_VIEW;

static inline const SnakeState *snake_state(const Stage *stage) {
    return match_state(stage->match);
}

void snake_draw(Stage *stage, Canvas *canvas);

#endif

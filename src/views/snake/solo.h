/* The view of a game of Snake alone. solo.c steers and follows the game, and solo_draw.c draws. */
#ifndef WEND_VIEWS_SNAKE_SOLO_H
#define WEND_VIEWS_SNAKE_SOLO_H

#include "views/snake/serpent.h"
#include "views/snake/view.h"

typedef struct {
    Point camera; /* the first cell in sight, on a field that scrolls */
    Trace trace;
    Millis ended_at; /* when the level was won or lost */
    Direction last_key;
    Millis last_key_at;
} SoloView;

static inline const SnakeState *snake_state(const Stage *stage) {
    return match_state(stage->match);
}

Serpent solo_serpent(const Stage *stage);
void solo_draw(Stage *stage, Canvas *canvas);

#endif

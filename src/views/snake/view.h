/* Snake on screen: its two views, and what they share. */
#ifndef WEND_VIEWS_SNAKE_VIEW_H
#define WEND_VIEWS_SNAKE_VIEW_H

#include "wend/snake/autopilot.h"
#include "wend/snake/round.h"
#include "wend/views/stage.h"

extern const View SNAKE_VIEW, SNAKE_ROUND_VIEW;

/* Both views' View.prepare: a field of the size "fit" gets that of the screen. */
bool snake_view_prepare(App *app, Options *options, Error *error);

/* Takes a direction's key, or a click, which turns the snake to that side of its head. `way` comes
 * as the snake's heading. False for any other input. */
bool read_steering(const Stage *stage, Input input, Direction *way);

/* For the key line. */
const char *steering_keys(const App *app);

#endif

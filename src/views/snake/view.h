/* Snake on screen. */
#ifndef WEND_VIEWS_SNAKE_VIEW_H
#define WEND_VIEWS_SNAKE_VIEW_H

#include "wend/snake/autopilot.h"
#include "wend/snake/round.h"
#include "wend/views/stage.h"

extern const View SNAKE_VIEW, SNAKE_ROUND_VIEW;

/* Both views' View.prepare: a field of the size "fit" gets that of the screen. */
bool snake_view_prepare(App *app, Options *options, Error *error);

#endif

/* Snake on screen. */
#ifndef WEND_VIEWS_SNAKE_VIEW_H
#define WEND_VIEWS_SNAKE_VIEW_H

#include "wend/snake/autopilot.h"
#include "wend/snake/rules.h"
#include "wend/views/stage.h"

extern const View SNAKE_VIEW;

#endif

/* Snake's help and preview. */
#ifndef WEND_VIEWS_SNAKE_INTRO_H
#define WEND_VIEWS_SNAKE_INTRO_H

#include "wend/views/intro.h"

extern const Intro SNAKE_INTRO;

#endif

/* Snake's help and preview. */
#ifndef WEND_VIEWS_SNAKE_INTRO_H
#define WEND_VIEWS_SNAKE_INTRO_H

#include "wend/views/intro.h"

extern const Intro SNAKE_INTRO;

/* A paragraph, not yet translated, that the help of a round has too. */
extern const char FRENZY_RULE[];

#endif

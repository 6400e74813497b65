/* Link's help, preview and first lesson. */
#ifndef WEND_VIEWS_LINK_INTRO_H
#define WEND_VIEWS_LINK_INTRO_H

#include "wend/views/intro.h"

extern const Intro LINK_INTRO;

#endif

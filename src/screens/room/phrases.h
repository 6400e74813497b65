/* All that players can say to each other. A log holds a phrase's number, so each reads it in their
 * own language. */
#ifndef WEND_SCREENS_ROOM_PHRASES_H
#define WEND_SCREENS_ROOM_PHRASES_H

#include "wend/draw/language.h"

enum { PHRASE_COUNT = 9 };

/* Empty for a number that this version does not know. */
const char *phrase_text(int number);

#endif

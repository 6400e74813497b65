/* The names of a game's marks. */
#ifndef WEND_ENGINE_MARKS_H
#define WEND_ENGINE_MARKS_H

#include "wend/engine/game.h"

/* Adds the names, parted by `separator`. `translate` may be NULL. */
void marks_write(unsigned marks, const char *separator, const char *(*translate)(const char *),
                 Buffer *out);

/* Reads names that are parted by spaces. */
bool marks_parse(Span text, unsigned *marks);

#endif

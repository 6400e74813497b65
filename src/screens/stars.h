/* Stars, and the other things that a map says of a level, as text. */
#ifndef WEND_SCREENS_STARS_H
#define WEND_SCREENS_STARS_H

#include "wend/draw/language.h"
#include "wend/engine/level_map.h"

/* "★★☆" */
Label stars_label(int stars);

/* "★★★ within 0:40": what so many stars take, or nothing if any time will do. */
Label stars_demand(const MapLevel *level, int stars);

/* A name from a map, in the player's language. */
Label map_text(Span text);

#endif

/* Where a frenzy's portals lie. */
#ifndef WEND_SNAKE_PORTALS_H
#define WEND_SNAKE_PORTALS_H

#include "wend/snake/field.h"

/* Opens as many as there is room for, on a field with its snake and no food yet. Each end stands in
 * open floor, so it blocks no way and can be left on any side, and is far from the other end. */
void portals_scatter(Field *field, Rng *rng);

#endif

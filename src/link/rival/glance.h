/* Which link a person would notice first, and how much looking that would take. */
#ifndef WEND_LINK_RIVAL_GLANCE_H
#define WEND_LINK_RIVAL_GLANCE_H

#include "wend/link/rules.h"

/* Effort is in hundredths of what a usual link takes. No link takes less than this. */
enum { EFFORT_OF_PICKING = 40 };

typedef struct {
    Pair pair;
    int effort;
} Sighting;

/* The board must have a link. It reads the faces, and never the dealer's plan. */
Sighting glance_over(const LinkState *link, Rng *rng);

#endif

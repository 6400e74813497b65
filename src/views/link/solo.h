/* What the solo game adds to a board on screen: hints, shuffles and undo. */
#ifndef WEND_VIEWS_LINK_SOLO_H
#define WEND_VIEWS_LINK_SOLO_H

#include "views/link/view.h"

typedef struct {
    LinkView link;
    Board guide; /* the match's, with plans that follow the last hint, so that hints agree */
    bool offers_rewind, rewinding;
} LinkSolo;

bool link_solo_input(Stage *stage, Input input);

/* Undoes one move towards the last position that can be won. */
void link_rewind_step(Stage *stage);

#endif

/* What the solo game adds to a board on screen: hints, shuffles and undo. */
#ifndef WEND_VIEWS_LINK_SOLO_H
#define WEND_VIEWS_LINK_SOLO_H

#include "views/link/view.h"
#include "wend/link/solve.h"

typedef struct {
    LinkView link;
    Board guide; /* the match's, with plans that follow the last hint, so that hints agree */
    bool offers_rewind, rewinding;
    Search *thought;    /* for a hint that is still owed, or NULL */
    bool has_played_on; /* since asking for it, so that it must leave the cursor alone */
} LinkSolo;

bool link_solo_input(Stage *stage, Input input);

/* Thinks about the hint that is owed for one frame, and shows it if it is ready. */
void link_think(Stage *stage);

/* Starts to think about a hint for the board as it is now. */
void link_think_afresh(Stage *stage);

/* Undoes one move towards the last position that can be won. */
void link_rewind_step(Stage *stage);

#endif

/* What a game must provide to be shown and steered. A view owns the cursor, the pick and all
 * animation, so the rules never wait for it. The same view serves a live game and a replay. */
#ifndef WEND_VIEWS_VIEW_H
#define WEND_VIEWS_VIEW_H

#include "wend/app/app.h"
#include "wend/views/intro.h"

enum { VIEW_KEYS_MAX = 10 };

typedef struct View {
    size_t size;      /* of its own state, which starts zeroed */
    bool counts_down; /* after a pause */

    /* Paragraphs for the help screen, ending in NULL, and the actions that it lists. */
    const char *const *rules;
    struct {
        Action action;
        const char *meaning;
    } actions[VIEW_KEYS_MAX];

    const Intro *intro; /* NULL in the view of a round */

    /* Before a new game: checks and settles the options that only a screen gives a meaning to. */
    bool (*prepare)(App *app, Options *options, Error *error);

    /* Optional. Is told of each change as it happens, and of a jump when its state is new, which
     * it is again whenever the looks change. It must propose nothing. */
    void (*changed)(Stage *stage, const Change *change);

    /* Optional. Frees whatever its state holds. */
    void (*close)(Stage *stage);

    /* The smallest screen that can show the match as it is now. */
    Size (*size_needed)(const Stage *stage);

    /* Takes a key or a click while the player steers, and may propose moves. False if it is not
     * for the view. */
    bool (*input)(Stage *stage, Input input);

    /* Optional. Runs before each frame, and may propose moves while the player steers. Returns when
     * it next has something new to draw, or NEVER. */
    Millis (*update)(Stage *stage);

    /* Draws all but the last line. It may draw over the message, on the line above that. */
    void (*draw)(Stage *stage, Canvas *canvas);

    /* Fills in the keys that matter now, the most useful first, and returns how many. */
    int (*keys)(const Stage *stage, KeyHint hints[VIEW_KEYS_MAX]);
} View;

#endif

/* How a game introduces itself: in the help, in a preview, and in a newcomer's first match. */
#ifndef WEND_VIEWS_INTRO_H
#define WEND_VIEWS_INTRO_H

#include "wend/draw/diagram.h"
#include "wend/engine/options.h"

typedef struct Stage Stage;

/* What an intro remembers of a lesson in progress. It starts zeroed. */
typedef struct {
    int step, mark;
} Lesson;

/* All texts are translated. The last two may be NULL. */
typedef struct {
    /* The rule, under these options. It serves the game's rounds too. */
    Diagram (*illustrate)(const Options *options);

    /* Adds a sentence for each way in which these options change the plain game. */
    void (*explain)(const Options *options, Buffer *text);

    /* A few figures that tell one opening position from another, for under a preview. */
    Label (*describe)(const Stage *stage);

    /* A move that shows off a game which no computer plays, or an empty one. */
    Label (*demonstrate)(const Stage *stage);

    /* Follows a newcomer's first moves, and returns a line on what to do next, or an empty one when
     * all is taught. The match is a real one, so it must give nothing away about the position. */
    Label (*teach)(const Stage *stage, Lesson *lesson);
} Intro;

/* Adds a sentence to what `explain` has written. */
static inline void add_sentence(Buffer *text, const char *sentence) {
    buffer_printf(text, "%s%s", text->length > 0 ? " " : "", sentence);
}

#endif

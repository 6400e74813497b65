/* How a game is shown and steered. A view owns the cursor, the pick and all animation: the rules
 * never wait for it. The same view serves a live game and a replay. */
#ifndef WEND_VIEWS_VIEW_H
#define WEND_VIEWS_VIEW_H

#include "wend/app/app.h"
#include "wend/driver/pacer.h"

enum { VIEW_KEYS_MAX = 10 };

typedef struct Stage Stage;

typedef struct {
    const Game *game;
    size_t size;      /* of its own state, which starts zeroed */
    bool counts_down; /* after a pause */

    /* Paragraphs for the help screen, ending in NULL, and the actions that it lists. */
    const char *const *rules;
    struct {
        Action action;
        const char *meaning;
    } actions[VIEW_KEYS_MAX];

    /* Checks and settles the options that only a screen gives a meaning to. */
    bool (*prepare)(App *app, Options *options, Error *error);

    void (*open)(Stage *stage);
    void (*close)(Stage *stage);
    Size (*size_needed)(const Stage *stage);
    bool (*input)(Stage *stage, Input input); /* false if it is not for the view */
    /* Runs after every change to the match. Returns when it next has something new to draw. */
    Millis (*update)(Stage *stage);
    void (*draw)(Stage *stage, Canvas *canvas);
    int (*keys)(const Stage *stage, KeyHint hints[VIEW_KEYS_MAX]);
} View;

/* A match on screen. */
struct Stage {
    App *app;
    Match *match;
    const View *view;
    void *state;

    bool is_replay;
    bool paused;
    bool unattended;      /* a pilot is playing, so nothing needs to wait for the player */
    bool wants_countdown; /* the player is about to need their reflexes */
    Pacer pacer;
    Point focus; /* what a dialog should not hide */

    Label message;
    Role tone;
};

const View *view_of(const Game *game);

void stage_open(Stage *stage, App *app, Match *match, bool is_replay);
void stage_close(Stage *stage);
void stage_say(Stage *stage, Role tone, Label message);

void stage_say_refused(Stage *stage, const char *refusal);

/* Plays a move, and says why if it is refused. */
bool stage_play(Stage *stage, const char *move);

/* "campaign · level 2 of 11", and more after it if `detail` has any. */
Label stage_subtitle(const Stage *stage, const char *detail);

#endif

/* A match on screen: all that a view may read, and the few things that it may do. */
#ifndef WEND_VIEWS_STAGE_H
#define WEND_VIEWS_STAGE_H

#include "wend/driver/ghost.h"
#include "wend/views/view.h"

typedef enum {
    STAGE_STEERED, /* the player's keys go to the view */
    STAGE_WATCHED,
    STAGE_HIDDEN, /* paused, so that nothing may be studied off the clock */
} StageUse;

struct Stage {
    App *app;
    const View *view;
    void *state;

    const Match *match;
    Seat seat;         /* through whose eyes it is shown */
    bool is_seated;    /* that seat is the viewer's own */
    Seat guest;        /* of a second player at the same keyboard, or NO_SEAT */
    Options looks;     /* read the options that are looks from here, and not from the match */
    unsigned restyled; /* a bit for each look in which the settings outrank even the match */
    StageUse use;
    const Pacer *pacer; /* NULL while the match stands still */
    Ghost *ghost;       /* or NULL; stage_update() keeps it in step */

    int round;           /* its number in a series of rounds, or 0 */
    int wins[SEATS_MAX]; /* the rounds of that series that each seat has won */
    int to_beat;         /* the best clean score under these rules, or -1 */
    Label aim;           /* the stars that are in reach, or nothing */
    Point focus;         /* what a dialog should not hide */
    Label message;
    Role tone;

    Driver *driver; /* not for views: they have the calls below */
};

/* An open stage must stay where it is. */
void stage_open(Stage *stage, App *app, Driver *driver, StageUse use);
void stage_close(Stage *stage);

/* Takes up the looks of the present settings. The view starts afresh. */
void stage_refresh_looks(Stage *stage);

/* Returns when the view next has something new to draw. */
Millis stage_update(Stage *stage);

/* Proposes a move for the stage's seat. Returns NULL, or why it was refused. */
const char *stage_propose(Stage *stage, const char *move);

const char *stage_propose_for_guest(Stage *stage, const char *move);

/* The same, but it tells the player of a refusal. */
bool stage_play(Stage *stage, const char *move);

/* The mind of the computer player in the stage's seat, or NULL. */
const void *stage_mind(const Stage *stage);

/* "Ann", "Ann (away)", "otter (computer)" */
Label occupant_title(const Occupant *occupant);

/* The same for whoever is in a seat of a round, or "you". */
Label stage_seat_name(const Stage *stage, Seat seat);

/* " ★2", or nothing for a seat that has won no round yet. */
Label stage_seat_wins(const Stage *stage, Seat seat);

/* For a stage with a ghost. */
Label stage_ghost_name(const Stage *stage);

/* The score of the seat on show, and who leads its ghost or else the score to beat. Returns how
 * many. */
int stage_score_figures(const Stage *stage, Figure figures[2]);

void stage_say(Stage *stage, Role tone, Label message);

/* "campaign · level 2 of 11", and more after it if `detail` has any. */
Label stage_subtitle(const Stage *stage, const char *detail);

#endif

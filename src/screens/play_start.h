/* The ways in which a live game comes to be played, and the marks that each earns. */
#ifndef WEND_SCREENS_PLAY_START_H
#define WEND_SCREENS_PLAY_START_H

#include "wend/app/app.h"
#include "wend/driver/ghost.h"
#include "wend/store/request.h"

/* A match and its save, for the play screen to take over. */
typedef struct {
    Match *match;
    Save *save;
    Beginning beginning;
} LiveGame;

/* What a request comes to on this screen, for this player. */
bool start_setup(App *app, const Request *request, Setup *setup, Error *error);

/* A match to show what it is like, with the computer in all the seats of a round, or NULL. */
Match *start_sample(App *app, const Request *request, Error *error);

/* Each returns false, with nothing to free, if there can be no such game. */
bool start_requested(App *app, const Request *request, const Setup *setup, LiveGame *start,
                     Error *error);

/* `file`, or with NULL the newest save of `game`, or of any game. */
bool start_saved(App *app, const char *file, const Game *game, LiveGame *start, Error *error);

bool start_haunted(App *app, const Ghost *ghost, LiveGame *start, Error *error);

/* A new game under the same rules. */
bool start_another(App *app, const Match *last, LiveGame *start, Error *error);

bool start_over(App *app, const Match *last, LiveGame *start, Error *error);

/* From a little before a loss. */
bool start_before_loss(App *app, const Match *lost, Millis span, LiveGame *start, Error *error);

/* Call it when a game first reaches the screen, once any game before it has been let go. Returns
 * the marks that it earns by having been seen before. */
unsigned start_showing(App *app, const Match *match, Beginning beginning);

/* Puts a game on the player's card. */
void describe_setup(Card *card, const Setup *setup);

#endif

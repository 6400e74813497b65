/* The log of one live game. Only the process that holds its lock writes to it, and only at its
 * end, so nothing that a killed game had begun can land on top of another terminal's work. */
#ifndef WEND_STORE_SAVE_H
#define WEND_STORE_SAVE_H

#include "wend/store/save_list.h"

typedef struct Save Save;

/* A save that has no file until it is first written. NULL if the player may have no more. */
Save *save_new(Store *store, Error *error);

/* NULL if another terminal has the game, or it cannot be read. The match is the caller's. */
Save *save_resume(Store *store, const char *file, Match **match, Error *error);

/* Resumes the newest game that can be resumed, of one kind or, with NULL, of any. */
Save *save_resume_newest(Store *store, const Game *game, Match **match, Error *error);

/* Appends what the match has done since the last call, and never waits for the disk. Call it before
 * showing the match. Returns when to call again, if nothing else happens. */
Millis save_update(Save *save, const Match *match, Millis now);

/* Appends all that is missing, to the millisecond, for a game that is put down for now. False if
 * the save is not up to date after that. */
bool save_put_down(Save *save, const Match *match);

/* For those who watch: the log, which is nowhere until it is first written, and its length. */
Path save_path(const Save *save);
size_t save_length(const Save *save);

/* A number that stays with the game from one terminal to the next. */
uint32_t save_identity(const Save *save);

/* Waits for the disk, and lets go of the game. Takes NULL too. */
void save_close(Save *save);

/* Removes the file, and lets go. */
void save_discard(Save *save);

#endif

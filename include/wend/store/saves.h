/* Unfinished games. Each has a file of its own, locked by the one process that is playing it. */
#ifndef WEND_STORE_SAVES_H
#define WEND_STORE_SAVES_H

#include <sys/types.h>

#include "wend/store/record_files.h"

typedef struct {
    Store *store;
    char file[FILE_NAME_SIZE];
    bool claimed;
    pid_t writer; /* the child that is writing in the background, or 0 */

    /* How far the match had got when it was last written. */
    size_t log_length;
    Millis clock;
} Save;

/* Newest first. */
Shelf saves_list(Store *store);

/* Makes room for a new game. Fails only when the player has all the saves that are allowed. */
bool save_new(Save *save, Store *store, Error *error);

/* Fails if another terminal has the game. On success, free the match and close the save. */
bool save_resume(Save *save, Store *store, const char *file, Match *match, Error *error);

/* Resumes the newest game that can be resumed, of one kind or, with NULL, of any. */
bool save_resume_newest(Save *save, Store *store, const Game *game, Match *match, Error *error);

bool save_is_stale(const Save *save, const Match *match);

/* Returns at once, however large the record and however slow the disk. */
void save_in_background(Save *save, const Match *match);

void save_now(Save *save, const Match *match);

/* Removes the file, for a game that has ended or was never played. */
void save_discard(Save *save);

void save_close(Save *save);

/* Deletes a game that no terminal is playing. */
bool saves_delete(Store *store, const char *file, Error *error);

#endif

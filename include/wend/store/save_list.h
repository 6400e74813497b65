/* The folder of saved games. A file is named "TURN-ID.wend": the ID stays with the game, and the
 * turn is raised whenever it is taken up or put down, so the newest is known without any clock. */
#ifndef WEND_STORE_SAVE_LIST_H
#define WEND_STORE_SAVE_LIST_H

#include "wend/store/record_files.h"
#include "wend/store/summary.h"

typedef struct {
    char file[FILE_NAME_SIZE];
    int turn;         /* 0 for a file that has none */
    int64_t modified; /* as file_modified() gives it */
    Summary summary;  /* once it is read */
} SavedGame;

typedef struct {
    SavedGame *items;
    size_t capacity;
    int count;
} SaveList;

/* The name of a file without its turn. */
const char *save_id(const char *file);

/* The files, newest first and as yet unread. Free `items` afterwards. */
SaveList saves_find(const Store *store);

/* Reads the first `count` that can be read, and drops those on the way that cannot. */
void saves_read(Store *store, SaveList *list, int count);

/* The files, all read. */
SaveList saves_list(Store *store);

/* Locks a game's ID, and finds the name that its file has now. */
bool saves_claim(Store *store, const char *file, char claimed[FILE_NAME_SIZE], Error *error);

/* The name that makes a game the newest. */
void saves_name_newest(const Store *store, const char *file, char newest[FILE_NAME_SIZE]);

/* Deletes a game that no terminal is playing. */
bool saves_delete(Store *store, const char *file, Error *error);

#endif

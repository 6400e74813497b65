/* The files of a profile. Each line is a fact, and the same fact twice does no harm. */
#ifndef WEND_STORE_PROFILE_LOG_H
#define WEND_STORE_PROFILE_LOG_H

#include "wend/store/store.h"

typedef enum { LOG_STARS, LOG_DAYS, LOG_GAMES, LOG_COUNT } ProfileLog;

/* A mode as one word. One from a path is "./name", which no built-in mode is. */
typedef struct {
    char text[ASSET_NAME_SIZE];
} ModeWord;

ModeWord mode_word(const char *mode);

/* Every line starts with a game and a mode. */
typedef struct {
    const Game *game;
    const char *mode, *daily;
} Played;

/* "link journey 12 3 end": a level and its stars. */
void write_stars_line(Buffer *out, Played played, int level, int stars);

/* "link daily 2027-01-04 end" */
void write_day_line(Buffer *out, Played played);

/* "link classic won 1240 3735928559 end": the score, and the game's identity. */
void write_game_line(Buffer *out, Played played, bool is_won, int score, uint32_t identity);

Path profile_log_path(const Store *store, ProfileLog log);

/* Whether a line is among the last hundred or so. */
bool profile_log_has_lately(const Store *store, ProfileLog log, const char *line);

/* Adds lines, and waits until they are on the disk. False if they could not be written. */
bool profile_log_add(Store *store, ProfileLog log, Span lines);

/* Is given each whole line that names a game, with the words that follow its mode. */
typedef void FactReader(void *context, const Game *game, Span mode, Span rest);

void profile_log_read(const Store *store, ProfileLog log, FactReader *take, void *context);

/* The same for the last hundred lines or so, however long the log is. */
void profile_log_read_end(const Store *store, ProfileLog log, FactReader *take, void *context);

/* Starts a profile that is not there yet from the player's scores. False if it could not be
 * written, and must be started again later. */
bool profile_import(Store *store);

#endif

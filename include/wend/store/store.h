/* Where one player's things are kept, and how much may be kept there. */
#ifndef WEND_STORE_STORE_H
#define WEND_STORE_STORE_H

#include "wend/engine/match.h"
#include "wend/store/catalogue.h"

/* The games, ending in NULL. */
extern const Game *const GAMES[];
enum { GAME_COUNT = 2 };

/* A game's place in GAMES, or -1. */
int game_index(Span name);

/* Each is for one player. */
typedef struct {
    int saves;
    int scores_in_a_table, scores;
    int64_t record_bytes, score_bytes;
} Quota;

typedef struct {
    Catalogue catalogue;
    Path settings, saves, scores;
    Quota quota;
    int save_locks; /* -1 until it is needed */
    bool said_cannot_save;

    /* Trouble that did not stop anything, a line each, until someone shows it. */
    Buffer notices;
    const char *(*translate)(const char *format);
} Store;

/* The XDG folders of whoever runs the program. Nothing is created until something is saved. */
void store_open(Store *store);

/* A hosted player's folder, with score tables that all share. */
void store_open_hosted(Store *store, const char *home, const char *scores);

void store_close(Store *store);

/* An empty Error that speaks the player's language. */
Error store_error(const Store *store);

void store_notice(Store *store, const Error *error);

/* Adds the notice for a write to `path` that failed with the errno `cause`. */
void store_cannot_save(Store *store, const char *path, int cause);

/* Takes a writer's result. The first failure becomes a notice; later ones would only nag. */
bool store_wrote(Store *store, const char *folder, int cause);

#endif

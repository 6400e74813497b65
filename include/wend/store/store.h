/* Where one player's things are kept, and how much may be kept there. */
#ifndef WEND_STORE_STORE_H
#define WEND_STORE_STORE_H

#include "wend/engine/match.h"
#include "wend/engine/registry.h"
#include "wend/store/catalogue.h"
#include "wend/store/locks.h"

/* Each is for one player. The last four hold only on a host. */
typedef struct {
    int saves;
    int64_t record_bytes;
    int scores_in_a_table;
    int lesser_scores; /* in all tables, of those that are not the player's best in theirs */
    int64_t lesser_bytes, best_bytes;
    int64_t profile_log_bytes;
} Quota;

typedef struct {
    const Registry *games;
    char player[PLAYER_NAME_SIZE]; /* on a host, whose it is */
    Catalogue catalogue;
    Path settings, saves, scores;
    Path profile;
    Path tried;   /* which daily games the player has been shown */
    Path rooms;   /* what all the terminals of a home, or of a host, share to play together */
    Path secrets; /* a host's seeds of the daily games; empty elsewhere */
    Quota quota;
    int locks; /* -1 until it is needed */
    bool said_cannot_save;

    /* Trouble that did not stop anything, a line each, until someone shows it. */
    Buffer notices;
    const char *(*translate)(const char *format);
} Store;

/* The XDG folders of whoever runs the program. Nothing is created until something is saved. */
void store_open(Store *store, const Registry *games);

/* A hosted player's folder, with the score tables that all on the server share. One who has no name
 * yet has no folder. */
void store_open_hosted(Store *store, const Registry *games, const char *server, const char *player);

void store_close(Store *store);

static inline bool store_is_hosted(const Store *store) {
    return store->secrets.text[0] != '\0';
}

/* Locks a name among the terminals of this player, as lock_name() does. */
bool store_lock(Store *store, const char *name, LockAction action);

/* An empty Error that speaks the player's language. */
Error store_error(const Store *store);

void store_notice(Store *store, const Error *error);

/* Adds the notice for a write to `path` that failed with the errno `cause`. */
void store_cannot_save(Store *store, const char *path, int cause);

/* Takes a writer's result. The first failure becomes a notice; later ones would only nag. */
bool store_wrote(Store *store, const char *folder, int cause);

#endif

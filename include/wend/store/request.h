/* From what a player asks for to the setup of a game. */
#ifndef WEND_STORE_REQUEST_H
#define WEND_STORE_REQUEST_H

#include "wend/store/store.h"

typedef struct {
    const Game *game;
    Options options;
    bool daily;
    bool has_seed;
    uint64_t seed;
    int level;    /* to start at, or 0 if none is asked for */
    bool is_show; /* the computer plays, and the player only watches */

    /* For a game of several seats. */
    bool has_rivals, has_skill;
    int rivals; /* the computer's seats */
    Skill skill;
    const char *room; /* or NULL */
    bool is_private, has_guest;
    const char *bot; /* the command of a program that plays too or, in a show, instead; or NULL */
} Request;

bool request_resolve(const Request *request, Store *store, Setup *setup, Error *error);

/* Adds to an error that the settings had a part in the game, since nobody typed those. */
void request_mention_settings(const Request *request, Error *error);

/* Whether the very position that is played came from a file, so that the player may know it. */
bool setup_is_given(const Setup *setup);

/* Short enough to type or to tell a friend. */
enum { SEED_LIMIT = 1000000000 };

uint64_t random_seed(void);

#endif

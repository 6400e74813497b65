/* The games that a program has. It is made at the top and passed down, so nothing below names one.
 */
#ifndef WEND_ENGINE_REGISTRY_H
#define WEND_ENGINE_REGISTRY_H

#include "wend/engine/computer.h"

enum { GAMES_MAX = 4 };

typedef struct {
    const Game *game;
    const ComputerPlayer *computer; /* NULL if the game has none */
    const struct View *view;
} GameEntry;

typedef struct {
    int count;
    GameEntry entries[GAMES_MAX];
    GameEntry rounds[GAMES_MAX]; /* the games of several seats; the unused ones are zeroed */
} Registry;

/* The place of the game with this name, or -1. */
int registry_find(const Registry *registry, Span name);

/* The game of several seats that a solo game's options choose, or else that game itself. */
const Game *registry_choose(const Registry *registry, const Game *game, const Options *options);

/* The place of a game's name among the entries, and the game's own entry. */
int registry_index(const Registry *registry, const Game *game);
const GameEntry *registry_entry(const Registry *registry, const Game *game);

#endif

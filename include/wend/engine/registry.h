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
} Registry;

/* The place of the game with this name, or -1. */
int registry_find(const Registry *registry, Span name);

/* The place of a game that is in the registry, and its entry. */
int registry_index(const Registry *registry, const Game *game);
const GameEntry *registry_entry(const Registry *registry, const Game *game);

#endif

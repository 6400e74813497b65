/* Several players in one room of a scene. */
#ifndef TESTS_SUPPORT_PARTY_H
#define TESTS_SUPPORT_PARTY_H

#include "support/scene.h"

enum { ROUND_MODE_COUNT = 3, PARTY_MAX = 6 };

typedef struct {
    const Game *game;
    const char *name;
} PartyMode;

extern const PartyMode PARTY_MODES[ROUND_MODE_COUNT];

/* "Ann", "Bob", "Cy", and so on. */
extern const char *const PARTY_NAMES[PARTY_MAX];

/* Adds a player who asks for the room "den". `options` may be "". */
App *party_join(const char *name, PartyMode mode, const char *options);

/* Opens a scene in which so many players have just started an unseeded round there. */
void party_start(PartyMode mode, const char *options, App **players, int count);

bool party_is_in_room(const App *app);

/* Makes every write of that player to the room fail. */
void party_fill_disk(App *app);

/* The room on a player's screen, which must be one. */
const Room *party_room(const App *app);

/* The round that is on that screen, running or over. */
const Match *party_match(const App *app);

const Member *party_member(const App *viewer, const char *name);

/* Lets time pass until the first round is over for a player. */
void party_finish(App *app);

/* Fails unless two players have the same record of that round. */
void assert_same_round(const App *a, const App *b);

/* 0 for a player who has none. */
int party_rating(const App *app, PartyMode mode, const char *name);

#endif

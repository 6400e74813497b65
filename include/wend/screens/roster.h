/* Who is on the machine, and in which rooms: the same on screen and in print. */
#ifndef WEND_SCREENS_ROSTER_H
#define WEND_SCREENS_ROSTER_H

#include "wend/draw/language.h"
#include "wend/store/presence.h"

typedef struct {
    const Card *card; /* of one of its players */
    uint64_t key;
    Label players;
    int player_count;
    bool is_shy; /* one of them is */
} RoomEntry;

typedef struct {
    CardList cards;
    RoomEntry *rooms; /* those with the most players first */
    size_t capacity;
    int room_count;
} Roster;

/* Also clears away the rooms that have been abandoned. */
Roster roster_read(const Store *store);
void roster_free(Roster *roster);

/* These two return NULL if there is none. A player's terminal that is playing comes first. */
const RoomEntry *roster_room(const Roster *roster, const char *name);
const Card *roster_player(const Roster *roster, const char *name);

static inline bool card_is_playing(const Card *card) {
    return card->doing == DOING_SOLO || card->doing == DOING_WAITING || card->doing == DOING_ROUND;
}

bool room_has_free_seat(const RoomEntry *room);

/* Its game and its mode. */
Label card_title(const Registry *games, const Card *card);

#endif

/* A terminal among the others of its home or host. It has a card, which says what its player is
 * doing, and a named pipe, through which the others wake it and send it short messages. A pipe that
 * nobody reads shows that its process has gone, however it went. */
#ifndef WEND_STORE_PRESENCE_H
#define WEND_STORE_PRESENCE_H

#include "wend/store/store.h"

typedef uint32_t TerminalId;

enum { ROOM_NAME_SIZE = 80 };

typedef enum {
    DOING_NOTHING,
    DOING_LOBBY,
    DOING_SOLO,
    DOING_WAITING,
    DOING_ROUND,
    DOING_WATCHING
} Doing;

/* How soon a newcomer to a room would play. */
typedef enum { WELCOME_UNSURE, WELCOME_NEXT_ROUND, WELCOME_NOW } Welcome;

typedef struct {
    TerminalId terminal;
    char name[PLAYER_NAME_SIZE];
    Doing doing;
    bool is_shy; /* the player does not want to be watched */

    /* Of a solo game or a room. */
    char game[ASSET_NAME_SIZE], mode[ASSET_NAME_SIZE], daily[DATE_SIZE];
    Path log; /* of a solo game, once it has one */
    char room[ROOM_NAME_SIZE];
    bool is_private;
    Welcome welcome;
    int seats_max;
    char invitee[PLAYER_NAME_SIZE]; /* who is challenged to come to that room */
} Card;

typedef struct {
    Card *items;
    size_t capacity;
    int count;
} CardList;

/* A zeroed Presence is not there. */
typedef struct {
    const Store *store;
    TerminalId terminal;
    bool is_there;
    int card, mail, own_writer;
    Buffer shown, unread;
} Presence;

/* Gives it an ID in any case. If nothing can be written, the others simply never see it. */
void presence_open(Presence *presence, const Store *store);
void presence_close(Presence *presence);

/* Puts up a card, and wakes those in the lobby. False if it says what the last one did. */
bool presence_show(Presence *presence, const Card *card);

/* Calls `take` with each message that has come. */
void presence_read_mail(Presence *presence, void (*take)(void *context, Span message),
                        void *context);

/* Sends one line, or with "" only wakes. It never waits. False if that terminal has gone. */
bool terminal_send(const Store *store, TerminalId terminal, const char *message);
bool terminal_is_there(const Store *store, TerminalId terminal);

bool terminal_id_parse(Span text, TerminalId *terminal);

bool card_read(const Store *store, TerminalId terminal, Card *card);

/* The cards of all who are there, by name. Those of the rest are cleared away. Free `items`. */
CardList cards_list(const Store *store);

#endif

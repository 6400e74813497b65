/* This terminal in the company of the others on its machine: what it tells them, who is watching
 * its solo game, and the messages that pass between them. */
#ifndef WEND_APP_COMPANY_H
#define WEND_APP_COMPANY_H

#include "wend/base/allowance.h"
#include "wend/draw/text.h"
#include "wend/driver/room.h"

typedef enum { MAIL_WATCH, MAIL_UNWATCH, MAIL_CHALLENGE, MAIL_DECLINE } MailKind;

/* What each thing that bothers other people takes from a player's allowance, in seconds. */
typedef enum { COST_OF_PHRASE = 2, COST_OF_VISIT = 3, COST_OF_CHALLENGE = 10 } Cost;

typedef struct {
    TerminalId terminal;
    char name[PLAYER_NAME_SIZE];
} Watcher;

/* A zeroed Company is unseen, and hears nothing. */
typedef struct {
    Presence presence;
    Card card;
    Millis now;
    Allowance allowance;
    int wake_count; /* goes up whenever another terminal has something new */

    int watcher_count;
    Watcher watchers[ONLOOKERS_MAX];
    size_t log_length;  /* of the solo game, when they were last woken */
    TerminalId watched; /* whose solo game this player watches, until sent away */

    char invitee[PLAYER_NAME_SIZE]; /* whom this player has challenged, until they decline */
    Label remark;
    Millis remark_until, peace_until;
    bool is_challenged; /* the player has yet to look in the lobby */
} Company;

/* Does nothing the second time. */
void company_join(Company *company, const Store *store);
void company_leave(Company *company);

/* Reads what has come. Returns whether there was a challenge to tell the player of. */
bool company_read_mail(Company *company, Millis now);

/* Tells the others what the player is doing now. */
void company_show(Company *company, const Card *card);

/* Wakes the watchers, if the log that they follow has grown. */
void company_ring(Company *company, size_t log_length);

/* False if that terminal has gone. */
bool company_send(Company *company, TerminalId terminal, MailKind kind);

/* Shows a line over the message for a few seconds. */
void company_remark(Company *company, Label text);

bool company_afford(Company *company, Cost cost, Error *error);

#endif

/* A room during one round: who is in it, who is ready, who sits where. It follows from the room's
 * log and from nothing else, so every process that reads the log has the same room.
 *
 * The log is a record's header, and then lines of a time, a terminal, and perhaps a verb. A time
 * counts as no earlier than the one before it. A line that makes no sense is skipped by all alike.
 */
#ifndef WEND_DRIVER_ROOM_H
#define WEND_DRIVER_ROOM_H

#include "wend/driver/driver.h"
#include "wend/store/presence.h"

enum { MEMBERS_MAX = 32, ONLOOKERS_MAX = 16, TALLIES_MAX = 24, COUNTDOWN = 3000, HEARTBEAT = 1000 };

typedef enum {
    VERB_RULES,   /* ROUND RIVALS SKILL PRIVATE SEEDED NAME: these three begin the log */
    VERB_TALLY,   /* WINS IS_COMPUTER NAME */
    VERB_OPENING, /* MOVE */
    VERB_JOIN,    /* NAME */
    VERB_GUEST,   /* NAME: a second player at the same keyboard */
    VERB_BOT,     /* NAME: a program, which is the guest if the terminal has a player already */
    VERB_WATCH,   /* NAME */
    VERB_READY,
    VERB_MOVE, /* SEAT MOVE */
    VERB_SAY,  /* PHRASE */
    VERB_AWAY, /* the player cannot see; if they are alone, the round pauses */
    VERB_BACK,
    VERB_DROP, /* the terminal has gone, and its seat is kept for a while */
    VERB_LEAVE,
    VERB_HIDE, /* the player will not be watched, and so nor will the room */
    VERB_RATE, /* the first to say this, once the places of its people are settled, rates them */
    VERB_FILE, /* the first to say this after the round keeps its record */
    VERB_NONE,
} Verb;

typedef enum { ROOM_WAITING, ROOM_PLAYING, ROOM_OVER } RoomPhase;

typedef enum { HERE, AWAY, DROPPED, DEPARTED } Attendance;

typedef struct {
    TerminalId terminal;
    char name[PLAYER_NAME_SIZE];
    bool only_watches, is_guest, is_bot, is_ready;
    bool is_rated; /* seated from the start, in a round with no bot */
    Seat seat;     /* or NO_SEAT */
    Attendance attendance;
    Millis heard_at, missed_since;

    /* The last thing that they did which the others should hear of. */
    Verb deed;
    int phrase;
    Millis deed_at;
} Member;

/* Whether they have come to play, and have not left for good. */
static inline bool member_is_player(const Member *member) {
    return !member->only_watches && member->attendance != DEPARTED;
}

typedef struct {
    char name[PLAYER_NAME_SIZE];
    bool is_computer;
    int wins;
} Tally;

/* What a log begins with. */
typedef struct {
    Setup series; /* before setup_for_round() */
    char name[ROOM_NAME_SIZE];
    int round;
    int rivals;
    Skill skill;
    bool is_private, is_seeded;
    int tally_count;
    Tally tallies[TALLIES_MAX];
} RoomRules;

/* Fill in the first four, and zero the rest. Only room.c and its helpers write to it. */
typedef struct {
    const Registry *games;
    bool frugal;
    Post *post;
    void *post_context;

    RoomRules rules;
    Buffer opening;
    RoomPhase phase;
    Millis time; /* of the last line */
    int member_count;
    Member members[MEMBERS_MAX];

    Millis startable_since, all_ready_since; /* NEVER while it is not so */
    bool is_paused;
    bool is_hidden;
    TerminalId rater, clerk; /* who said VERB_RATE and VERB_FILE first, or 0 */
    Driver *driver;          /* from the start of the round */
} Room;

static inline bool room_is_running(const Room *room) {
    return room->phase == ROOM_PLAYING && !room->is_paused;
}

/* Writes the beginning of a log. */
bool room_write_start(const RoomRules *rules, Library *library, Millis now, Buffer *out,
                      Error *error);

/* Writes a line. `words` may be "". */
void room_write_line(Millis time, TerminalId terminal, Verb verb, const char *words, Buffer *out);

/* Takes the header off the front of a log's text. */
bool room_open(Room *room, Buffer *text, Error *error);
void room_close(Room *room);

/* Takes in the next line. `context` is the Room. */
void room_take_line(void *context, Span line);

/* The time that the log must reach for something to happen by itself, or NEVER. */
Millis room_next_event(const Room *room);

/* A terminal's member, or with `guest` its second. NULL once it has left or been replaced. */
const Member *room_member(const Room *room, TerminalId terminal, bool guest);

/* The player of that name who has, or may come back to, a place. */
const Member *room_player(const Room *room, const char *name);

/* Whether anybody is in it to play, or has a seat kept. */
bool room_has_players(const Room *room);

/* The same, beside those at one terminal. */
bool room_has_others(const Room *room, TerminalId terminal);

/* Whether nothing can change the order of its people: the round is over, or all have gone and
 * somebody chose to. */
bool room_is_settled(const Room *room);

Welcome room_welcome(const Room *room);

/* When the round will start if nothing changes, or NEVER. */
Millis room_starts_at(const Room *room);

/* The round as it would start now, or NULL. `seats` gets each member's. */
Match *room_make_match(const Room *room, Seat seats[MEMBERS_MAX]);

int room_wins(const RoomRules *rules, const char *name, bool is_computer);

/* The rules of the round after this one, which is over. */
RoomRules room_next_rules(const Room *room);

#endif

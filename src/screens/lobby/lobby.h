/* The lobby: a list on each of three pages. lobby.c has the frame, and each page has a file. */
#ifndef WEND_SCREENS_LOBBY_LOBBY_H
#define WEND_SCREENS_LOBBY_LOBBY_H

#include "screens/preview.h"
#include "wend/draw/dialog.h"
#include "wend/screens/roster.h"
#include "wend/screens/screens.h"
#include "wend/store/ratings.h"
#include "wend/store/recent_rounds.h"

enum { ROUND_MODES_MAX = 16, ROW_NAME_WIDTH = 26 };

/* A mode of several seats. */
typedef struct {
    const Game *game;
    char name[ASSET_NAME_SIZE];
} RoundMode;

typedef enum { ENTRY_PLAY_NOW, ENTRY_BY_NAME, ENTRY_CHALLENGE, ENTRY_ROOM, ENTRY_PERSON } EntryKind;

/* A line of the first page. */
typedef struct {
    EntryKind kind;
    const Card *card;
    const RoomEntry *room; /* or NULL */
} Entry;

typedef struct Lobby Lobby;

typedef struct {
    const char *title, *when_empty, *choosing;
    bool has_modes;

    /* Reads what the page shows, and returns how many rows that makes. */
    int (*load)(Lobby *lobby);
    Row (*row_at)(const void *lobby, int index);

    /* Optional. */
    bool (*choose)(Lobby *lobby, Error *error);
    Label (*about)(const Lobby *lobby);
} LobbyPage;

struct Lobby {
    Screen screen;
    App *app;
    int page;
    List list;
    int wake_count;
    Millis loaded_at;

    RoundMode modes[ROUND_MODES_MAX];
    int mode_count, mode;
    Preview preview; /* of that mode, while there are few people to list */

    Roster roster;
    Entry *entries;
    size_t entry_capacity;
    int people;
    bool is_asking; /* what to do with `subject` */
    Card subject;
    EntryKind subject_kind;
    Dialog dialog;
    Label fact, offer; /* which it points to */

    RatingList ratings;
    RoundList rounds;
    Row round_rows[RECENT_ROUNDS_MAX];
};

extern const LobbyPage PEOPLE_PAGE, RATINGS_PAGE, ROUNDS_PAGE;

/* Everyone plays by a mode's own rules here, whatever their settings. */
Request round_mode_request(const RoundMode *mode);

/* The chosen mode, with its game. */
Label lobby_mode_title(const Lobby *lobby);

/* Does what was chosen in the dialog about `subject`. */
bool lobby_act(Lobby *lobby, Action action, Error *error);

/* Joins people who play the chosen mode, or else starts it with the computer. */
bool lobby_play_now(Lobby *lobby, Error *error);

void lobby_ask_room_name(Lobby *lobby);

#endif

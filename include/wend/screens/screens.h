/* Each of these puts a screen on top of the app. One that fails leaves the app as it was. */
#ifndef WEND_SCREENS_SCREENS_H
#define WEND_SCREENS_SCREENS_H

#include "wend/app/app.h"
#include "wend/store/request.h"

void menu_open(App *app);
void saves_open(App *app);
void scores_open(App *app);
void settings_open(App *app);

/* Over a game in play. A bit is set in `changed` for each of its options that is changed. */
void settings_open_in_game(App *app, const Game *game, unsigned *changed);

/* `game` is the page to open on, or NULL. */
void help_open(App *app, const Game *game);

enum { HELP_KEYS_MAX = 12 };

/* A game as it is being played, or is about to be. */
typedef struct {
    const Game *game;
    Options options; /* with the mode applied */
    bool is_watched; /* the keys that steer are left out */
    int key_count;   /* the screen's own keys, or 0 for those of solo play */
    KeyHint keys[HELP_KEYS_MAX];
    bool *wants_lesson; /* is set if the player asks for the lesson; NULL offers none */
} HelpTopic;

void help_open_on(App *app, const HelpTopic *topic);

bool play_new(App *app, const Request *request, Error *error);

/* The same with the lesson, which the solo game of the request must have. */
bool play_lesson(App *app, const Request *request, Error *error);

/* Plays a record's game against the ghost of its player. Takes the match over. */
bool play_against(App *app, Match *recorded, Error *error);

typedef enum { MAP_NONE, MAP_OF_ONE_GAME, MAP_IN_PARTS } MapKind;

/* Whether the mode of a request has a map, which it must for map_open(). */
MapKind map_kind(App *app, const Request *request);
void map_open(App *app, const Request *request);

/* Resumes the save in `file` or, with NULL, the newest of `game`, or of any game. */
bool play_resume(App *app, const char *file, const Game *game, Error *error);

/* play_new() for a game of several seats, whose setup is resolved. */
bool room_start(App *app, const Request *request, const Setup *setup, Error *error);

typedef enum { COME_READY, COME_TO_WATCH } Purpose;

/* Goes into a room that somebody is in. */
bool room_enter(App *app, const char *name, Purpose purpose, Error *error);

/* Goes back to the room in which the player has just lost their connection, if there is one. */
bool room_return(App *app);

void lobby_open(App *app);

/* Watches a room or a player, by name, or with NULL whatever is on. */
bool watch_open(App *app, const char *name, Error *error);

/* Watches whatever is being played at another terminal. */
bool watch_terminal(App *app, TerminalId terminal, Error *error);

/* Takes the match over. */
void replay_open(App *app, Match *recorded);

/* Asks for a line of text until `accept` takes one, or the player backs out. */
typedef struct {
    Label title, help, initial;
    bool (*accept)(App *app, void *context, const char *text, Error *error);
    void *context;
} Question;

void prompt_open(App *app, const Question *question);

#endif

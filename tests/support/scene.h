/* The whole interface with no terminal, and a clock that moves only when the test says so. */
#ifndef TESTS_SUPPORT_SCENE_H
#define TESTS_SUPPORT_SCENE_H

#include "support/sandbox.h"
#include "support/suite.h"
#include "wend/games.h"
#include "wend/screens/screens.h"

#define KEY_ESCAPE_TEXT "\033"

/* Starts afresh in the sandbox, as a new run of the program would, at 80x24 in full colour. */
App *scene_open(void);

/* The same for a player on the host whose folder is "server" in the sandbox. */
App *scene_open_hosted(const char *name);

/* Adds a player on that host, beside those who are there, and turns to them. */
App *scene_add(const char *name);

/* Whether there can be another. */
bool scene_has_room(void);

/* Makes the other calls act on that player's terminal. Time passes for all. */
void scene_turn_to(App *app);

/* As SIGSTOP or SIGCONT would, and as SIGKILL would. */
void scene_stop(App *app, bool is_stopped);
void scene_kill(App *app);

/* Options are written "size=4x4 seed=7". The seed is 1 unless given, and may be "any" or "daily".
 */
Request scene_request(const Game *game, const char *options);

/* Puts a game on the scene that is open. */
void scene_start(const Game *game, const char *options);

/* Opens a scene with the newest save on it. */
App *scene_resume(void);

/* Opens a scene with a game on it. */
App *scene_play(const Game *game, const char *options);

/* The same with a Link board, whose rows are parted by newlines. */
App *scene_play_board(const char *board, const char *options);

/* A match alone, or with its driver, and no screen. Each lasts until the next call. */
Driver *scene_driver(const Game *game, const char *options);
Match *scene_match(const Game *game, const char *options);

void scene_type(const char *keys);
void scene_press(int key);

/* Lets time pass, waking the app whenever it asks. Returns how often that was. */
int scene_wait(Millis time);

const Canvas *scene_canvas(void);

/* The screen, a line a row. Both last until the next call. */
const char *scene_text(void);
const char *scene_crop(Rect area);

/* Where a text starts on the screen. It must be there. */
Point scene_find(const char *text);

#define assert_shows(part) assert_contains(scene_text(), part)
#define assert_hides(part)                                                                         \
    ck_assert_msg(strstr(scene_text(), part) == NULL, "\"%s\" in:\n%.3000s", part, scene_text())

#endif

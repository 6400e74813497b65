/* The whole interface with no terminal, and a clock that moves only when the test says so. */
#ifndef TESTS_SUPPORT_SCENE_H
#define TESTS_SUPPORT_SCENE_H

#include "support/sandbox.h"
#include "support/suite.h"
#include "wend/screens/screens.h"

#define KEY_ESCAPE_TEXT "\033"

/* Starts afresh in the sandbox, as a new run of the program would, at 80x24 in full colour. */
App *scene_open(void);

/* Options are written "size=4x4 seed=7". */
Request scene_request(const Game *game, const char *options);

/* Opens a scene with a game on it. */
App *scene_play(const Game *game, const char *options);

/* The same with a Link board, whose rows are parted by newlines. */
App *scene_play_board(const char *board, const char *options);

/* A match alone, with no screen. It lasts until the next call. */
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

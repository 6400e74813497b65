/* Games set up on a pty, and the few words of Wend's that terminal tests rely on. */
#ifndef TESTS_PTY_SCENE_H
#define TESTS_PTY_SCENE_H

#include <string.h>

#include "pty/expect.h"

#define SAYS_MENU "Settings"
#define SAYS_SCORE "Score"
#define SAYS_PAUSED "Paused"
#define SAYS_CLEARED "cleared"
#define SAYS_WALL "wall"
#define SAYS_BODY "body"
#define SAYS_CANNOT_SAVE "cannot save"

/* Three pairs that link in any order. Their faces are FACES, in some order. */
#define SIX_TILES "1 1 2\n3 3 2\n"
#define FIRST_PAIR "1a1b"
#define OTHER_PAIRS "1c2c2a2b"

enum { FACE_COUNT = 3 };
extern const char *const FACES[FACE_COUNT];

/* Each returns with the first screen shown. The games write a record. */
Pty *scene_menu(PtyOptions options);
Pty *scene_link(PtyOptions options, const char *board, const char *arguments);
Pty *scene_snake(PtyOptions options, const char *arguments);

/* `wend resume` in the home of another terminal. It does not wait. */
Pty *scene_resume(const Pty *earlier);

void scene_write(const char *home, const char *name, const char *text);

/* Ends the game with Ctrl-C, checks that it left well, and closes the terminal. */
void scene_end(Pty *pty);

/* The same, and checks the moves in its record, as in "R U L". Openings and clock starts are
 * left out. */
void scene_end_with_moves(Pty *pty, const char *moves);

/* How many tiles show one of FACES. */
int tiles_shown(Pty *pty);

/* Waits until that many do, and no frame is half read. */
void expect_tiles(Pty *pty, int count);

/* Waits until the screen has, or no longer has, this emulator_digest(). */
void expect_screen(Pty *pty, uint64_t digest);
void expect_change(Pty *pty, uint64_t digest);

/* Waits until a save in the terminal's home holds this text. */
void expect_saved(Pty *pty, const char *text);

int count_of(const char *text, const char *part);

#endif

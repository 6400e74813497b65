/* Games set up on a pty, and the few words of Wend's that terminal tests rely on. */
#ifndef TESTS_PTY_GAMES_H
#define TESTS_PTY_GAMES_H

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
Pty *start_menu(PtyOptions options);
Pty *start_link(PtyOptions options, const char *board, const char *arguments);
Pty *start_snake(PtyOptions options, const char *arguments);

/* `wend resume` in the home of another terminal. It does not wait. */
Pty *start_resume(const Pty *earlier);

void write_in_home(const char *home, const char *name, const char *text);

/* Ends the game with Ctrl-C, checks that it left well, and closes the terminal. */
void end_game(Pty *pty);

/* The same, and checks the moves in its record, as in "R U L". Openings and clock starts are
 * left out. */
void end_game_with_moves(Pty *pty, const char *moves);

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

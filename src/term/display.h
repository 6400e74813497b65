/* The terminal as an output device. */
#ifndef WEND_TERM_DISPLAY_H
#define WEND_TERM_DISPLAY_H

#include "wend/draw/canvas.h"

/* Takes the terminal over. Fails, having sent nothing, if it cannot show a game. */
bool display_open(Size size, Error *error);

/* Gives it back for good. */
void display_close(void);

/* Gives it back, and takes it again, around a suspension. Leaving twice does no harm. */
void display_leave(void);
void display_return(void);

/* Sends a sequence that terminfo has no name for, in a write of its own. Returns false, and sends
 * nothing, if this is not an ANSI terminal. */
bool display_send(const char *sequence);

void display_mouse(bool on);

/* Forgets what is on the screen, so that the next frame is sent whole. */
void display_reset(Size size);

/* Sends what differs from the last frame, in one write unless that is most of the screen. Returns
 * how many cells did. The canvas has the display's size. */
int display_paint(const Canvas *canvas);

void display_bell(void);

#endif

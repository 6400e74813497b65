/* The terminal as an output device. */
#ifndef WEND_TERM_DISPLAY_H
#define WEND_TERM_DISPLAY_H

#include "wend/draw/canvas.h"

/* Takes the terminal over. */
bool display_open(Size size, Error *error);

/* Gives it back for good. */
void display_close(void);

/* Gives it back, and takes it again, around a suspension. */
void display_leave(void);
void display_return(void);

/* 0, 8 or 256. */
int display_colours(void);

void display_mouse(bool on);

/* Forgets what is on the screen, so that the next frame is sent whole. */
void display_reset(Size size);

/* Sends what differs from the last frame, in one write. */
void display_paint(const Canvas *canvas);

void display_bell(void);

/* Asks the terminal for its status with the next frame, if it is of a kind that can be asked. */
void display_ask_status(void);

#endif

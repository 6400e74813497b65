/* The terminal as an input device. wgetch() would sleep after each Escape, to see whether more
 * follows, and the game with it. So the bytes are read here, and a key that has only begun waits
 * for the rest while the loop goes on. */
#ifndef WEND_TERM_KEYBOARD_H
#define WEND_TERM_KEYBOARD_H

#include "term/sequence.h"

/* Needs the display to be open. */
void keyboard_open(void);

/* Never waits. Call it until it returns EVENT_PENDING. */
Event keyboard_read(Millis now);

/* When to read again even if nothing comes, or NEVER. */
Millis keyboard_deadline(void);

/* After a hang-up, reading looks just like having no key, and SIGHUP may never come. */
bool keyboard_hung_up(void);

#endif

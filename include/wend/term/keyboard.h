/* The terminal as an input device. */
#ifndef WEND_TERM_KEYBOARD_H
#define WEND_TERM_KEYBOARD_H

#include "wend/base/grid.h"

typedef enum { EVENT_NONE, EVENT_IGNORED, EVENT_KEY, EVENT_CLICK, EVENT_STATUS } EventKind;

typedef struct {
    EventKind kind;
    int key;
    Point at;
} Event;

/* Both need the display to be open. */
void keyboard_open(void);
void keyboard_close(void);

/* EVENT_NONE when nothing more is waiting. */
Event keyboard_read(void);

#endif

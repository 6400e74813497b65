/* A column of rows with one selected, for keys and mouse alike. It scrolls when it must. */
#ifndef WEND_DRAW_LIST_H
#define WEND_DRAW_LIST_H

#include "wend/draw/chrome.h"
#include "wend/draw/keymap.h"

typedef struct {
    int count, selected;
    int top;
    Rect area;   /* where it was last drawn */
    int arrow_x; /* clicks left of this turn a value down, and from it on, up; 0 if none */
    int value_x;
} List;

typedef struct {
    Label name, value;
    bool adjustable; /* left and right change the value */
    bool dimmed, urgent;
} Row;

typedef enum { LIST_NOTHING, LIST_CHOSEN, LIST_LESS, LIST_MORE, LIST_LEFT_BEHIND } ListEvent;

/* LIST_LEFT_BEHIND is the player asking to go back. */
ListEvent list_input(List *list, Input input);

/* Draws rows with their values `value_column` from the left. */
void list_draw(List *list, Canvas *canvas, Rect area, int value_column,
               Row (*row_at)(const void *context, int index), const void *context);

/* Arrows at the right of an area that scrolls. */
void draw_scroll_marks(Canvas *canvas, Rect area, bool more_above, bool more_below);

/* A centred area under a screen's heading, at most `width` wide. */
Rect list_page(const Canvas *canvas, int top, int width);

/* The top of a screen that has several pages: their titles with one chosen and, where those leave
 * room, its heading and a figure, which may be NULL. */
void draw_tabs(Canvas *canvas, const char *heading, const Figure *figure, const char *const *titles,
               int count, int chosen);

/* The title that a click on that line hit, or -1. */
int tab_at(Size screen, const char *const *titles, int count, int x);

#endif

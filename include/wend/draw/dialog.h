/* A box over a game, with a few facts and a few choices. A choice is the action of a key, so
 * choosing it and pressing its key are the same thing. */
#ifndef WEND_DRAW_DIALOG_H
#define WEND_DRAW_DIALOG_H

#include "wend/draw/list.h"

enum { DIALOG_LINES_MAX = 10, DIALOG_CHOICES_MAX = 6 };

typedef struct {
    Label title;
    Role role;
    int fact_count;
    Figure facts[DIALOG_LINES_MAX];
    const char *choices[DIALOG_CHOICES_MAX];
    Action actions[DIALOG_CHOICES_MAX];
    KeyName keys[DIALOG_CHOICES_MAX];
    List list;
} Dialog;

void dialog_open(Dialog *dialog, Role role, Label title);

/* A fact with an empty value is a remark, and is centred. */
void dialog_fact(Dialog *dialog, const char *name, Role role, Label value);
void dialog_choice(Dialog *dialog, const Options *keys, Action action, const char *text);

/* The action that was chosen, or ACTION_NONE. */
Action dialog_input(Dialog *dialog, Input input);

/* Draws it in the middle, or to one side if that keeps `spare` in sight. */
void dialog_draw(Dialog *dialog, Canvas *canvas, Point spare);

/* Clears and frames a box. */
void draw_box(Canvas *canvas, Rect box);

#endif

/* What every screen has round its content: a heading, a message line and a line of keys. */
#ifndef WEND_DRAW_CHROME_H
#define WEND_DRAW_CHROME_H

#include "wend/draw/canvas.h"

enum { SCREEN_WIDTH_MIN = 40, SCREEN_HEIGHT_MIN = 14 };

/* "Score 1240" */
typedef struct {
    const char *name;
    Label value;
    Role role;
} Figure;

/* The top line. Where it is narrow, the subtitle gives way first and then the last figures. */
void draw_heading(Canvas *canvas, const char *title, const char *subtitle, const Figure *figures,
                  int count);

/* A line that is heavy for `part` of `whole` of its length. */
void draw_bar(Canvas *canvas, Rect area, Role role, int64_t part, int64_t whole);

void draw_rule(Canvas *canvas, int y);
void draw_message(Canvas *canvas, Role role, const char *text);

typedef struct {
    Label key, meaning;
} KeyHint;

KeyHint hint_literal(const char *key, const char *meaning);

/* The bottom line. Where it is narrow, hints are dropped from the end, but never the last. */
void draw_keys(Canvas *canvas, const KeyHint *hints, int count);

/* Wraps text to the area's width and returns its height. With no canvas it only measures. */
int draw_paragraph(Canvas *canvas, Rect area, Role role, const char *text);

#endif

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

/* Over the message: what somebody else has just said or done. It may be empty. */
void draw_remark(Canvas *canvas, const char *text);

/* Text in the middle of row `y` of an area, cut to its width. */
void draw_centred(Canvas *canvas, Rect area, int y, Role role, const char *text);

/* Text that ends just before column `end`. Returns where it starts. */
int draw_up_to(Canvas *canvas, int end, int y, Role role, const char *text);

void draw_rule(Canvas *canvas, int y);
void draw_message(Canvas *canvas, Role role, const char *text);

typedef struct {
    Label key, meaning;
    bool is_vital; /* it stays on a narrow line */
} KeyHint;

/* `key` is as keycode_name() gives it, or several such names, or arrows: "Esc", ", .", "←→". Any
 * other text is only shown, and cannot be clicked. */
KeyHint hint_literal(const char *key, const char *meaning);

enum { KEY_BUTTONS_MAX = 32 };

/* Where the keys of the bottom line were last drawn. */
typedef struct {
    Label watchers; /* their names, for the end of the line */
    int count;
    struct {
        Rect area;
        int key;
    } buttons[KEY_BUTTONS_MAX];
} KeyLine;

/* The bottom line. Where it is narrow, hints are dropped, but never the last or a vital one. */
void draw_keys(KeyLine *line, Canvas *canvas, const KeyHint *hints, int count);

/* The key that a click stands for, or 0. */
int key_line_at(const KeyLine *line, Point at);

/* Wraps text to the area's width and returns its height. With no canvas it only measures. */
int draw_paragraph(Canvas *canvas, Rect area, Role role, const char *text);

#endif

/* A match that shows what a request would give: the game's own view, in a part of the screen. It
 * plays itself for a few seconds, and then rests. Nothing of it is saved. */
#ifndef WEND_SCREENS_PREVIEW_H
#define WEND_SCREENS_PREVIEW_H

#include "wend/store/request.h"
#include "wend/views/stage.h"

/* A zeroed Preview shows nothing. An open one must stay where it is. */
typedef struct {
    Driver *driver;
    Stage stage;
    Label caption;
    Canvas canvas;
    Pacer pacer;
    Millis rests_at, moves_at;
} Preview;

/* Replaces what it shows. False, and it shows nothing, if there can be no such game. */
bool preview_open(Preview *preview, App *app, Request request, Error *error);

/* Leaves only the outline of an open preview in view, as of a level that is locked. */
void preview_veil(Preview *preview);

void preview_close(Preview *preview);

/* Returns when it next has something new to show. */
Millis preview_update(Preview *preview);

/* Draws, in a frame, the whole match or, `life_size`, as much of it as there is room for. */
void preview_draw(Preview *preview, Canvas *canvas, Rect frame, bool life_size);

#endif

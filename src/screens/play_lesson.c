#include <string.h>

#include "screens/play.h"

enum { CLOCK_ROOM = 7 };

void lesson_begin(Play *play) {
    play->is_teaching = true;
    play->lesson = (Lesson){0};
}

void lesson_follow(Play *play) {
    if (play->is_teaching) {
        play->advice = play->stage.view->intro->teach(&play->stage, &play->lesson);
        play->is_teaching = play->advice.text[0] != '\0';
    }
}

bool lesson_can_be_skipped(const Play *play) {
    KeyHint hints[VIEW_KEYS_MAX];
    KeyName cancel = app_key(play->stage.app, ACTION_CANCEL);
    bool is_free = play->is_teaching;
    for (int i = is_free ? play->stage.view->keys(&play->stage, hints) : 0; i-- > 0;) {
        is_free &= strcmp(hints[i].key.text, cancel.text) != 0;
    }
    return is_free;
}

/* It lies over the bar and, where that is too short, over the heading too: never over the game. */
void lesson_draw(const Play *play, Canvas *canvas) {
    Rect line = {1, 1, canvas->size.width - 2 - CLOCK_ROOM, 1};
    int width = text_width(play->advice.text) + 2;
    Rect banner = width <= line.width ? (Rect){line.x + (line.width - width + 1) / 2, 1, width, 1}
                                      : (Rect){0, 0, canvas->size.width, 2};
    canvas->clip = banner;
    canvas_fill(canvas, banner, canvas_style(canvas, ROLE_SELECTED), L' ');
    draw_paragraph(canvas, (Rect){banner.x + 1, banner.y, banner.width - 2, banner.height},
                   ROLE_SELECTED, play->advice.text);
    canvas->clip = canvas_area(canvas);
}

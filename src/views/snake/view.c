#include "views/snake/view.h"

#include <stdlib.h>

#include "views/snake/viewport.h"

bool snake_view_prepare(App *app, Options *options, Error *error) {
    (void)error;
    if (options->values[SNAKE_SIZE].word != NO_WORD &&
        options->values[SNAKE_MAZE].word != NO_WORD) {
        Size field = viewport_field_for(app->size);
        options_assign(options, SNAKE_SIZE, label("%dx%d", field.width, field.height).text,
                       options->values[SNAKE_SIZE].origin);
    }
    return true;
}

bool read_steering(const Stage *stage, Input input, Direction *way) {
    if (action_is_move(input.action)) {
        *way = (Direction)input.action;
    }
    if (input.is_click) {
        Point offset = {input.at.x - stage->focus.x, 2 * (input.at.y - stage->focus.y)};
        bool is_level = *way == LEFT || *way == RIGHT;
        if (abs(is_level ? offset.y : offset.x) >= PITCH_PAIR) {
            *way = is_level ? (offset.y < 0 ? UP : DOWN) : (offset.x < 0 ? LEFT : RIGHT);
        }
    }
    return action_is_move(input.action) || input.is_click;
}

const char *steering_keys(const App *app) {
    return app->ascii ? "Arrows" : "←↑↓→";
}

#include "screens/picker.h"

#include <stdlib.h>

#include "screens/option_step.h"
#include "wend/draw/dialog.h"

enum { WIDTH = 34, ROWS_AROUND = 4 };

typedef struct {
    Screen screen;
    Question question;
    const Option *option;
    ValueList values;
    List list;
    Error error;
} Picker;

static const char *selected_value(const Picker *picker) {
    int place = picker->list.selected;
    return place < picker->values.count ? picker->values.items[place].text : NULL;
}

static void input(Screen *screen, App *app, Input input) {
    Picker *picker = (Picker *)screen;
    ListEvent event = list_input(&picker->list, input);
    picker->error = store_error(app->store);
    if (event != LIST_CHOSEN) {
        screen->done = event == LIST_LEFT_BEHIND ||
                       (input.is_click && !rect_contains(picker->list.area, input.at));
    } else if (selected_value(picker) != NULL) {
        screen->done = picker->question.accept(app, picker->question.context,
                                               selected_value(picker), &picker->error);
    } else {
        screen->done = true;
        prompt_open(app, &picker->question);
    }
}

static Row row_at(const void *context, int index) {
    const Picker *picker = context;
    return (Row){.name = index < picker->values.count
                             ? value_title(picker->option, picker->values.items[index].text)
                             : label("%s", _("Other…"))};
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Picker *picker = (Picker *)screen;
    screen->below->type->draw(screen->below, app, canvas);
    int room = canvas->size.height - 4;
    int height = min_int(picker->list.count + ROWS_AROUND, room);
    Rect box = {(canvas->size.width - WIDTH) / 2, 2 + (room - height) / 2, WIDTH, height};
    draw_box(canvas, box);
    canvas_centre(canvas, box.y + 1, ROLE_ACCENT, picker->question.title.text);
    list_draw(&picker->list, canvas, (Rect){box.x + 2, box.y + 3, WIDTH - 4, height - ROWS_AROUND},
              0, row_at, picker);

    const char *value = selected_value(picker);
    Label about = value != NULL ? value_about(&app->store->catalogue, picker->option, value)
                                : picker->question.help;
    bool refused = picker->error.text[0] != '\0';
    draw_message(canvas, refused ? ROLE_BAD : ROLE_TEXT, refused ? picker->error.text : about.text);
    const KeyHint hints[] = {hint_literal("↑↓", _("move")),
                             hint_for(app, ACTION_CHOOSE, _("choose")),
                             hint_for(app, ACTION_CANCEL, _("back"))};
    draw_keys(&app->key_line, canvas, hints, COUNT_OF(hints));
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    free(((Picker *)screen)->values.items);
}

static const ScreenType PICKER = {draw, input, .close = close_screen};

void picker_open(App *app, const Question *question, const Option *option,
                 const OptionValue *value) {
    Picker *picker = app_push(app, &PICKER, sizeof(Picker));
    bool takes_others =
        option->presets != NULL || (option->kind != NULL && app->store->catalogue.allows_paths);
    picker->question = *question;
    picker->option = option;
    picker->values = option_values(&app->store->catalogue, option, value);
    picker->list.count = picker->values.count + takes_others;
    picker->list.selected = values_find(&picker->values, value->text);
}

#include "wend/draw/dialog.h"

#include "wend/draw/lines.h"

enum { WIDTH_MIN = 34, MARGIN = 4 };

void dialog_open(Dialog *dialog, Role role, Label title) {
    dialog->title = title;
    dialog->role = role;
    dialog->fact_count = 0;
    dialog->list = (List){0};
}

void dialog_fact(Dialog *dialog, const char *name, Role role, Label value) {
    dialog->facts[dialog->fact_count++] = (Figure){name, value, role};
}

void dialog_choice(Dialog *dialog, const Options *keys, Action action, const char *text) {
    int index = dialog->list.count++;
    dialog->choices[index] = text;
    dialog->actions[index] = action;
    dialog->keys[index] = keymap_key_for(keys, action);
}

Action dialog_input(Dialog *dialog, Input input) {
    if (list_input(&dialog->list, input) == LIST_CHOSEN) {
        return dialog->actions[dialog->list.selected];
    }
    for (int i = 0; i < dialog->list.count; i++) {
        if (dialog->actions[i] == input.action) {
            return input.action;
        }
    }
    return ACTION_NONE;
}

void draw_box(Canvas *canvas, Rect box) {
    canvas_fill(canvas, (Rect){box.x - 1, box.y, box.width + 2, box.height},
                canvas_style(canvas, ROLE_TEXT), L' ');
    draw_frame(canvas, box, LINE_LIGHT, canvas_style(canvas, ROLE_FRAME));
}

static Row choice_row(const void *context, int index) {
    const Dialog *dialog = context;
    return (Row){.name = label("%s", dialog->choices[index]),
                 .value = label("%s", dialog->keys[index].text)};
}

static Rect place(const Dialog *dialog, Size screen, int height, Point spare) {
    int width = max_int(WIDTH_MIN, text_width(dialog->title.text) + 2 * MARGIN);
    for (int i = 0; i < dialog->fact_count; i++) {
        width = max_int(width, text_width(dialog->facts[i].name) +
                                   text_width(dialog->facts[i].value.text) + 3 * MARGIN);
    }
    for (int i = 0; i < dialog->list.count; i++) {
        width = max_int(width, (text_width(dialog->choices[i]) + MARGIN) * 4 / 3 + MARGIN + 1);
    }
    width = min_int(width, screen.width);
    Rect box = {(screen.width - width) / 2, max_int(0, (screen.height - 1 - height) / 2), width,
                height};
    if (rect_contains((Rect){box.x - MARGIN, box.y - 1, width + 2 * MARGIN, height + 2}, spare)) {
        int beside = spare.x < screen.width / 2 ? spare.x + MARGIN + 1 : spare.x - MARGIN - width;
        box.x = clamp_int(beside, 0, screen.width - width);
    }
    return box;
}

void dialog_draw(Dialog *dialog, Canvas *canvas, Point spare) {
    /* On a short screen the blank lines go first, and then the last facts. */
    int room = canvas->size.height - 1 - 3 - dialog->list.count;
    int facts = min_int(dialog->fact_count, room);
    int gaps = facts > 0 ? 4 : 3;
    int gap = room - facts >= gaps + 2;
    Rect box = place(dialog, canvas->size, 3 + dialog->list.count + facts + gap * gaps, spare);
    draw_box(canvas, box);

    Rect inside = {box.x + 1, box.y + 1, box.width - 2, box.height - 2};
    int y = inside.y + gap;
    draw_centred(canvas, inside, y, dialog->role, dialog->title.text);
    y += 1 + gap;
    for (int i = 0; i < facts; i++, y++) {
        const Figure *fact = &dialog->facts[i];
        if (fact->value.text[0] == '\0') {
            draw_centred(canvas, inside, y, fact->role, fact->name);
        } else {
            canvas_text(canvas, box.x + MARGIN, y, ROLE_FAINT, fact->name);
            draw_up_to(canvas, box.x + box.width - MARGIN, y, fact->role, fact->value.text);
        }
    }
    Rect choices = {box.x + 2, y + (facts > 0 ? gap : 0), box.width - 4, dialog->list.count};
    list_draw(&dialog->list, canvas, choices, choices.width - 7, choice_row, dialog);
}

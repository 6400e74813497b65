#include <string.h>

#include "wend/draw/dialog.h"
#include "wend/screens/screens.h"

enum { WIDTH = 56, HEIGHT = 10, MARGIN = 3, CONTROL_U = 21 };

typedef struct {
    Screen screen;
    Question question;
    Buffer text;
    bool fresh; /* the text is still the initial one, which typing replaces */
    Error error;
} Prompt;

static void drop_last_character(Buffer *text) {
    Span rest = buffer_span(text);
    size_t kept = 0;
    for (; rest.length > 0; text_next(&rest)) {
        kept = text->length - rest.length;
    }
    text->length = kept;
    buffer_add(text, span_of(""));
}

static void input(Screen *screen, App *app, Input input) {
    Prompt *prompt = (Prompt *)screen;
    prompt->error = store_error(app->store);
    if (input.key == KEYCODE_ENTER) {
        screen->done = prompt->question.accept(app, prompt->question.context,
                                               buffer_text(&prompt->text), &prompt->error);
    } else if (input.key == KEYCODE_ESCAPE) {
        screen->done = true;
    } else if (input.key == KEYCODE_BACKSPACE) {
        drop_last_character(&prompt->text);
    } else if (input.key == CONTROL_U || input.key >= ' ') {
        if (prompt->fresh || input.key == CONTROL_U) {
            buffer_clear(&prompt->text);
        }
        bool is_mark = prompt->text.length > 0 && text_is_mark((wchar_t)input.key);
        if ((wcwidth((wchar_t)input.key) > 0 || is_mark) && prompt->text.length < OPTION_TEXT_MAX) {
            text_add_char(&prompt->text, (wchar_t)input.key);
        }
    }
    prompt->fresh = false;
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Prompt *prompt = (Prompt *)screen;
    if (screen->below != NULL) {
        screen->below->type->draw(screen->below, app, canvas);
    }
    int width = min_int(WIDTH, canvas->size.width);
    Rect box = {(canvas->size.width - width) / 2, (canvas->size.height - HEIGHT) / 2, width,
                HEIGHT};
    Rect inside = {box.x + MARGIN, box.y + 6, width - 2 * MARGIN, 3};
    draw_box(canvas, box);
    canvas_fit(canvas, inside.x, box.y + 2, inside.width, ROLE_ACCENT, prompt->question.title.text);

    Span shown = buffer_span(&prompt->text);
    while (text_width(shown.start) > inside.width - 3) {
        text_next(&shown);
    }
    int x = canvas_text(canvas, inside.x, box.y + 4, ROLE_FAINT, "› ");
    x = canvas_text(canvas, x, box.y + 4, prompt->fresh ? ROLE_SELECTED : ROLE_STRONG, shown.start);
    canvas_text(canvas, x, box.y + 4, ROLE_ACCENT, "_");

    bool refused = prompt->error.text[0] != '\0';
    canvas->clip = inside;
    draw_paragraph(canvas, inside, refused ? ROLE_BAD : ROLE_FAINT,
                   refused ? prompt->error.text : prompt->question.help.text);
    canvas->clip = canvas_area(canvas);
    const KeyHint hints[] = {hint_literal("Enter", _("accept")), hint_literal("Esc", _("back"))};
    draw_keys(&app->key_line, canvas, hints, COUNT_OF(hints));
}

static void close_screen(Screen *screen, App *app) {
    (void)app;
    buffer_free(&((Prompt *)screen)->text);
}

static const ScreenType PROMPT = {draw, input, .close = close_screen, .takes_text = true};

void prompt_open(App *app, const Question *question) {
    Prompt *prompt = app_push(app, &PROMPT, sizeof(Prompt));
    prompt->question = *question;
    prompt->fresh = true;
    text_add_clean(&prompt->text, span_of(question->initial.text));
}

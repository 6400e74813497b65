#include <stdlib.h>

#include "screens/preview.h"
#include "screens/setup_form.h"
#include "wend/draw/chips.h"
#include "wend/draw/list.h"
#include "wend/screens/screens.h"

enum {
    PANEL_WIDTH_MIN = 27,
    PANEL_WIDTH_MAX = 36,
    PANEL_HEIGHT_MAX = 22,
    PREVIEW_WIDTH_MIN = 40,
    TOP = 2,
};

typedef struct {
    Screen screen;
    SetupForm form;
    List list;
    ValueList values; /* of the selected field */
    Chips chips;      /* which show them */
    Rect button;
    Preview preview;
    bool wants_lesson, has_map;
    Error conflict; /* why the choices make no game, if they do not */
} SetupScreen;

static int selected(const SetupScreen *page) {
    return page->form.fields[page->list.selected];
}

static void list_values(SetupScreen *page) {
    free(page->values.items);
    page->values = form_values(&page->form, selected(page));
}

static void show_choices(SetupScreen *page) {
    App *app = page->form.app;
    page->list.count = page->form.count;
    page->conflict = store_error(app->store);
    Request request = choices_request(page->form.choices, app);
    page->has_map =
        preview_open(&page->preview, app, request, &page->conflict) && page->form.map != MAP_NONE;
    list_values(page);
}

/* NULL is the usual value. */
static void change(SetupScreen *page, const char *value) {
    if (page->values.count > 0) {
        form_set(&page->form, selected(page), value);
        show_choices(page);
    }
}

static void step(SetupScreen *page, int direction) {
    if (page->values.count > 0) {
        change(page, values_step(&page->values, form_option(&page->form, selected(page)),
                                 form_value(&page->form, selected(page)).text, direction)
                         .text);
    }
}

static void start(SetupScreen *page, App *app) {
    Request request = choices_request(page->form.choices, app);
    if (page->has_map && !page->wants_lesson) {
        map_open(app, &request);
        page->screen.done = true;
        return;
    }
    page->screen.done =
        (page->wants_lesson ? play_lesson : play_new)(app, &request, &page->conflict);
    page->wants_lesson = false;
}

static void open_help(SetupScreen *page, App *app) {
    const Setup *setup = &page->form.setup;
    HelpTopic topic = {setup->game, level_options(&setup->options, &setup->levels, 1),
                       .wants_lesson = &page->wants_lesson};
    help_open_on(app, &topic);
}

static void input(Screen *screen, App *app, Input input) {
    SetupScreen *page = (SetupScreen *)screen;
    int chip = input.is_click ? chip_at(&page->chips, input.at) : -1;
    int was = page->list.selected;
    ListEvent event = list_input(&page->list, input);
    if (page->list.selected != was) {
        list_values(page);
    } else if (input.is_click ? rect_contains(page->button, input.at) : event == LIST_CHOSEN) {
        start(page, app);
    } else if (chip >= 0 && chip < page->values.count) {
        change(page, label("%s", page->values.items[chip].text).text);
    } else if (event == LIST_LESS || event == LIST_MORE) {
        step(page, event == LIST_MORE ? 1 : -1);
    } else if (input.action == ACTION_SHUFFLE) {
        change(page, NULL);
    } else if (input.action == ACTION_HELP) {
        open_help(page, app);
    } else if (event == LIST_LEFT_BEHIND) {
        screen->done = true;
    }
}

static Millis update(Screen *screen, App *app) {
    SetupScreen *page = (SetupScreen *)screen;
    if (page->wants_lesson) {
        start(page, app);
        return app->now;
    }
    return app->top == screen ? preview_update(&page->preview) : NEVER;
}

static Row row_at(const void *context, int index) {
    const SetupForm *form = &((const SetupScreen *)context)->form;
    int field = form->fields[index];
    const Option *option = form_option(form, field);
    Override override = form_override(form, field);
    bool is_free = !override.holds;
    return (Row){
        .name = label("%s", _(option->label)),
        .value = is_free ? value_title(option, form_value(form, field).text) : override.value,
        .adjustable = is_free,
        .dimmed = !is_free,
    };
}

static Label chip_title(const void *context, int index) {
    const SetupScreen *page = context;
    return value_title(form_option(&page->form, selected(page)), page->values.items[index].text);
}

/* The fields, then all the values of the selected one, and then the button. */
static void draw_panel(SetupScreen *page, Canvas *canvas, Rect panel) {
    int bottom = panel.y + panel.height;
    Rect fields = {panel.x, panel.y, panel.width, min_int(page->list.count, panel.height - 2)};
    list_draw(&page->list, canvas, fields, panel.width / 2 + 1, row_at, page);

    int y = fields.y + fields.height;
    Rect below = {panel.x + 1, y + 1, panel.width - 2, max_int(0, bottom - y - 3)};
    Label value = form_value(&page->form, selected(page));
    canvas_fill(canvas, (Rect){below.x + 1, y, below.width - 2, below.height > 0},
                canvas_style(canvas, ROLE_FRAME), L'─');
    page->chips = (Chips){page->values.count, values_find(&page->values, value.text), chip_title,
                          page, below};
    chips_draw(&page->chips, canvas);

    Label text = label("▶ %s", page->has_map ? _("Open the map") : _("Start the game"));
    page->button = (Rect){panel.x, bottom - 1, panel.width, 1};
    canvas_fill(canvas, page->button, canvas_style(canvas, ROLE_PICK), L' ');
    canvas_text(canvas, panel.x + (panel.width - text_width(text.text)) / 2, bottom - 1, ROLE_PICK,
                text.text);
}

static void draw_explanation(const SetupScreen *page, Canvas *canvas) {
    const SetupForm *form = &page->form;
    Label reason = form_override(form, selected(page)).reason;
    if (page->conflict.text[0] != '\0') {
        draw_message(canvas, ROLE_BAD, page->conflict.text);
    } else if (reason.text[0] != '\0') {
        draw_message(canvas, ROLE_WARNING, reason.text);
    } else {
        draw_message(canvas, ROLE_TEXT,
                     value_about(&form->app->store->catalogue, form_option(form, selected(page)),
                                 form_value(form, selected(page)).text)
                         .text);
    }
}

/* Where a look can be chosen it is worth a close view, unless the outline is being chosen, or is a
 * map's business, or rivals must be in view. */
static bool shows_life_size(const SetupScreen *page) {
    const SetupForm *form = &page->form;
    const Option *option = form_option(form, selected(page));
    bool has_look = false;
    for (int i = 0; i < form->count; i++) {
        has_look |= form_option(form, form->fields[i])->is_look;
    }
    return option->is_look || (has_look && !option->is_shape && option->type != OPTION_SIZE &&
                               form->map != MAP_IN_PARTS && form->setup.rivals == 0);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    SetupScreen *page = (SetupScreen *)screen;
    Size size = canvas->size;
    bool is_own = options_rules_from(&page->form.setup.options, FROM_SETTINGS);
    draw_heading(canvas, _(page->form.choices->chosen.game->title),
                 is_own ? _("with your own rules from the settings") : _("New game"), NULL, 0);

    int room = size.height - 3;
    int width = clamp_int(size.width / 4, PANEL_WIDTH_MIN, PANEL_WIDTH_MAX);
    int height = min_int(room - 2, PANEL_HEIGHT_MAX);
    Rect panel = {1, 1 + (room - height) / 2, width, height};
    Rect window = {width + 2, 1, size.width - width - 2, room};
    if (window.width >= PREVIEW_WIDTH_MIN) {
        preview_draw(&page->preview, canvas, window, shows_life_size(page));
    } else {
        draw_rule(canvas, 1);
        panel = list_page(canvas, TOP, PANEL_WIDTH_MAX);
    }
    draw_panel(page, canvas, panel);
    draw_explanation(page, canvas);

    const KeyHint hints[] = {
        hint_for(app, ACTION_CHOOSE, _("start")),
        hint_literal("←→", _("change")),
        hint_literal("↑↓", _("move")),
        hint_for(app, ACTION_SHUFFLE, _("default")),
        hint_for(app, ACTION_HELP, _("help")),
        hint_for(app, ACTION_QUIT, _("back")),
    };
    draw_keys(&app->key_line, canvas, hints, COUNT_OF(hints));
}

static void close_screen(Screen *screen, App *app) {
    SetupScreen *page = (SetupScreen *)screen;
    (void)app;
    preview_close(&page->preview);
    free(page->values.items);
}

static const ScreenType SETUP = {draw, input, .update = update, .close = close_screen};

void setup_screen_open(App *app, Choices *choices) {
    SetupScreen *page = app_push(app, &SETUP, sizeof(SetupScreen));
    page->form.app = app;
    page->form.choices = choices;
    form_refresh(&page->form);
    show_choices(page);
}

#include "wend/app/app.h"

#include <stdlib.h>
#include <string.h>
#include <wctype.h>

#include "wend/base/memory.h"

/* A notice outlasts the keys of someone who is busy steering. */
enum { NOTICE_TIME_MIN = 3000 };

bool app_look(const App *app, LookOption option) {
    return option_is_on(&app->preferences->sections[SECTION_LOOK].options, (int)option);
}

const Options *app_keys(const App *app) {
    return &app->preferences->sections[keys_section(app->preferences)].options;
}

KeyName app_key(const App *app, Action action) {
    return keymap_key_for(app_keys(app), action);
}

KeyHint hint_for(const App *app, Action action, const char *meaning) {
    return hint_literal(app_key(app, action).text, meaning);
}

void app_ring(App *app) {
    app->bell |= app_look(app, LOOK_BELL);
}

void app_name(const App *app, char name[PLAYER_NAME_SIZE]) {
    const char *given =
        app->hosting != NULL ? app->hosted_name : preferences_player(app->preferences);
    text_copy_clean(name, PLAYER_NAME_SIZE, unpad(span_of(given)));
}

static void show_card(App *app) {
    Card card = {.is_shy = !app_look(app, LOOK_WATCHABLE)};
    app_name(app, card.name);
    Screen *screen = app->top;
    while (screen != NULL && screen->type->describe == NULL) {
        screen = screen->below;
    }
    if (screen != NULL) {
        screen->type->describe(screen, app, &card);
    }
    company_show(&app->company, &card);
}

/* A host's newcomer has no name, and is nobody yet. */
Company *app_appear(App *app) {
    if (app->company.presence.terminal == 0 &&
        (app->hosting == NULL || app->hosted_name[0] != '\0')) {
        app->company.now = app->now;
        company_join(&app->company, app->store);
        show_card(app);
    }
    return &app->company;
}

Timekeeper app_timekeeper(App *app, Driver *driver) {
    return (Timekeeper){.driver = driver,
                        .ping = &app->ping,
                        .share = app->hosting != NULL ? app->hosting->processor_share : 100};
}

void app_apply_look(App *app) {
    const OptionValue *look = app->preferences->sections[SECTION_LOOK].options.values;
    bool unicode = language_choose(look[LOOK_LANGUAGE].text) || app->unicode;
    app->ascii_text = !unicode || app_look(app, LOOK_ASCII);
    app->ascii = app->ascii_text || app->wide_lines;
    language_translate(!app->ascii_text);
    const char *name = look[LOOK_THEME].text;
    Error error = store_error(app->store);
    if (!theme_load(&app->theme, &app->store->catalogue.library, name,
                    app_look(app, LOOK_COLOR) ? app->colours : 0, &error)) {
        store_notice(app->store, &error);
    }
}

void *app_push(App *app, const ScreenType *type, size_t size) {
    Screen *screen = allocate(1, size);
    *screen = (Screen){.type = type, .below = app->top};
    app->top = screen;
    return screen;
}

static void close_done_screens(App *app) {
    for (Screen **link = &app->top; *link != NULL;) {
        Screen *screen = *link;
        if (!screen->done) {
            link = &screen->below;
            continue;
        }
        *link = screen->below;
        if (screen->type->close != NULL) {
            screen->type->close(screen, app);
        }
        app->revealed = app->revealed == screen ? NULL : app->revealed;
        free(screen);
    }
}

void app_quit(App *app) {
    for (Screen *screen = app->top; screen != NULL; screen = screen->below) {
        screen->done = true;
    }
    close_done_screens(app);
    company_leave(&app->company);
}

static Size size_needed(const App *app) {
    Size needed = {SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN};
    if (app->top->type->size_needed != NULL) {
        Size own = app->top->type->size_needed(app->top);
        needed = (Size){max_int(needed.width, own.width), max_int(needed.height, own.height)};
    }
    return needed;
}

static bool fits(const App *app) {
    Size needed = size_needed(app);
    return needed.width <= app->size.width && needed.height <= app->size.height;
}

void app_interrupt(App *app) {
    for (Screen *screen = app->top; screen != NULL; screen = screen->below) {
        if (screen->type->interrupt != NULL) {
            screen->type->interrupt(screen, app);
        }
    }
}

void app_resize(App *app, Size size) {
    bool shrank = size.width < app->size.width || size.height < app->size.height;
    app->size = size;
    if (shrank) {
        app_interrupt(app);
    }
}

static void take_notice(App *app) {
    Buffer *notices = &app->store->notices;
    if (app->notice[0] == '\0' && notices->length > 0) {
        Span rest = buffer_span(notices);
        text_copy_clean(app->notice, sizeof app->notice, span_cut(&rest, '\n'));
        app->notice_at = app->now;
        memmove(notices->bytes, rest.start, rest.length + 1);
        notices->length = rest.length;
    }
}

static Millis dismiss_idler(App *app) {
    Millis limit = app->hosting != NULL ? app->input_at + app->hosting->idle_max : NEVER;
    if (app->now >= limit) {
        app_quit(app);
        Error error = store_error(app->store);
        error_set(&error, "idle for too long; any game has been saved");
        store_notice(app->store, &error);
    }
    return limit;
}

Millis app_update(App *app, Millis now) {
    app->now = now;
    Millis next = dismiss_idler(app);
    if (company_read_mail(&app->company, now)) {
        app_ring(app);
    }
    close_done_screens(app);
    Screen *top = app->top;
    if (top == NULL) {
        return NEVER;
    }
    if (app->revealed != top && top->type->reveal != NULL) {
        top->type->reveal(top, app);
    }
    app->revealed = top;
    if (!fits(app)) {
        app_interrupt(app);
    }
    for (Screen *screen = top; screen != NULL; screen = screen->below) {
        if (screen->type->update != NULL) {
            next = earliest(next, screen->type->update(screen, app));
        }
    }
    if (app->top != top || top->done) {
        return app_update(app, now);
    }
    take_notice(app);
    show_card(app);
    if (app->company.remark_until > now) {
        next = earliest(next, app->company.remark_until);
    }
    app->wakes_at = next;
    return next;
}

static void deliver(App *app, Input input) {
    if (app->top == NULL) {
        return;
    }
    app->input_at = app->now;
    if (app->now - app->notice_at >= NOTICE_TIME_MIN) {
        app->notice[0] = '\0';
    }
    if (fits(app) || input.action == ACTION_QUIT) {
        app->top->type->input(app->top, app, input);
    }
    app_update(app, app->now);
}

void app_key_pressed(App *app, int key) {
    bool is_text = app->top != NULL && app->top->type->takes_text;
    deliver(app, (Input){.key = is_text ? key : keycode_plain(key),
                         .action = keymap_action(app_keys(app), key)});
    /* Asked again, since the key may just have been bound. */
    if (!is_text && keycode_is_foreign(key) && keymap_action(app_keys(app), key) == ACTION_NONE) {
        const char *hint = _("Switch your keyboard to English to use the letter keys");
        text_copy_clean(app->notice, sizeof app->notice, span_of(hint));
        app->notice_at = app->now;
    }
}

void app_clicked(App *app, Point at) {
    int key = key_line_at(&app->key_line, at);
    if (key == 0) {
        deliver(app, (Input){.is_click = true, .at = at, .action = ACTION_NONE});
        return;
    }
    /* A letter that is clicked means its action, even in the middle of something typed. */
    Action action = keymap_action(app_keys(app), key);
    bool is_letter = key > 0 && iswalpha((wint_t)key);
    deliver(app, (Input){.key = is_letter && action != ACTION_NONE ? 0 : key, .action = action});
}

static void draw_too_small(const App *app, Canvas *canvas) {
    Size needed = size_needed(app);
    Label sentence = label(_("Too small: needs %dx%d"), needed.width, needed.height);
    int y = (canvas->size.height - 1) / 2;
    if (text_width(sentence.text) > canvas->size.width) {
        sentence = label("%dx%d", needed.width, needed.height);
    }
    canvas_centre(canvas, y, ROLE_WARNING, sentence.text);
    canvas_centre(canvas, y + 1, ROLE_FAINT,
                  label(_("now %dx%d"), app->size.width, app->size.height).text);
}

static void draw_notice(const App *app, Canvas *canvas) {
    int width = canvas->size.width - 2;
    int height = draw_paragraph(NULL, (Rect){0, 0, width, 0}, ROLE_BAD, app->notice);
    Rect area = {1, canvas->size.height - 1 - height, width, height};
    canvas_fill(canvas, (Rect){0, area.y, canvas->size.width, height},
                canvas_style(canvas, ROLE_TEXT), L' ');
    draw_paragraph(canvas, area, ROLE_BAD, app->notice);
}

static Label watcher_names(const Company *company) {
    Label names = {""};
    for (int i = 0; i < company->watcher_count; i++) {
        label_add(&names, ", ", company->watchers[i].name);
    }
    return names;
}

void app_draw(App *app, Canvas *canvas) {
    canvas_reset(canvas, app->size, &app->theme, app->ascii);
    app->key_line.count = 0;
    app->key_line.watchers = watcher_names(&app->company);
    if (app->top == NULL) {
        return;
    }
    if (fits(app)) {
        app->top->type->draw(app->top, app, canvas);
        draw_remark(canvas, app->company.remark_until > app->now ? app->company.remark.text : "");
        draw_notice(app, canvas);
    } else {
        draw_too_small(app, canvas);
    }
    if (app->ascii_text) {
        canvas_to_ascii(canvas);
    } else if (app->wide_lines) {
        canvas_to_sure_widths(canvas);
    }
}

#include "screens/room/phrases.h"
#include "screens/room/room_panel.h"
#include "wend/draw/pixels.h"

static Label tell_deed(const Member *member, bool is_self) {
    if (member->deed == VERB_SAY) {
        return label("%s: %s", member->name, phrase_text(member->phrase));
    }
    if (is_self || member->only_watches || member->is_guest) {
        return (Label){""};
    }
    if (member->deed == VERB_JOIN) {
        return label(_("%s has joined"), member->name);
    }
    return label(member->deed == VERB_DROP ? _("%s has lost the connection") : _("%s has left"),
                 member->name);
}

/* Everyone joins each round afresh, which is no news. */
static void draw_company(const RoomScreen *screen, App *app, Canvas *canvas) {
    const Room *room = &screen->visit->room;
    Label deeds = {""};
    Label watchers = {""};
    for (const Member *member = room->members; member < room->members + room->member_count;
         member++) {
        bool is_self = member->terminal == screen->visit->visitor.terminal;
        bool is_news = member->deed != VERB_JOIN || room->phase != ROOM_WAITING;
        if (app->now < member->deed_at + DEED_TIME && is_news) {
            label_add(&deeds, " · ", tell_deed(member, is_self).text);
        }
        bool looks_on = member->only_watches || (room->phase == ROOM_PLAYING &&
                                                 member->seat == NO_SEAT && !room->is_hidden);
        if (looks_on && member->attendance != DEPARTED && !is_self) {
            label_add(&watchers, ", ", member->name);
        }
    }
    draw_remark(canvas, screen->is_talking ? "" : deeds.text);
    app->key_line.watchers = watchers;
}

static Label phrase_title(const void *context, int index) {
    (void)context;
    return label("%d %s", index + 1, phrase_text(index));
}

static void draw_phrases(RoomScreen *screen, Canvas *canvas) {
    enum { COLUMNS_NEEDED = 150 };
    int rows = 1 + COLUMNS_NEEDED / canvas->size.width;
    Rect area = {0, canvas->size.height - 1 - rows, canvas->size.width, rows};
    canvas_fill(canvas, area, canvas_style(canvas, ROLE_TEXT), L' ');
    screen->phrases = (Chips){PHRASE_COUNT, -1, phrase_title, .area = area};
    chips_draw(&screen->phrases, canvas);
}

static void draw_countdown(Canvas *canvas, int number) {
    enum { WIDTH = 3, HEIGHT = 5, SCALE = 2 };
    static const char *const digits[] = {" # ##  #  # ###", "###  #####  ###", "###  # ##  ####"};
    const char *digit = digits[clamp_int(number, 1, COUNT_OF(digits)) - 1];
    Rect box = {canvas->size.width / 2 - 6, canvas->size.height / 2 - 4, 12, HEIGHT + 2};
    draw_box(canvas, box);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (digit[i] == '#') {
            pixels_fill(canvas,
                        (Rect){box.x + 3 + i % WIDTH * SCALE, (box.y + 1 + i / WIDTH) * SCALE,
                               SCALE, SCALE},
                        pixel_of_ink(canvas_style(canvas, ROLE_ACCENT)));
        }
    }
}

static void draw_waiting_page(const Room *room, const App *app, Canvas *canvas) {
    const Setup *series = &room->rules.series;
    const char *mode = path_name(series->options.values[OPTION_MODE].text);
    draw_heading(canvas, _(series->game->title),
                 label(_("%s · round %d"), _(mode), room->rules.round).text, NULL, 0);
    draw_rule(canvas, 1);
    Label command = label("%s%s --mode %s --room %s", app->hosting != NULL ? "" : "wend ",
                          series->game->name, mode, room->rules.name);
    draw_message(canvas, ROLE_FAINT, label(_("Friends join with: %s"), command.text).text);
}

/* What keeps the player from steering, or NULL. */
static const char *hindrance(const RoomScreen *screen) {
    const Room *room = &screen->visit->room;
    const Member *self = visit_self(screen->visit);
    if (room->phase != ROOM_PLAYING || self == NULL || screen->stage.use == STAGE_STEERED) {
        return NULL;
    }
    if (self->seat == NO_SEAT) {
        const char *wait = self->only_watches ? NULL : _("You will play in the next round");
        return room->is_paused ? _("Paused") : wait;
    }
    if (self->attendance == HERE) {
        return NULL; /* their bot plays */
    }
    if (screen->returns_at != NEVER) {
        return _("Get ready");
    }
    return room->is_paused ? _("Paused: press any key to go on")
                           : _("You are away: press any key to play");
}

static void draw_banner(Canvas *canvas, const char *text) {
    canvas_centre(canvas, canvas->size.height - 2, ROLE_PICK, label("  %s  ", text).text);
}

static void draw_room_keys(const RoomScreen *screen, App *app, Canvas *canvas) {
    const Stage *stage = &screen->stage;
    const Member *self = visit_self(screen->visit);
    bool is_waiting = screen->visit->room.phase == ROOM_WAITING;
    KeyHint hints[VIEW_KEYS_MAX + 4];
    int count = 0;
    if (stage->driver != NULL && (stage->use == STAGE_STEERED ||
                                  (screen->preview != NULL && !screen->visit->visitor.is_bot))) {
        count = stage->view->keys(stage, hints);
    } else if (!is_waiting && !room_screen_is_seated(screen)) {
        hints[count++] = hint_literal("←→", _("player"));
    } else if (is_waiting && self != NULL && !self->is_ready && !self->only_watches) {
        hints[count] = hint_for(app, ACTION_CHOOSE, _("ready"));
        hints[count++].is_vital = true;
    }
    if (screen->last != NULL && stage->driver != NULL) {
        hints[count++] = hint_for(app, ACTION_WATCH, _("replay"));
    }
    if (room_screen_is_seated(screen) && !room_screen_has_company(screen)) {
        hints[count] =
            hint_for(app, ACTION_PAUSE, screen->visit->room.is_paused ? _("go on") : _("pause"));
    } else {
        hints[count] = hint_for(app, ACTION_TALK, _("talk"));
    }
    hints[count++].is_vital = true;
    hints[count++] = hint_for(app, ACTION_QUIT, _("leave"));
    hints[count++] = hint_for(app, ACTION_HELP, _("help"));
    draw_keys(&app->key_line, canvas, hints, count);
}

void room_screen_draw(Screen *base, App *app, Canvas *canvas) {
    RoomScreen *screen = (RoomScreen *)base;
    Stage *stage = &screen->stage;
    const Room *room = &screen->visit->room;
    if (stage->driver != NULL) {
        draw_message(canvas, stage->tone, stage->use == STAGE_HIDDEN ? "" : stage->message.text);
        stage->view->draw(stage, canvas);
    } else {
        draw_waiting_page(room, app, canvas);
    }
    if (hindrance(screen) != NULL) {
        draw_banner(canvas, hindrance(screen));
    }
    if (screen->preview != NULL) {
        if (stage->use == STAGE_HIDDEN) {
            draw_countdown(canvas, seconds_to_start(room, app->now));
        }
        draw_banner(canvas, label(_("Get ready: %d"), seconds_to_start(room, app->now)).text);
    } else if (room->phase == ROOM_WAITING && app->now >= screen->ended_at + RESULT_DELAY) {
        screen->panel = room_panel_draw(screen, app, canvas);
    }
    if (screen->is_leaving) {
        dialog_draw(&screen->dialog, canvas, stage->focus);
    }
    if (screen->is_talking) {
        draw_phrases(screen, canvas);
    }
    draw_company(screen, app, canvas);
    draw_room_keys(screen, app, canvas);
}

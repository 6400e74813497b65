/* Somebody else's solo game, live. */
#include <string.h>

#include "wend/driver/follower.h"
#include "wend/screens/roster.h"
#include "wend/screens/screens.h"
#include "wend/store/daily.h"
#include "wend/store/seen.h"
#include "wend/views/stage.h"

typedef struct {
    Screen screen;
    Card card; /* the player's */
    int wake_count;
    Path log; /* that is being followed */
    Follower follower;
    Stage stage;
    Pacer pacer;
} Watch;

static bool may_watch(App *app, const Card *card, Error *error) {
    int game = registry_find(app->store->games, span_of(card->game));
    if (card->is_shy) {
        return FAIL(error, "%s would rather not be watched", card->name);
    }
    return game < 0 ||
           !daily_is_secret(app->store, app->store->games->entries[game].game, card->daily) ||
           FAIL(error, "today's game can be watched once you have played it");
}

static void stop_following(Watch *watch) {
    if (watch->follower.driver != NULL) {
        stage_close(&watch->stage);
        follower_close(&watch->follower);
    }
}

/* A game that has ended stays on screen until the player starts another. */
static void follow_card(Watch *watch, App *app) {
    const Path *log = &watch->card.log;
    Error unused = {0};
    if (log->text[0] == '\0' || strcmp(log->text, watch->log.text) == 0) {
        return;
    }
    stop_following(watch);
    if (follower_open(&watch->follower, app->store->games, log->text, &unused)) {
        watch->log = *log;
        stage_open(&watch->stage, app, watch->follower.driver, STAGE_WATCHED);
        /* One of the player's own games shows no more here than in its own terminal. */
        if (app->hosting != NULL && strcmp(watch->card.name, app->hosted_name) != 0) {
            seen_note(app->store, match_setup(watch->stage.match), 1);
        }
    }
}

static bool read_card(Watch *watch, App *app, Error *error) {
    Card card;
    if (app->company.watched == 0) {
        return FAIL(error, "too many people are watching that game");
    }
    if (!card_read(app->store, watch->card.terminal, &card)) {
        return terminal_is_there(app->store, watch->card.terminal) ||
               FAIL(error, "%s has left", watch->card.name);
    }
    watch->card = card;
    return may_watch(app, &card, error);
}

static Millis update(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    Error error = store_error(app->store);
    if (watch->wake_count != app->company.wake_count) {
        watch->wake_count = app->company.wake_count;
        if (!read_card(watch, app, &error)) {
            store_notice(app->store, &error);
            screen->done = true;
            return NEVER;
        }
        follow_card(watch, app);
    }
    if (watch->follower.driver == NULL) {
        return NEVER;
    }
    follower_update(&watch->follower, app->now);
    const Status *status = match_status(watch->stage.match);
    bool is_stopped = watch->follower.is_put_down;
    bool is_paused = is_stopped && status->outcome == UNFINISHED && !status->needs_level;
    pacer_reset(&watch->pacer, app->now);
    watch->stage.pacer = is_stopped ? NULL : &watch->pacer;
    watch->stage.use = is_paused ? STAGE_HIDDEN : STAGE_WATCHED;
    return latest(stage_update(&watch->stage), app->now + 1);
}

static Label caption(const Watch *watch) {
    const char *name = watch->card.name;
    if (watch->card.doing != DOING_SOLO || watch->follower.driver == NULL) {
        return label(_("Waiting for %s to start a game"), name);
    }
    const Status *status = match_status(watch->stage.match);
    if (status->outcome != UNFINISHED) {
        return label("%s · %s", name, _(status->ending));
    }
    return label(watch->stage.use == STAGE_HIDDEN ? _("%s has paused") : _("Watching %s"), name);
}

static void draw(Screen *screen, App *app, Canvas *canvas) {
    Watch *watch = (Watch *)screen;
    if (watch->follower.driver != NULL) {
        watch->stage.view->draw(&watch->stage, canvas);
    }
    draw_message(canvas, ROLE_ACCENT, caption(watch).text);
    const KeyHint leave = hint_for(app, ACTION_QUIT, _("leave"));
    draw_keys(&app->key_line, canvas, &leave, 1);
}

static void input(Screen *screen, App *app, Input input) {
    (void)app;
    screen->done = input.action == ACTION_QUIT || input.action == ACTION_CANCEL;
}

static Size size_needed(const Screen *screen) {
    const Watch *watch = (const Watch *)screen;
    return watch->follower.driver != NULL ? watch->stage.view->size_needed(&watch->stage)
                                          : (Size){0, 0};
}

static void describe(Screen *screen, App *app, Card *card) {
    (void)screen;
    (void)app;
    card->doing = DOING_WATCHING;
}

static void close_screen(Screen *screen, App *app) {
    Watch *watch = (Watch *)screen;
    stop_following(watch);
    company_send(&app->company, watch->card.terminal, MAIL_UNWATCH);
    app->company.watched = 0;
}

static const ScreenType WATCH = {draw,   input, NULL,         size_needed,
                                 update, NULL,  close_screen, .describe = describe};

static bool watch_solo(App *app, const Card *card, Error *error) {
    Company *company = app_appear(app);
    if (!may_watch(app, card, error) || !company_afford(company, COST_OF_VISIT, error)) {
        return false;
    }
    if (!company->presence.is_there) {
        return FAIL(error, "watching needs a folder that can be written");
    }
    Watch *watch = app_push(app, &WATCH, sizeof(Watch));
    watch->card = *card;
    watch->wake_count = company->wake_count - 1;
    company->watched = card->terminal;
    company_send(company, card->terminal, MAIL_WATCH);
    return true;
}

static bool watch_room(App *app, const RoomEntry *room, Error *error) {
    return (!room->is_shy || FAIL(error, "somebody in that room would rather not be watched")) &&
           room_enter(app, room->card->room, COME_TO_WATCH, error);
}

static bool watch_player(App *app, const Roster *roster, const Card *card, Error *error) {
    const RoomEntry *room = roster_room(roster, card->room);
    if (!card_is_playing(card)) {
        return FAIL(error, "%s is not playing", card->name);
    }
    if (card->is_private) {
        return FAIL(error, "%s is in a private room", card->name);
    }
    return room != NULL ? watch_room(app, room, error) : watch_solo(app, card, error);
}

static bool watch_anything(App *app, const Roster *roster, Error *error) {
    for (const RoomEntry *room = roster->rooms; room < roster->rooms + roster->room_count; room++) {
        if (!room->card->is_private && !room->is_shy) {
            return watch_room(app, room, error);
        }
    }
    for (int i = 0; i < roster->cards.count; i++) {
        const Card *card = &roster->cards.items[i];
        if (card->doing == DOING_SOLO && may_watch(app, card, error)) {
            return watch_solo(app, card, error);
        }
    }
    return FAIL(error, "there is no game to watch just now");
}

bool watch_terminal(App *app, TerminalId terminal, Error *error) {
    Roster roster = roster_read(app->store);
    Card card;
    bool opened = card_read(app->store, terminal, &card) ? watch_player(app, &roster, &card, error)
                                                         : FAIL(error, "that game has just ended");
    roster_free(&roster);
    return opened;
}

bool watch_open(App *app, const char *name, Error *error) {
    Roster roster = roster_read(app->store);
    const RoomEntry *room = name != NULL ? roster_room(&roster, name) : NULL;
    const Card *player = name != NULL ? roster_player(&roster, name) : NULL;
    bool opened = false;
    if (room != NULL) {
        opened = watch_room(app, room, error);
    } else if (player != NULL) {
        opened = watch_player(app, &roster, player, error);
    } else if (name == NULL) {
        opened = watch_anything(app, &roster, error);
    } else {
        error_set(error, "no room or player here is called '%.40s'", name);
    }
    roster_free(&roster);
    return opened;
}

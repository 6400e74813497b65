#include "screens/room/room_screen.h"

#include <string.h>

#include "screens/play_start.h"
#include "wend/base/rng.h"
#include "wend/store/clock.h"
#include "wend/store/profile.h"
#include "wend/store/seen.h"

enum { QUIET_TIME = 1000 };

/* Views read it, to know that the match runs, and at what pace. */
static Pacer *pacer_from_now(RoomScreen *screen, const App *app) {
    pacer_reset(&screen->pacer, app->now);
    return &screen->pacer;
}

bool room_screen_is_seated(const RoomScreen *screen) {
    const Member *self = visit_self(screen->visit);
    return screen->visit->room.phase == ROOM_PLAYING && self != NULL && self->seat != NO_SEAT;
}

bool room_screen_has_company(const RoomScreen *screen) {
    return room_has_others(&screen->visit->room, screen->visit->visitor.terminal);
}

static void clear_stage(RoomScreen *screen, const App *app) {
    if (screen->stage.driver != NULL) {
        stage_close(&screen->stage);
        screen->stage.driver = NULL;
    }
    if (screen->preview != NULL) {
        driver_free(screen->preview);
        screen->preview = NULL;
    }
    visit_end(screen->last, VERB_NONE, app->now);
    screen->last = NULL;
}

static void set_stage(RoomScreen *screen, App *app, Driver *driver) {
    const RoomRules *rules = &screen->visit->room.rules;
    const Match *match = driver_match(driver);
    clear_stage(screen, app);
    stage_open(&screen->stage, app, driver, STAGE_WATCHED);
    screen->stage.round = rules->round;
    for (Seat seat = 0; seat < match_seats(match); seat++) {
        const Occupant *occupant = match_occupant(match, seat);
        screen->stage.wins[seat] = room_wins(rules, occupant->name, occupant->by == BY_COMPUTER);
    }
    if (rules->is_seeded) {
        seen_note(app->store, match_setup(match), 1);
    }
}

/* `seats` has one for each member. */
static void take_seats(RoomScreen *screen, const Seat *seats) {
    const Room *room = &screen->visit->room;
    const Member *self = visit_self(screen->visit);
    const Member *guest = room_member(room, screen->visit->visitor.terminal, true);
    Seat seat = self != NULL ? seats[self - room->members] : NO_SEAT;
    Stage *stage = &screen->stage;
    stage->guest = guest != NULL && !guest->is_bot ? seats[guest - room->members] : NO_SEAT;
    if (seat != NO_SEAT && (stage->is_seated == self->is_bot || seat != stage->seat)) {
        stage->is_seated = !self->is_bot;
        stage->seat = seat;
        stage_refresh_looks(stage);
    }
}

/* A game that needs reflexes shows where everyone starts. Any other could be studied. */
static void show_preview(RoomScreen *screen, App *app) {
    const Room *room = &screen->visit->room;
    uint64_t seating = 0;
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = &room->members[i];
        seating +=
            member->is_ready && member->attendance != DEPARTED ? scramble(member->terminal) : 0;
    }
    Seat seats[MEMBERS_MAX];
    bool is_shown = screen->preview != NULL && seating == screen->preview_seating;
    Match *match = is_shown ? NULL : room_make_match(room, seats);
    if (match != NULL) {
        Driver *driver = driver_new_shared(registry_entry(room->games, room->rules.series.game),
                                           match, true, NULL, NULL);
        set_stage(screen, app, driver);
        screen->preview = driver;
        screen->preview_seating = seating;
        screen->stage.use = screen->stage.view->counts_down ? STAGE_WATCHED : STAGE_HIDDEN;
        take_seats(screen, seats);
    }
}

static Millis follow_waiting(RoomScreen *screen, App *app) {
    const Room *room = &screen->visit->room;
    const Member *self = visit_self(screen->visit);
    Millis starts_at = room_starts_at(room);
    if (starts_at <= app->now + COUNTDOWN && (self->is_ready || self->only_watches)) {
        show_preview(screen, app);
    } else if (screen->preview != NULL) {
        clear_stage(screen, app);
    }
    return starts_at != NEVER ? app->now + 1 + latest(0, starts_at - app->now - 1) % 1000 : NEVER;
}

void room_screen_go_away(RoomScreen *screen, const App *app) {
    screen->returns_at = NEVER;
    if (room_screen_is_seated(screen) && visit_self(screen->visit)->attendance == HERE &&
        !screen->is_going) {
        screen->is_going = true;
        visit_say(screen->visit, VERB_AWAY, "", app->now);
    }
}

/* The player is away whenever they cannot see the round. */
static Millis mind_attendance(RoomScreen *screen, App *app) {
    bool is_here = room_screen_is_seated(screen) && visit_self(screen->visit)->attendance == HERE;
    screen->is_going &= is_here;
    if (app->top != &screen->screen || (is_here && ping_is_stalled(&app->ping, app->now))) {
        room_screen_go_away(screen, app);
    } else if (app->now >= screen->returns_at) {
        screen->returns_at = NEVER;
        visit_say(screen->visit, VERB_BACK, "", app->now);
    }
    if (!is_here) {
        ping_forget(&app->ping, app->now);
    }
    /* A key shows as well as an answer does that the player is there, and costs nothing. */
    bool is_quiet = app->now > latest(app->input_at, app->ping.heard_at) + QUIET_TIME;
    bool asks = is_here && !screen->is_going && (is_quiet || app->ping.waiting);
    return asks ? ping_watch(&app->ping, 0, app->now) : NEVER;
}

static void mind_privacy(RoomScreen *screen, const App *app) {
    RoomVisit *visit = screen->visit;
    if (!app_look(app, LOOK_WATCHABLE) && !visit->visitor.only_watches && !visit->has_hidden) {
        visit->has_hidden = true;
        visit_say(visit, VERB_HIDE, "", app->now);
    }
}

static void follow_round(RoomScreen *screen, App *app) {
    const Room *room = &screen->visit->room;
    const Member *self = visit_self(screen->visit);
    if (screen->stage.driver != room->driver) {
        set_stage(screen, app, room->driver);
    }
    Seat seats[MEMBERS_MAX];
    for (int i = 0; i < room->member_count; i++) {
        seats[i] = room->members[i].seat;
    }
    take_seats(screen, seats);
    bool steers = room_screen_is_seated(screen) && self->attendance == HERE && !self->is_bot;
    bool is_hidden = (room->is_paused && screen->returns_at == NEVER) ||
                     (room->is_hidden && !screen->stage.is_seated);
    bool runs = room->phase == ROOM_PLAYING && !room->is_paused;
    screen->stage.use = steers ? STAGE_STEERED : is_hidden ? STAGE_HIDDEN : STAGE_WATCHED;
    screen->stage.pacer = runs ? pacer_from_now(screen, app) : NULL;
}

static void close_with(RoomScreen *screen, App *app, const Error *error) {
    store_notice(app->store, error);
    screen->screen.done = true;
}

/* Everyone goes on at once, so that the next round waits for those who still read the result. */
static void go_to_next_round(RoomScreen *screen, App *app) {
    RoomVisit *over = screen->visit;
    Error error = store_error(app->store);
    if (over->room.driver != NULL) {
        follow_round(screen, app);
        recording_write(&app->recording, app->store, driver_match(over->room.driver));
        if (screen->stage.is_seated && match_status(screen->stage.match)->outcome != UNFINISHED) {
            profile_add_game(app->store, screen->stage.match, screen->stage.seat,
                             (uint32_t)fresh_number());
        }
    } else {
        clear_stage(screen, app);
    }
    RoomVisit *next = visit_next_round(over, app->now, &error);
    if (next == NULL) {
        close_with(screen, app, &error);
        return;
    }
    screen->last = over;
    screen->visit = next;
    screen->ended_at = app->now;
    screen->is_leaving = false;
    screen->returns_at = NEVER;
}

/* The room has given up on this terminal: it was stopped for too long, or its player has come in
 * at another. */
static void come_back(RoomScreen *screen, App *app) {
    RoomVisit *lost = screen->visit;
    Error error = store_error(app->store);
    RoomVisit *again = NULL;
    if (room_player(&lost->room, lost->visitor.name) != NULL) {
        error_set(&error, "%s has joined from another terminal; at home, --player tells two apart",
                  lost->visitor.name);
    } else {
        again = visit_join(&lost->visitor, lost->room.rules.name, app->now, &error);
    }
    if (again == NULL) {
        close_with(screen, app, &error);
        return;
    }
    clear_stage(screen, app);
    visit_end(lost, VERB_NONE, app->now);
    screen->visit = again;
}

static Millis next_fading(const RoomScreen *screen, Millis now) {
    const Room *room = &screen->visit->room;
    Millis result_at = screen->ended_at + RESULT_DELAY;
    Millis next = earliest(screen->returns_at, result_at > now ? result_at : NEVER);
    for (int i = 0; i < room->member_count; i++) {
        Millis fades_at = room->members[i].deed_at + DEED_TIME;
        next = earliest(next, fades_at > now ? fades_at : NEVER);
    }
    return next;
}

static Millis follow_bot(RoomScreen *screen, App *app) {
    RoomBot *player = &screen->bot;
    const char *name = screen->visit->visitor.bot_name;
    RoomBot before = *player;
    Millis next = room_bot_update(player, screen->visit, app->now);
    if (player->is_out && !before.is_out) {
        Error error = store_error(app->store);
        error_set(&error, "%s forfeits: %s", name, player->bot.fault.text);
        store_notice(app->store, &error);
    } else if (player->misses > before.misses) {
        company_remark(&app->company, label(_("%s was too slow for a step"), name));
    }
    return next;
}

static Millis update(Screen *base, App *app) {
    RoomScreen *screen = (RoomScreen *)base;
    Millis next = mind_attendance(screen, app);
    mind_privacy(screen, app);
    next = earliest(next, visit_update(screen->visit, app->now));
    const Room *room = &screen->visit->room;
    if (room->is_hidden && screen->visit->visitor.only_watches) {
        Error error = store_error(app->store);
        error_set(&error, "somebody in that room would rather not be watched");
        close_with(screen, app, &error);
        return NEVER;
    }
    if (room->phase == ROOM_OVER) {
        go_to_next_round(screen, app);
        return app->now;
    }
    if (visit_self(screen->visit) == NULL) {
        come_back(screen, app);
        return app->now;
    }
    if (screen->visit->visitor.bot != NULL) {
        next = earliest(next, follow_bot(screen, app));
    }
    if (room->phase == ROOM_WAITING) {
        next = earliest(next, follow_waiting(screen, app));
    } else {
        follow_round(screen, app);
    }
    if (screen->stage.driver != NULL) {
        next = earliest(next, stage_update(&screen->stage));
    }
    /* A view may have proposed a move by itself. */
    return screen->visit->outgoing.length > 0 ? app->now
                                              : earliest(next, next_fading(screen, app->now));
}

static void describe(Screen *base, App *app, Card *card) {
    const RoomVisit *visit = ((RoomScreen *)base)->visit;
    const RoomRules *rules = &visit->room.rules;
    char *invitee = app->company.invitee;
    if (room_player(&visit->room, invitee) != NULL) {
        invitee[0] = '\0';
    }
    describe_setup(card, &rules->series);
    card->doing = visit->room.phase == ROOM_WAITING ? DOING_WAITING : DOING_ROUND;
    card->doing = visit->visitor.only_watches ? DOING_WATCHING : card->doing;
    card->is_private = rules->is_private || visit->log.file < 0;
    card->welcome = room_welcome(&visit->room);
    card->seats_max = rules->series.game->round.seats_max;
    memcpy(card->room, rules->name, sizeof card->room);
    memcpy(card->invitee, invitee, sizeof card->invitee);
}

static void interrupt(Screen *base, App *app) {
    room_screen_go_away((RoomScreen *)base, app);
}

static void reveal(Screen *base, App *app) {
    RoomScreen *screen = (RoomScreen *)base;
    (void)app;
    if (screen->stage.driver != NULL) {
        stage_refresh_looks(&screen->stage);
    }
}

static Size size_needed(const Screen *base) {
    const RoomScreen *screen = (const RoomScreen *)base;
    return screen->stage.driver != NULL ? screen->stage.view->size_needed(&screen->stage)
                                        : (Size){0, 0};
}

void room_screen_leave(RoomScreen *screen) {
    screen->has_left = true;
    screen->screen.done = true;
}

/* A screen that is closed from outside has lost its terminal, and the seat is kept. */
static void close_screen(Screen *base, App *app) {
    RoomScreen *screen = (RoomScreen *)base;
    const Driver *driver = screen->visit->room.driver;
    if (driver != NULL && !app->recording.is_written) {
        recording_write(&app->recording, app->store, driver_match(driver));
    }
    clear_stage(screen, app);
    bot_close(&screen->bot.bot);
    bool is_seated = room_screen_is_seated(screen) || room_screen_has_company(screen);
    visit_end(screen->visit, is_seated && !screen->has_left ? VERB_DROP : VERB_LEAVE, app->now);
    app->company.invitee[0] = '\0';
}

static const ScreenType ROOM = {
    room_screen_draw, room_screen_input, reveal,       size_needed,
    update,           interrupt,         close_screen, .describe = describe};

void room_screen_open(App *app, RoomVisit *visit, bool is_ready) {
    RoomScreen *screen = app_push(app, &ROOM, sizeof(RoomScreen));
    screen->visit = visit;
    screen->returns_at = NEVER;
    screen->ended_at = app->now - RESULT_DELAY;
    const GameEntry *entry = registry_entry(app->store->games, visit->room.rules.series.game);
    screen->bot.bot =
        (Bot){visit->visitor.bot, entry->computer->dialect, .fault = store_error(app->store)};
    if (is_ready) {
        visit_say(visit, VERB_READY, "", app->now);
    }
}

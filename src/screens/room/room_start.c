/* The ways into a room. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "screens/play_start.h"
#include "screens/room/room_screen.h"
#include "wend/screens/roster.h"
#include "wend/screens/screens.h"

enum { ROOM_NAME_WIDTH_MAX = 24 };

static Visitor visitor_of(App *app) {
    const Presence *presence = &app_appear(app)->presence;
    Visitor visitor = {app->store, presence->terminal, .is_reachable = presence->is_there};
    app_name(app, visitor.name);
    return visitor;
}

static bool open_on(App *app, RoomVisit *visit, bool is_ready) {
    if (visit != NULL) {
        room_screen_open(app, visit, is_ready);
    }
    return visit != NULL;
}

static bool read_room_name(const char *typed, char name[ROOM_NAME_SIZE], Error *error) {
    Span text = span_trim(span_of(typed));
    bool is_good =
        (text.length > 0 && text_is_printable(text) && span_copy(text, name, ROOM_NAME_SIZE) &&
         text_width(name) <= ROOM_NAME_WIDTH_MAX);
    for (char *space = name; is_good && (space = strchr(space, ' ')) != NULL;) {
        *space = '-'; /* so that it is one word of a command */
    }
    return is_good ||
           FAIL(error, "a room's name is printable text of 1 to %d columns", ROOM_NAME_WIDTH_MAX);
}

/* A private room is safe only while its name cannot be guessed. */
static void invent_room_name(const Visitor *visitor, RoomRules *rules) {
    enum { BYTES_OF_PLAYER = 12 };
    char player[BYTES_OF_PLAYER + 1];
    text_copy_clean(player, sizeof player, span_of(visitor->name));
    Span first_word = span_of(player);
    first_word = span_word(&first_word);
    snprintf(rules->name, sizeof rules->name, "%.*s-%" PRIu64, SPAN_BRIEF(first_word),
             random_seed() % (rules->is_private ? SEED_LIMIT : 100000));
}

static bool is_same_mode(const Setup *a, const Setup *b) {
    return a->game == b->game &&
           strcmp(a->options.values[OPTION_MODE].text, b->options.values[OPTION_MODE].text) == 0;
}

/* A player has one seat kept at most. They go back to it if that is what they may mean: the room of
 * that name or, with "", people who play that mode. Otherwise they give it up. */
static RoomVisit *settle_kept_seat(const Visitor *visitor, const char *name, const Setup *setup,
                                   Millis now) {
    RoomVisit *kept = visit_rejoin(visitor, now);
    if (kept == NULL) {
        return NULL;
    }
    if (name[0] != '\0' ? room_key(name) == room_key(kept->room.rules.name)
                        : setup != NULL && is_same_mode(setup, &kept->room.rules.series) &&
                              room_has_others(&kept->room, visitor->terminal)) {
        return kept;
    }
    visit_end(kept, VERB_LEAVE, now);
    return NULL;
}

/* It is named for its owner, so that two in a room differ. */
static void bring_bot(Visitor *visitor, const Request *request) {
    char owner[PLAYER_NAME_SIZE - sizeof "-bot" + 1];
    text_copy_clean(owner, sizeof owner, span_of(visitor->name));
    snprintf(visitor->bot_name, sizeof visitor->bot_name, "%s-bot", owner);
    visitor->bot = request->bot;
    visitor->is_bot = request->is_show;
    if (visitor->is_bot) {
        memcpy(visitor->name, visitor->bot_name, sizeof visitor->name);
    }
}

static void mention_differences(App *app, const RoomRules *asked, const RoomRules *found) {
    Error error = store_error(app->store);
    if (asked->is_private && !found->is_private) {
        error_set(&error, "this room was here before you, and is not private");
        store_notice(app->store, &error);
    } else if (!is_same_mode(&asked->series, &found->series)) {
        error_set(&error, "this room was here before you, and plays another game");
        store_notice(app->store, &error);
    }
}

bool room_start(App *app, const Request *request, const Setup *setup, Error *error) {
    Visitor visitor = visitor_of(app);
    visitor.has_guest = request->has_guest;
    if (request->bot != NULL) {
        bring_bot(&visitor, request);
    }
    bool is_own_affair = (request->has_guest || request->bot != NULL) && request->room == NULL;
    RoomRules rules = {.series = *setup,
                       .round = 1,
                       .rivals = setup->rivals,
                       .skill = request->skill,
                       .is_private = request->is_private || is_own_affair,
                       .is_seeded = request->has_seed || setup_is_given(setup)};
    rules.series.rivals = setup->game->round.seats_max - 1;
    if ((request->room != NULL && !read_room_name(request->room, rules.name, error)) ||
        !company_afford(&app->company, COST_OF_VISIT, error)) {
        return false;
    }
    bool is_particular = rules.is_seeded || rules.is_private;
    RoomVisit *visit =
        settle_kept_seat(&visitor, rules.name, is_particular ? NULL : setup, app->now);
    if (visit == NULL && request->room == NULL) {
        invent_room_name(&visitor, &rules);
    }
    if (visit == NULL) {
        Roster roster = roster_read(app->store); /* which clears old rooms away */
        roster_free(&roster);
        visit = visit_make_or_join(&visitor, &rules, app->now, error);
    }
    if (visit != NULL) {
        mention_differences(app, &rules, &visit->room.rules);
    }
    return open_on(app, visit, request->room == NULL);
}

bool room_enter(App *app, const char *name, Purpose purpose, Error *error) {
    bool only_watches = purpose == COME_TO_WATCH;
    Visitor visitor = visitor_of(app);
    visitor.only_watches = only_watches;
    if (!company_afford(&app->company, COST_OF_VISIT, error)) {
        return false;
    }
    RoomVisit *visit = only_watches ? NULL : settle_kept_seat(&visitor, name, NULL, app->now);
    return open_on(app, visit != NULL ? visit : visit_join(&visitor, name, app->now, error),
                   !only_watches);
}

bool room_return(App *app) {
    char name[PLAYER_NAME_SIZE];
    char room[ROOM_NAME_SIZE];
    Millis age = NEVER;
    app_name(app, name);
    if (!room_find_seat(app->store, name, room, &age)) {
        return false;
    }
    Visitor visitor = visitor_of(app);
    return open_on(app, visit_rejoin(&visitor, app->now), false);
}

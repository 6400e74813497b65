#include "support/party.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "screens/room/room_screen.h"
#include "wend/link/rules.h"
#include "wend/snake/rules.h"
#include "wend/store/ratings.h"

const PartyMode PARTY_MODES[ROUND_MODE_COUNT] = {
    {&SNAKE_GAME, "arena"}, {&SNAKE_GAME, "duel"}, {&LINK_GAME, "race"}};

const char *const PARTY_NAMES[PARTY_MAX] = {"Ann", "Bob", "Cy", "Di", "Ed", "Flo"};

App *party_join(const char *name, PartyMode mode, const char *options) {
    App *app = scene_add(name);
    scene_start(mode.game, label("mode=%s room=den seed=any %s", mode.name, options).text);
    return app;
}

void party_start(PartyMode mode, const char *options, App **players, int count) {
    scene_open_hosted("nobody");
    for (int i = 0; i < count; i++) {
        players[i] = party_join(PARTY_NAMES[i], mode, options);
        scene_type("\r");
    }
    scene_wait(COUNTDOWN);
    ck_assert_int_eq(party_room(players[0])->phase, ROOM_PLAYING);
}

static const RoomScreen *find_screen(const App *app) {
    const Screen *screen = app->top;
    while (screen != NULL && screen->type->input != room_screen_input) {
        screen = screen->below;
    }
    return (const RoomScreen *)screen;
}

bool party_is_in_room(const App *app) {
    return find_screen(app) != NULL;
}

static const RoomScreen *room_screen(const App *app) {
    ck_assert(party_is_in_room(app));
    return find_screen(app);
}

void party_fill_disk(App *app) {
    const RoomVisit *visit = room_screen(app)->visit;
    Outputs path = shell("printf %%s ~/server/rooms/open/*/%d", visit->log.number);
    int only_readable = open(path.out, O_RDONLY);
    ck_assert_int_ge(dup2(only_readable, visit->log.file), 0);
    close(only_readable);
}

const Room *party_room(const App *app) {
    return &room_screen(app)->visit->room;
}

const Match *party_match(const App *app) {
    ck_assert_ptr_nonnull(room_screen(app)->stage.driver);
    return room_screen(app)->stage.match;
}

const Member *party_member(const App *viewer, const char *name) {
    return room_player(party_room(viewer), name);
}

void party_finish(App *app) {
    enum { LONGEST_ROUND = 1200 };
    scene_turn_to(app);
    for (int seconds = 0; party_room(app)->rules.round == 1; seconds++) {
        ck_assert_int_lt(seconds, LONGEST_ROUND);
        scene_wait(1000);
    }
    scene_wait(RESULT_DELAY);
}

void assert_same_round(const App *a, const App *b) {
    ck_assert(span_equal(match_moves(party_match(a)), match_moves(party_match(b))));
    ck_assert_int_eq(match_clock(party_match(a)), match_clock(party_match(b)));
    ck_assert_mem_eq(match_status(party_match(a))->places, match_status(party_match(b))->places,
                     sizeof(int) * SEATS_MAX);
}

int party_rating(const App *app, PartyMode mode, const char *name) {
    RatingList ratings = ratings_read(app->store, mode.game->name, mode.name);
    int found = 0;
    for (int i = 0; i < ratings.count; i++) {
        found =
            span_is(span_of(name), ratings.items[i].name) ? (int)ratings.items[i].rating : found;
    }
    free(ratings.items);
    return found;
}

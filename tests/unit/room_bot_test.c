/* A bot in a live round. The program is real, and the scene's clock waits for it or does not. */
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/wait.h>

#include "screens/room/room_screen.h"
#include "support/party.h"
#include "wend/snake/round.h"

#define CHOOSER "\"$WEND\" snake choose --skill normal"

static App *bring(App *app, const char *options, const char *command, bool only_watches) {
    Request request = scene_request(&SNAKE_GAME, options);
    request.bot = command;
    request.is_show = only_watches;
    Error error = {0};
    ck_assert_msg(play_new(app, &request, &error), "%s", error.text);
    app_update(app, app->now);
    return app;
}

/* Lets time pass, but none while the bot thinks. */
static void wait_with_bot(App *app, Millis time) {
    for (Millis end = app->now + time; app->now < end; scene_wait(10)) {
        while (((const RoomScreen *)app->top)->bot.bot.state == BOT_THINKING) {
            poll(NULL, 0, 1);
            app_update(app, app->now);
        }
    }
}

static void assert_no_children(void) {
    ck_assert(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
}

START_TEST(a_bot_duels_its_owner_round_after_round) {
    App *app = bring(scene_open(), "mode=duel seed=any", CHOOSER, false);
    wait_with_bot(app, COUNTDOWN + 100);
    assert_shows("-bot (program)");
    ck_assert_int_eq(match_seats(party_match(app)), 2);
    ck_assert(!party_room(app)->members[0].is_rated && party_room(app)->rules.is_private);
    wait_with_bot(app, 6000);
    assert_shows("wins round 1");
    assert_no_children();
    scene_type("\r");
    wait_with_bot(app, COUNTDOWN + 100);
    ck_assert_int_eq(match_occupant(party_match(app), 1)->by, BY_PROGRAM);
    scene_type("q");
    assert_no_children();
}
END_TEST

START_TEST(a_watched_bot_takes_no_keys_and_can_be_paused) {
    App *app = bring(scene_open(), "mode=arena", CHOOSER, true);
    wait_with_bot(app, COUNTDOWN + 15000);
    const SnakeRound *state = match_state(party_match(app));
    ck_assert_int_eq(match_seats(party_match(app)), 4);
    ck_assert_int_gt(state->contenders[0].score, 0);
    size_t length = match_moves(party_match(app)).length;
    scene_type("wasd");
    ck_assert_uint_eq(match_moves(party_match(app)).length, length);
    scene_type("p");
    int steps = state->steps;
    scene_wait(60000);
    ck_assert_int_eq(state->steps, steps);
    scene_type("p");
    wait_with_bot(app, 3000);
    ck_assert_int_gt(state->steps, steps);
    assert_hides("forfeits");
}
END_TEST

START_TEST(a_silent_bot_forfeits_as_the_round_starts) {
    App *app = bring(scene_open(), "mode=duel", "sleep 100", false);
    scene_wait(COUNTDOWN + RESULT_DELAY + 100);
    assert_shows("forfeits: it gave no answer");
    ck_assert_int_eq(match_winner(party_match(app)), 0);
    assert_no_children();
}
END_TEST

START_TEST(no_step_waits_for_a_slow_bot) {
    App *app = bring(scene_open(), "mode=arena speed=100",
                     "read -r l; echo U; read -r l; echo U; sleep 100", false);
    wait_with_bot(app, COUNTDOWN + 100);
    scene_wait(3000);
    assert_shows("-bot forfeits: it was too slow for 3 steps");
    ck_assert_int_ge(match_clock(party_match(app)), 2900);
    ck_assert_int_eq(match_status(party_match(app))->places[1], match_seats(party_match(app)));
    assert_no_children();
}
END_TEST

START_TEST(a_hosted_player_can_bring_none) {
    App *app = scene_open_hosted("Ann");
    Request request = scene_request(&SNAKE_GAME, "mode=duel");
    request.bot = "true";
    Error error = {0};
    ck_assert(!play_new(app, &request, &error));
    assert_contains(error.text, "does not allow --bot");
}
END_TEST

TEST_MAIN("room bot", a_bot_duels_its_owner_round_after_round,
          a_watched_bot_takes_no_keys_and_can_be_paused, a_silent_bot_forfeits_as_the_round_starts,
          no_step_waits_for_a_slow_bot, a_hosted_player_can_bring_none)

/* What players can do through a real sshd. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "pty/rounds.h"
#include "ssh/server.h"
#include "wend/draw/text.h"

/* Any two of its tiles that lie side by side link. */
#define SMALL_GAME "link --size 4x2 --faces 1"
#define TOP_ROW "1a1b1c1d"
#define BOTTOM_ROW "2a2b2c2d"

static Pty *visit(const Server *server, const char *owner, const char *command) {
    return server_client(server, "ssh", owner, "-t arcade %s", command);
}

static void pick_name(Pty *pty, const char *name) {
    expect_text(pty, "Pick a name");
    pty_send(pty, name);
    pty_send(pty, "\r");
}

static void leave(Pty *pty) {
    pty_send(pty, CTRL_C);
    expect_exit(pty, 0);
    pty_close(pty);
}

static void expect_answer(Pty *pty, int status, const char *text) {
    expect_exit(pty, status);
    assert_contains(buffer_text(&pty->output), text);
    pty_close(pty);
}

/* Lists a key, and gives it its owner's name. */
static void enrol(const Server *server, const char *owner) {
    server_admit(server, owner, "");
    Pty *pty = visit(server, owner, "");
    pick_name(pty, owner);
    expect_text(pty, "Welcome, ");
    leave(pty);
}

static Pty *clear_top_row(const Server *server, const char *owner) {
    Pty *pty = visit(server, owner, SMALL_GAME);
    expect_text(pty, "Score");
    pty_send(pty, TOP_ROW "2a");
    expect_text(pty, "Picked 2a");
    return pty;
}

static void finish_resumed_game(Pty *pty) {
    expect_text(pty, "Paused");
    pty_send(pty, "p" BOTTOM_ROW);
    expect_text(pty, "Board cleared!");
    leave(pty);
}

START_TEST(a_first_visit_asks_for_a_name_and_the_next_knows_it) {
    Server server = server_start((Edit){0});
    server_admit(&server, "ann", "");
    Pty *pty = server_client(&server, "ssh", "ann", "arcade");
    pick_name(pty, "../ann");
    expect_text(pty, "a name is 1 to 16 letters");
    pty_send(pty, "\025Ann\r");
    expect_text(pty, "Welcome, Ann");
    pty_send(pty, CTRL_Z "q"); /* a suspended game would never see the q */
    expect_exit(pty, 0);
    expect_that(pty, pty_is_restored(pty));
    pty_close(pty);

    pty = visit(&server, "ann", "");
    expect_text(pty, "Welcome, Ann");
    leave(pty);
    server_stop(&server);
}
END_TEST

START_TEST(a_command_goes_straight_to_its_game) {
    Server server = server_start((Edit){0});
    server_admit(&server, "ann", "");
    expect_answer(server_client(&server, "ssh", "ann", "arcade list modes"), 0, "arcade");
    expect_answer(server_client(&server, "ssh", "ann", "arcade scores"), 0, "No scores yet");
    Pty *pty = visit(&server, "ann", "snake --mode arcade");
    pick_name(pty, "Ann");
    expect_text(pty, "steer");
    pty_send(pty, ARROW_UP);
    expect_text(pty, "The snake hit a wall");
    leave(pty);
    expect_answer(server_client(&server, "ssh", "ann", "arcade scores snake"), 0, "snake arcade");
    server_stop(&server);
}
END_TEST

START_TEST(a_dropped_connection_can_be_resumed) {
    Server server = server_start((Edit){0});
    enrol(&server, "Ann");
    Pty *pty = clear_top_row(&server, "Ann");
    kill(pty->pid, SIGKILL);
    pty_close(pty);

    /* There is nothing to resume until the server has noticed the drop. */
    for (pty = visit(&server, "Ann", "resume"); !pty_wait_for(pty, "Paused");
         pty = visit(&server, "Ann", "resume")) {
        expect_exit(pty, 1);
        pty_close(pty);
    }
    finish_resumed_game(pty);
    server_stop(&server);
}
END_TEST

static bool takes_clicks(Pty *pty, const void *detail) {
    (void)detail;
    return pty->screen.mouse_on;
}

START_TEST(players_share_scores_and_replays_but_not_names_or_saves) {
    Server server = server_start((Edit){0});
    enrol(&server, "Ann");
    leave(clear_top_row(&server, "Ann"));

    server_admit(&server, "bob", "");
    Pty *pty = visit(&server, "bob", "resume");
    pick_name(pty, "aNN");
    expect_text(pty, "that name is taken");
    pty_send(pty, "\025Bob\r");
    expect_answer(pty, 1, "there is no saved game");

    finish_resumed_game(visit(&server, "Ann", "resume"));
    expect_answer(server_client(&server, "ssh", "bob", "arcade scores"), 0, "1  Ann");
    pty = visit(&server, "bob", "");
    expect_text(pty, "Welcome, Bob");
    expect_that(pty, pty_wait_until(pty, takes_clicks, NULL));
    pty_click(pty, emulator_find(&pty->screen, "Scores"));
    expect_text(pty, "1  Ann");
    pty_send(pty, "\r");
    expect_text(pty, "Board cleared! Ann");
    leave(pty);
    server_stop(&server);
}
END_TEST

/* ForceCommand would overrule the keys' own commands, so the manual has it taken out. */
START_TEST(a_key_can_be_given_its_name) {
    Server server = server_start((Edit){"ForceCommand", "#ForceCommand"});
    Buffer options = {0};
    buffer_printf(&options, "command=\"exec %s host --dir %s --player Cy\"", getenv("WEND"),
                  server.data.text);
    server_admit(&server, "desk", buffer_text(&options));
    server_admit(&server, "laptop", buffer_text(&options));
    buffer_free(&options);
    leave(clear_top_row(&server, "desk"));
    finish_resumed_game(visit(&server, "laptop", "resume"));
    expect_answer(visit(&server, "desk", "scores"), 0, "1  Cy");
    expect_answer(visit(&server, "desk", "id"), 2, "this server allows only");
    server_stop(&server);
}
END_TEST

START_TEST(an_idle_player_is_saved_and_disconnected) {
    Server server = server_start((Edit){"wend host", "wend host --idle 3"});
    enrol(&server, "Ann");
    expect_answer(clear_top_row(&server, "Ann"), 0, "idle for too long");
    finish_resumed_game(visit(&server, "Ann", "resume"));
    server_stop(&server);
}
END_TEST

START_TEST(one_change_admits_every_key) {
    Server server = server_start((Edit){"#AuthorizedKeysCommand", "AuthorizedKeysCommand"});
    server_make_key(&server, "stranger");
    Pty *pty = visit(&server, "stranger", "");
    pick_name(pty, "Dee");
    expect_text(pty, "Welcome, Dee");
    leave(pty);
    pty = visit(&server, "stranger", "");
    expect_text(pty, "Welcome, Dee");
    leave(pty);
    expect_answer(visit(&server, "stranger", "id"), 2, "this server allows only");
    server_stop(&server);
}
END_TEST

START_TEST(a_player_has_four_terminals_at_most) {
    Server server = server_start((Edit){0});
    enrol(&server, "Ann");
    Pty *seats[4];
    for (int i = 0; i < COUNT_OF(seats); i++) {
        seats[i] = visit(&server, "Ann", "");
        expect_text(seats[i], "Welcome, Ann");
    }
    expect_answer(visit(&server, "Ann", ""), 2, "already playing in 4 terminals");
    for (int i = 0; i < COUNT_OF(seats); i++) {
        leave(seats[i]);
    }
    server_stop(&server);
}
END_TEST

static void play_together(int round) {
    Server server = server_start((Edit){0});
    const char *const names[] = {"Ann", "Bob"};
    Pty *players[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++) {
        enrol(&server, names[i]);
        players[i] = visit(&server, names[i], label("%s --room den", SHORT_ROUNDS[round]).text);
        expect_text(players[i], "Room den");
    }
    expect_answer(server_client(&server, "ssh", "Ann", "arcade rooms"), 0,
                  "waiting  2/6  Ann, Bob");
    Pty *watcher = visit(&server, "Ann", "watch den");
    expect_answer(watcher, 1, "a round that you are in");
    enrol(&server, "Cy");
    watcher = visit(&server, "Cy", "watch bob");
    expect_text(players[0], "watching: Cy");
    pty_send(players[0], "t2\r");
    expect_text(players[1], "Ann: Good luck!");
    pty_send(players[1], "\r");
    expect_that(players[0], pty_wait_until(players[0], round_has_begun, NULL));
    play_short_round(players[0], round);
    expect_result(players[0]);
    expect_result(players[1]);
    expect_result(watcher);
    leave(watcher);
    leave(players[0]);
    leave(players[1]);
    server_stop(&server);
}

START_TEST(two_players_fight_in_an_arena) {
    play_together(0);
}
END_TEST

START_TEST(two_players_race) {
    play_together(SHORT_ROUND_COUNT - 1);
}
END_TEST

TEST_MAIN("visit", a_first_visit_asks_for_a_name_and_the_next_knows_it,
          a_command_goes_straight_to_its_game, a_dropped_connection_can_be_resumed,
          players_share_scores_and_replays_but_not_names_or_saves, a_key_can_be_given_its_name,
          an_idle_player_is_saved_and_disconnected, one_change_admits_every_key,
          a_player_has_four_terminals_at_most, two_players_fight_in_an_arena, two_players_race)

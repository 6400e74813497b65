/* Wend through a real sshd on loopback: on a slow link, on one that stalls, and with a crowd.
 * Every time is taken at the player's terminal, so it includes sshd and ssh.
 *
 * Usage: ssh_bench [PLAYERS [SECONDS]] */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "pty/dealer.h"
#include "ssh/crowd.h"
#include "ssh/relay.h"
#include "wend/base/memory.h"
#include "wend/draw/chrome.h"
#include "wend/store/catalogue.h"
#include "wend/store/clock.h"

enum {
    ONE_WAY = 75,
    JITTER = 20,
    STALL = 5000,
    STEP = 140,
    TURNS = 20,
    MADE_UP = 60, /* the game gives up on a step that is later, and starts its count afresh */
};

/* A terminal, and where it last showed the snake's head. */
typedef struct {
    Pty *pty;
    Point head;
    int64_t due; /* the next step, in nanoseconds; 0 before the first */
    int turns;   /* of those that end the game */
} Player;

static int head_colour(void) {
    static Theme theme;
    if (theme.roles[ROLE_HEAD].ground_count == 0) {
        Catalogue catalogue;
        Error unused = {0};
        catalogue_open(&catalogue, "", false);
        theme_load(&theme, &catalogue.library, "default", 256, &unused);
        catalogue_close(&catalogue);
    }
    return theme_style(&theme, ROLE_HEAD).ground;
}

/* Looks from the row where the head last was, since that is nearly always where it is. */
static bool head_moved(Player *player) {
    const Emulator *screen = &player->pty->screen;
    int colour = head_colour();
    for (int i = 0; i < screen->size.width * screen->size.height; i++) {
        Point at = {i % screen->size.width,
                    (max_int(0, player->head.y - 2) + i / screen->size.width) %
                        screen->size.height};
        if (emulator_cell(screen, at).style.ground == colour) {
            bool moved = !point_equal(at, player->head);
            player->head = at;
            return moved;
        }
    }
    return false;
}

/* False if the snake stops before it has taken them. */
static bool await_steps(Player *player, int steps) {
    for (Millis deadline = clock_millis() + (Millis)(steps + 10) * STEP; steps > 0;) {
        if (clock_millis() > deadline || pty_read(player->pty, STEP) < 0) {
            return false;
        }
        steps -= head_moved(player);
    }
    return true;
}

static const char *yes_or_no(bool answer) {
    return answer ? "yes" : "NO";
}

static void through_relay(const Server *server, const char *name, const char *command,
                          void (*play)(Player *player, const Relay *relay)) {
    server_admit(server, name, "");
    Relay relay = relay_start(server->port, ONE_WAY, JITTER);
    Player player = {
        .pty = server_client(server, "ssh", name, "-t -p %d arcade %s", relay.port, command)};
    give_name(player.pty, name);
    pty_wait_for(player.pty, "Score");
    pty_watch(player.pty, 2 * (Millis)ONE_WAY);
    head_moved(&player);
    play(&player, &relay);
    quit_game(player.pty);
    relay_stop(&relay);
}

/* Types the dealer's own solution, waiting to see the first tile of each pair picked. */
static void clear_board(Player *player, const Relay *relay) {
    (void)relay;
    Buffer solution = {0};
    dealer_solve("--seed 7", &solution);
    Span moves = buffer_span(&solution);
    Span first;
    Span second;
    Millis total = 0;
    Millis worst = 0;
    int count = 0;
    for (bool seen = true; seen && dealer_next(&moves, &first, &second); count++) {
        Millis sent = clock_millis();
        pty_send(player->pty, label("%.*s", SPAN_BRIEF(first)).text);
        seen = pty_wait_for(player->pty, label("Picked %.*s", SPAN_BRIEF(first)).text);
        total += clock_millis() - sent;
        worst = latest(worst, clock_millis() - sent);
        pty_send(player->pty, label("%.*s", SPAN_BRIEF(second)).text);
    }
    printf("  Link: %d pairs; key to screen %d ms on average, %d at worst; cleared: %s\n", count,
           (int)(total / max_int(1, count)), (int)worst,
           yes_or_no(pty_wait_for(player->pty, "Board cleared!")));
    buffer_free(&solution);
}

/* Laps a field of 8x18, and turns only on seeing the head in the corner: every key comes late. On
 * a lower one the head would be drawn large, and would seem to step when it turns. */
static void hug_walls(Player *player, const Relay *relay) {
    static const char *const arrows[] = {ARROW_DOWN, ARROW_LEFT, ARROW_UP, ARROW_RIGHT};
    (void)relay;
    pty_send(player->pty, ARROW_RIGHT);
    int turns = 0;
    for (bool alive = await_steps(player, 5); alive && turns < TURNS; turns += alive) {
        pty_send(player->pty, arrows[turns % COUNT_OF(arrows)]);
        alive = await_steps(player, turns % 2 == 0 ? 17 : 7);
    }
    printf("  Snake: %d of %d turns made on seeing the head at the wall\n", turns, TURNS);
}

static void stall(Player *player, const Relay *relay, const char *game) {
    relay_stall(relay, true);
    pty_watch(player->pty, STALL);
    relay_stall(relay, false);
    pty_watch(player->pty, 1000);
    printf("  %s: paused, and not lost: %s\n", game,
           yes_or_no(pty_shows(player->pty, "The connection stalled")));
}

static void stall_near_wall(Player *player, const Relay *relay) {
    pty_send(player->pty, ARROW_RIGHT);
    await_steps(player, 16);
    stall(player, relay, "Snake, three cells from a wall");
}

static void stall_against_clock(Player *player, const Relay *relay) {
    pty_send(player->pty, "1a");
    pty_watch(player->pty, 1000);
    stall(player, relay, "Link, three seconds from the end");
}

/* The earliest step so far sets the timetable, since nothing can make a step early. */
static void note_step(Player *player, Lateness *lateness) {
    int64_t now = clock_nanos();
    player->due = player->due == 0 ? now : earliest(player->due, now);
    int late = (int)((now - player->due + NANOS_A_MILLI - 1) / NANOS_A_MILLI);
    player->due = (late > MADE_UP ? now : player->due) + (int64_t)STEP * NANOS_A_MILLI;
    for (; lateness != NULL && late >= 0; late -= STEP) { /* steps that never showed are late too */
        lateness_add(lateness, late);
    }
}

/* Reads every terminal for a while. With `ending`, each snake turns round into its own body. */
static void serve(Player *players, int count, Millis duration, Lateness *lateness, bool ending) {
    static const char *const loop[] = {ARROW_UP, ARROW_LEFT, ARROW_DOWN};
    struct pollfd terminals[CROWD_MAX];
    for (int i = 0; i < count; i++) {
        terminals[i] = (struct pollfd){.fd = players[i].pty->master, .events = POLLIN};
    }
    for (Millis end = clock_millis() + duration; clock_millis() < end;) {
        poll(terminals, (nfds_t)count, (int)latest(0, end - clock_millis()));
        for (int i = 0; i < count; i++) {
            Player *player = &players[i];
            if (terminals[i].revents != 0 && pty_read(player->pty, 0) < 0) {
                terminals[i].fd = -1;
            } else if (terminals[i].revents != 0 && head_moved(player)) {
                note_step(player, lateness);
                if (ending && player->turns < COUNT_OF(loop)) {
                    pty_send(player->pty, loop[player->turns++]);
                }
            }
        }
    }
}

static int count_scores(const Server *server, int count) {
    Pty *pty = server_client(server, "ssh", crowd_name(0).text, "arcade scores --all snake");
    pty_wait_exit(pty);
    int found = 0;
    for (int i = 0; i < count; i++) {
        found += strstr(buffer_text(&pty->output), crowd_name(i).text) != NULL;
    }
    pty_close(pty);
    return found;
}

static Label solo_command(int player) {
    (void)player;
    return label("snake --wrap --length 5 --speed %d", STEP);
}

static void crowd(const Server *server, int count, int seconds) {
    Player *players = allocate((size_t)count, sizeof *players);
    Lateness lateness = {0};
    Pty *ptys[CROWD_MAX];
    crowd_arrive(server, ptys, count, solo_command, "Score");
    for (int i = 0; i < count; i++) {
        players[i].pty = ptys[i];
    }
    /* People do not start in step, so the starts are spread evenly over eleven steps. */
    for (int i = 0; i < count; i++) {
        pty_send(players[i].pty, ARROW_RIGHT);
        serve(players, i + 1, 11 * STEP / count, NULL, false);
    }
    serve(players, count, 2000, NULL, false);
    serve(players, count, (Millis)seconds * 1000, &lateness, false);
    lateness_print(&lateness, count * seconds * 1000 / STEP);

    serve(players, count, 5000, NULL, true);
    int ended = 0;
    for (int i = 0; i < count; i++) {
        ended += pty_shows(players[i].pty, "The snake bit its own body");
        quit_game(players[i].pty);
    }
    printf("  %d games then ended together; %d scores are in the table\n", ended,
           count_scores(server, count));
    free(players);
}

int main(int argc, char **argv) {
    int players = 200;
    int seconds = 60;
    if ((argc > 1 && !span_int(span_of(argv[1]), 1, CROWD_MAX, &players)) ||
        (argc > 2 && !span_int(span_of(argv[2]), 1, 300, &seconds))) {
        fprintf(stderr, "usage: ssh_bench [PLAYERS [SECONDS]]\n");
        return EXIT_FAILURE;
    }
    if (access(SSHD, X_OK) != 0) {
        puts("The SSH benchmarks were skipped: " SSHD " is not installed.");
        return EXIT_SUCCESS;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    Server server = server_start((Edit){0});
    printf("A link that adds %d ms each way, give or take %d\n", ONE_WAY, JITTER);
    through_relay(&server, "Ann", "link --seed 7", clear_board);
    through_relay(&server, "Bob", label("snake --size 8x18 --start corner --speed %d", STEP).text,
                  hug_walls);
    printf("The same link, stalled for %d ms\n", STALL);
    through_relay(&server, "Cy", "snake", stall_near_wall);
    through_relay(&server, "Dee", "link --time 4", stall_against_clock);
    printf("%d players of Snake for %d seconds, at %d ms a step\n", players, seconds, STEP);
    crowd(&server, players, seconds);
    server_stop(&server);
    return EXIT_SUCCESS;
}

/* Playing together: between terminals on one machine, through a slow link, and in a crowd of full
 * arenas through a real sshd on loopback.
 *
 * Usage: room_bench [PLAYERS [SECONDS]] */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

#include "pty/room_reader.h"
#include "pty/usage.h"
#include "pty/write_counter.h"
#include "ssh/crowd.h"
#include "ssh/relay.h"
#include "wend/base/memory.h"
#include "wend/base/sort.h"
#include "wend/engine/retrace.h"
#include "wend/games.h"
#include "wend/snake/round.h"
#include "wend/store/clock.h"

/* Their frames may be on the way when the time is up. */
enum { LAST_STEPS_UNJUDGED = 500 };

enum { STEP = 130, TURN_EVERY = 1000, SAMPLES = 400, ONE_WAY = 75, JITTER = 20, TURNS = 20 };

static const char *const ARROWS[] = {ARROW_UP, ARROW_RIGHT, ARROW_DOWN, ARROW_LEFT};

typedef struct {
    Pty *pty;
    Millis origin; /* when the clock of the round was 0 */
    struct {
        int64_t *items; /* when each came, in nanoseconds */
        size_t capacity;
        int count;
    } frames;
    Direction way;
    int64_t bytes;
} Player;

/* Reads a terminal without drawing it, which for a crowd would cost more than the game. Returns
 * whether a frame came. */
static bool read_frame(Player *player) {
    char bytes[8192];
    ssize_t count = read(player->pty->master, bytes, sizeof bytes - 1);
    bytes[latest(0, count)] = '\0';
    player->bytes += count;
    if (strstr(bytes, QUERY) != NULL) {
        pty_send(player->pty, ANSWER);
        count -= (ssize_t)strlen(QUERY);
    }
    return count > 0;
}

/* Everyone drives in squares, with a turn a second. */
static void serve(Player *players, int count, Millis duration) {
    int terminals = epoll_create1(EPOLL_CLOEXEC);
    for (int i = 0; i < count; i++) {
        struct epoll_event wanted = {EPOLLIN, {.ptr = &players[i]}};
        epoll_ctl(terminals, EPOLL_CTL_ADD, players[i].pty->master, &wanted);
    }
    for (Millis end = clock_millis() + duration, turns = 0; clock_millis() < end;) {
        struct epoll_event ready[64];
        for (int i = epoll_wait(terminals, ready, COUNT_OF(ready), 2) - 1; i >= 0; i--) {
            Player *player = ready[i].data.ptr;
            if (read_frame(player)) {
                LIST_ADD(&player->frames, clock_nanos());
            }
        }
        for (; turns * TURN_EVERY < (clock_millis() - end + duration) * count; turns++) {
            Player *player = &players[turns * 101 % count];
            player->way = (Direction)((player->way + 1) % COUNT_OF(ARROWS));
            pty_send(player->pty, ARROWS[player->way]);
        }
    }
    close(terminals);
}

static Label room_of(int player) {
    return label("room%d", player / SEATS_MAX);
}

static Label arena_command(int player) {
    return label("snake --mode arena --time 600 --room %s", room_of(player).text);
}

/* Rooms start one after another, as they would. Then each player gets their room's clock. */
static void start_rounds(const char *folder, Player *players, int count) {
    for (int i = 0; i < count; i++) {
        pty_send(players[i].pty, "\r");
        serve(players, count, 3);
    }
    serve(players, count, COUNTDOWN + 3000);
    for (int i = 0; i < count; i += SEATS_MAX) {
        RoomReader *reader = room_reader_open(folder, room_of(i).text);
        const Room *room = room_reader_read(reader);
        for (int j = i; j < min_int(i + SEATS_MAX, count); j++) {
            players[j].origin = room_next_event(room) - driver_next_event(room->driver);
        }
        room_reader_close(reader);
    }
    serve(players, count, 22 * (Millis)STEP);
}

/* A frame shows every step that was due before it was sent. */
static void note_step(const Player *player, Millis due, Lateness *lateness) {
    int frame = 0;
    while (frame < player->frames.count && player->frames.items[frame] < due * NANOS_A_MILLI) {
        frame++;
    }
    int64_t shown = frame < player->frames.count ? player->frames.items[frame] : clock_nanos();
    lateness_add(lateness, (int)((shown - 1) / NANOS_A_MILLI + 1 - due));
}

/* Plays, and then judges each step of that time. A chilli quickens them, so only a replay of the
 * round tells when they were due. */
static Lateness time_steps(const char *folder, Player *players, int count, Millis duration) {
    Lateness lateness = {0};
    Millis began = clock_millis();
    serve(players, count, duration);
    duration -= LAST_STEPS_UNJUDGED;
    for (int i = 0; i < count; i += SEATS_MAX) {
        RoomReader *reader = room_reader_open(folder, room_of(i).text);
        Match *round = match_copy(driver_match(room_reader_read(reader)->driver));
        Driver *replay = driver_new_replay(registry_entry(&GAMES, match_setup(round)->game), round);
        const Status *status = match_status(driver_match(replay));
        for (Millis due; (due = players[i].origin + status->next_tick) < began + duration;) {
            for (int j = i; j < min_int(i + SEATS_MAX, count) && due > began; j++) {
                note_step(&players[j], due, &lateness);
            }
            driver_advance(replay, status->next_tick);
        }
        driver_free(replay);
        room_reader_close(reader);
    }
    return lateness;
}

static int by_size(const void *a, const void *b) {
    const int64_t difference = *(const int64_t *)a - *(const int64_t *)b;
    return first_difference(&difference, 1);
}

/* Between two steps, one player turns. That shows on every screen at once. */
static void time_keys(const char *folder, Player *players) {
    static int64_t times[SAMPLES];
    RoomReader *reader = room_reader_open(folder, room_of(0).text);
    for (int count = 0, turn = 0; count < SAMPLES; turn++) {
        for (int i = 0; i < 2 * SEATS_MAX; i++) {
            pty_read(players[i % SEATS_MAX].pty, 1);
        }
        int mover = turn % SEATS_MAX;
        Player *other = &players[(mover + 1 + turn / SEATS_MAX % (SEATS_MAX - 1)) % SEATS_MAX];
        const Room *room = room_reader_read(reader);
        const SnakeRound *state = match_state(driver_match(room->driver));
        const Contender *contender =
            &state->contenders[room_player(room, crowd_name(mover).text)->seat];
        Millis to_step = room_next_event(room) - clock_millis();
        if (contender->phase == PHASE_MOVING && contender->turn_count == 0 && to_step > STEP / 4 &&
            to_step < STEP * 3 / 4) {
            int way = (int)state->pit.snakes[contender - state->contenders].heading;
            int64_t sent = clock_nanos();
            pty_send(players[mover].pty, ARROWS[(way + 1 + count % 2 * 2) % COUNT_OF(ARROWS)]);
            while (!read_frame(other)) {
            }
            times[count++] = clock_nanos() - sent;
        }
    }
    room_reader_close(reader);
    sort(times, SAMPLES, sizeof *times, by_size);
    int64_t median = times[SAMPLES / 2];
    int64_t slow = times[SAMPLES * 99 / 100];
    printf("  key to another's screen: %.2f ms in the median, %.2f at the 99th percentile\n",
           (double)median / NANOS_A_MILLI, (double)slow / NANOS_A_MILLI);
}

static void measure_costs(const char *folder, Player *players, int seconds) {
    Lateness lateness = {0};
    int64_t nanos = 0;
    int64_t bytes = 0;
    int64_t kilobytes = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        for (int i = 0; i < SEATS_MAX; i++) {
            nanos += sign * usage_of(players[i].pty->pid).cpu_nanos;
            bytes += sign * players[i].bytes;
            kilobytes = latest(kilobytes, own_kilobytes(players[i].pty->pid));
        }
        if (sign < 0) {
            lateness = time_steps(folder, players, SEATS_MAX, (Millis)seconds * 1000);
        }
    }
    printf("  each process: %.2f thousandths of a core, and at most %.2f MB of its own\n",
           (double)nanos / NANOS_A_MILLI / SEATS_MAX / seconds, (double)kilobytes / 1024);
    printf("  %.0f bytes a step, with all the frames between steps\n",
           (double)bytes / lateness.total * (seconds * 1000 - LAST_STEPS_UNJUDGED) /
               (seconds * 1000));
    WriteCounter *counter = write_counter_start(players[0].pty->pid);
    serve(players, SEATS_MAX, 5000);
    printf("  %.1f writes a second, for %.1f steps, %d turns and the pings\n",
           write_counter_stop(counter) / 5.0, 1000.0 / STEP, SEATS_MAX);
}

static Pty *start_hosted(const char *folder, const char *name, const char *command) {
    Label variable = label("SSH_ORIGINAL_COMMAND=%s", command);
    return pty_wend((PtyOptions){.env = STRINGS(variable.text)}, "host --dir %s --player %s",
                    folder, name);
}

static void on_one_machine(const char *folder, int seconds) {
    Pty *lobby = start_hosted(folder, "idler", "");
    pty_wait_for(lobby, "Play together");
    pty_click(lobby, emulator_find(&lobby->screen, "Play together"));
    Player players[SEATS_MAX] = {{0}};
    for (int i = 0; i < SEATS_MAX; i++) {
        players[i].pty = start_hosted(folder, crowd_name(i).text, arena_command(i).text);
        pty_wait_for(players[i].pty, "Room");
    }
    start_rounds(folder, players, SEATS_MAX);
    pty_wait_for(lobby, "6/6 · playing");
    pty_watch(lobby, 500);
    int64_t sleeps = usage_of(lobby->pid).sleeps;
    measure_costs(folder, players, seconds);
    printf("  a lobby woke %d times meanwhile\n", (int)(usage_of(lobby->pid).sleeps - sleeps));
    time_keys(folder, players);
    for (int i = 0; i < SEATS_MAX; i++) {
        free(players[i].frames.items);
        quit_game(players[i].pty);
    }
    quit_game(lobby);
}

static bool faces_wall(const SnakeRound *state, Direction way) {
    Point next = point_step(pit_segment(&state->pit.snakes[0], 0), way);
    return !size_contains(state->pit.field.size, next) || cells_have(&state->pit.field.walls, next);
}

/* Each turn is made only once the frame with the head at a wall has come down the link. */
static void through_relay(const Server *server) {
    server_admit(server, "Ann", "");
    Relay relay = relay_start(server->port, ONE_WAY, JITTER);
    Pty *pty = server_client(
        server, "ssh", "Ann",
        "-t -p %d arcade snake --mode arena --time 600 --room far --rivals 1 --skill easy",
        relay.port);
    give_name(pty, "Ann");
    pty_wait_for(pty, "Room far");
    pty_send(pty, "\r");
    pty_watch(pty, COUNTDOWN + 1000);
    RoomReader *reader = room_reader_open(server->data.text, "far");
    int made = 0;
    for (int turns = 0; turns < TURNS;) {
        pty_read(pty, 1);
        const SnakeRound *state = match_state(driver_match(room_reader_read(reader)->driver));
        Direction way = contender_heading(state, 0);
        if (state->contenders[0].phase == PHASE_MOVING && faces_wall(state, way)) {
            int crashes = state->contenders[0].crashes;
            Direction right = (Direction)((way + 1) % COUNT_OF(ARROWS));
            Direction turn = faces_wall(state, right) ? opposite(right) : right;
            pty_watch(pty, ONE_WAY - JITTER - 1);
            pty_read(pty, STEP);
            pty_send(pty, ARROWS[turn]);
            while (state->contenders[0].crashes == crashes &&
                   state->pit.snakes[0].heading != turn) {
                pty_read(pty, 1);
                room_reader_read(reader);
            }
            made += state->contenders[0].crashes == crashes;
            turns++;
        }
    }
    printf("  %d of %d turns made on seeing the head at a wall\n", made, TURNS);
    room_reader_close(reader);
    quit_game(pty);
    relay_stop(&relay);
}

static void crowd(const Server *server, int count, int seconds) {
    Pty *ptys[CROWD_MAX];
    Player *players = allocate((size_t)count, sizeof *players);
    crowd_arrive(server, ptys, count, arena_command, "Room");
    for (int i = 0; i < count; i++) {
        players[i].pty = ptys[i];
    }
    start_rounds(server->data.text, players, count);
    Lateness lateness = time_steps(server->data.text, players, count, (Millis)seconds * 1000);
    lateness_print(&lateness, count * seconds * 1000 / STEP);
    for (int i = 0; i < count; i++) {
        free(players[i].frames.items);
        pty_close(ptys[i]);
    }
    free(players);
}

int main(int argc, char **argv) {
    int players = 420;
    int seconds = 60;
    if ((argc > 1 && !span_int(span_of(argv[1]), 0, CROWD_MAX, &players)) ||
        (argc > 2 && !span_int(span_of(argv[2]), 1, 300, &seconds))) {
        fprintf(stderr, "usage: room_bench [PLAYERS [SECONDS]]\n");
        return EXIT_FAILURE;
    }
    if (access(SSHD, X_OK) != 0) {
        puts("The benchmarks of rooms were skipped: " SSHD " is not installed.");
        return EXIT_SUCCESS;
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    Server server = server_start((Edit){0});
    if (argc == 1 || players == 0) {
        puts("Six people in an arena, on one machine");
        on_one_machine(path_join(server.folder.text, "local").text, min_int(seconds, 20));
        printf("An arena through a link that adds %d ms each way, give or take %d\n", ONE_WAY,
               JITTER);
        through_relay(&server);
    }
    if (players > 0) {
        printf("%d players in full arenas for %d seconds, through sshd\n", players, seconds);
        crowd(&server, players, seconds);
    }
    server_stop(&server);
    return EXIT_SUCCESS;
}

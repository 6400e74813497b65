/* Real processes in rooms, and the ways in which one of them can fail. */
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "pty/rounds.h"
#include "wend/draw/text.h"
#include "wend/store/clock.h"
#include "wend/store/room_log.h"

typedef enum { STOPS, IS_KILLED, STALLS, SHRINKS, FLOODS, LEAVES, FILLS_DISK, FAULT_COUNT } Fault;

static void limit_files(void) {
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){2048, 2048}); /* a card fits, and little of a log */
}

static Pty *enter(const char *home, int round, const char *name, Fault room,
                  void (*prepare)(void)) {
    Pty *pty = pty_wend((PtyOptions){.home = home, .prepare = prepare, .mute = true},
                        "%s --room r%d --player %s --record %s/%s%d.wend", SHORT_ROUNDS[round],
                        (int)room, name, home, name, (int)room);
    expect_text(pty, "not ready");
    return pty;
}

/* Lines that every reader skips take the log past what one process may write. */
static void pad_log(const char *home, Fault room) {
    Store store = {.rooms = path_join(home, ".local/state/wend/rooms")};
    RoomLog log = room_log_open(&store, label("r%d", (int)room).text);
    for (int i = 0; i < 10; i++) {
        ck_assert(room_log_append(&log, span_of(label("%250s\n", "").text)));
    }
    room_log_close(&log);
}

static void strike(Pty *pty, Fault fault) {
    if (fault == STOPS || fault == IS_KILLED) {
        kill(pty->pid, fault == STOPS ? SIGSTOP : SIGKILL);
    } else if (fault == STALLS) { /* only a terminal that has once answered is missed */
        pty_send(pty, ANSWER);
    } else if (fault == SHRINKS) {
        pty_resize(pty, (Size){20, 5});
    } else if (fault == LEAVES) {
        pty_send(pty, "qq");
    } else if (fault == FILLS_DISK) {
        pad_log(pty->home.text, fault);
    }
    for (int i = 0; fault == FLOODS && i < 500; i++) {
        pty_send(pty, "wdsat1");
    }
}

static void recover(Pty *pty, Fault fault) {
    if (fault == STOPS) {
        kill(pty->pid, SIGCONT);
    } else if (fault == SHRINKS) {
        pty_resize(pty, (Size){80, 24});
    }
}

static void read_record(const char *home, const char *name, Fault room, Buffer *text) {
    Error error = {0};
    Path path = path_join(home, label("%s%d.wend", name, (int)room).text);
    ck_assert_msg(file_read(path.text, 1 << 20, text, &error), "%s", error.text);
}

/* All are read meanwhile, since one that is not would be stalled. */
static void expect_all(Pty **ptys, bool (*holds)(Pty *pty, const void *unused)) {
    Millis deadline = clock_millis() + PTY_PATIENCE;
    for (int done = 0; done < FAULT_COUNT; done += holds(ptys[done], NULL)) {
        expect_that(ptys[done], clock_millis() < deadline);
        for (int i = 0; i < FAULT_COUNT; i++) {
            pty_read(ptys[i], 1);
        }
    }
}

/* A room for each fault, all at once. The one who fails has made the room. */
START_TEST(the_others_play_on_and_all_have_the_same_record) {
    Path home = home_make();
    Pty *makers[FAULT_COUNT];
    Pty *others[FAULT_COUNT];
    for (Fault fault = STOPS; fault < FAULT_COUNT; fault++) {
        makers[fault] =
            enter(home.text, _i, "Bob", fault, fault == FILLS_DISK ? limit_files : NULL);
        others[fault] = enter(home.text, _i, "Ann", fault, NULL);
    }
    for (Fault fault = STOPS; fault < FAULT_COUNT; fault++) {
        pty_send(makers[fault], "\r");
        pty_send(others[fault], "\r");
    }
    expect_all(others, round_has_begun);
    for (Fault fault = STOPS; fault < FAULT_COUNT; fault++) {
        strike(makers[fault], fault);
    }
    for (Fault fault = STOPS; fault < FAULT_COUNT; fault++) {
        play_short_round(others[fault], _i);
    }
    expect_all(others, round_has_result);
    for (Fault fault = STOPS; fault < FAULT_COUNT; fault++) {
        Buffer records[2] = {{0}};
        read_record(home.text, "Ann", fault, &records[0]);
        const char *text = buffer_text(&records[0]);
        ck_assert_msg(strstr(text, "result: won") || strstr(text, "result: drawn"), "%s", text);
        if (fault != IS_KILLED && fault != LEAVES && fault != FILLS_DISK) {
            recover(makers[fault], fault);
            expect_result(makers[fault]);
            read_record(home.text, "Bob", fault, &records[1]);
            ck_assert_str_eq(buffer_text(&records[0]), buffer_text(&records[1]));
        }
        buffer_free(&records[0]);
        buffer_free(&records[1]);
        pty_close(makers[fault]);
        pty_close(others[fault]);
    }
    home_remove(home.text);
}
END_TEST

TEST_MAIN_FOR_EACH("together", SHORT_ROUND_COUNT, the_others_play_on_and_all_have_the_same_record)

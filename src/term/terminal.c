#include "wend/term/terminal.h"

#include <poll.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "wend/store/clock.h"
#include "wend/term/display.h"
#include "wend/term/keyboard.h"
#include "wend/term/signals.h"

enum {
    CONTROL_C = 3,
    CONTROL_L = 12,
    CONTROL_Z = 26,
    SIDE_MAX = 1000,      /* bounds the memory that a client can ask for */
    EVENTS_A_FRAME = 256, /* a flood of input must not starve the screen or the signals */
    BLOCKED_MAX = 500,
    ANSWER_WAIT = 500,
};

Size terminal_size(void) {
    struct winsize size = {0};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) {
        return (Size){80, 24};
    }
    return (Size){min_int(size.ws_col, SIDE_MAX), min_int(size.ws_row, SIDE_MAX)};
}

static int poll_now(int descriptor, short events) {
    struct pollfd wanted = {.fd = descriptor, .events = events};
    return poll(&wanted, 1, 0) > 0 ? wanted.revents : 0;
}

/* After a hang-up, reading looks just like having no key, and SIGHUP may never come. */
static bool hung_up(void) {
    return (poll_now(STDIN_FILENO, POLLIN) & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

static void repaint(App *app) {
    app_resize(app, terminal_size());
    display_reset(app->size);
}

/* An answer still on its way would otherwise be typed into the shell. */
static void await_answer(Ping *ping) {
    Millis deadline = (ping->answers ? clock_millis() : ping->asked_at) + ANSWER_WAIT;
    while (ping->waiting && !ping->wanted && clock_millis() < deadline && !hung_up()) {
        EventKind kind = keyboard_read().kind;
        if (kind == EVENT_STATUS) {
            ping_answered(ping);
        } else if (kind == EVENT_NONE) {
            poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1,
                 (int)latest(0, deadline - clock_millis()));
        }
    }
}

static void take_terminal_again(App *app) {
    app_interrupt(app);
    display_return();
    repaint(app);
}

static void suspend(App *app) {
    if (app->hosting != NULL) {
        return; /* there is no shell to go to */
    }
    app_interrupt(app);
    app_update(app, clock_millis());
    await_answer(&app->ping);
    display_leave();
    signals_stop_job();
    signal_taken(SIGNAL_CONTINUE);
    if (signal_taken(SIGNAL_LEAVE)) {
        app_quit(app); /* touching the terminal from the background would stop the job again */
    } else {
        take_terminal_again(app);
    }
}

static void handle_key(App *app, int key) {
    if (key == CONTROL_C) {
        app_quit(app);
    } else if (key == CONTROL_Z) {
        suspend(app);
    } else if (key == CONTROL_L) {
        repaint(app);
    } else {
        app_key_pressed(app, key);
    }
}

/* ncurses reads ahead, so this goes on until it has nothing. False if more is waiting. */
static bool handle_input(App *app) {
    for (int i = 0; i < EVENTS_A_FRAME; i++) {
        Event event = app->top != NULL ? keyboard_read() : (Event){0};
        if (event.kind == EVENT_NONE) {
            return true;
        }
        if (event.kind == EVENT_STATUS) {
            ping_answered(&app->ping);
        } else if (event.kind == EVENT_CLICK && app_look(app, LOOK_MOUSE)) {
            app_clicked(app, event.at);
        } else if (event.kind == EVENT_KEY) {
            handle_key(app, event.key);
        }
    }
    return false;
}

static void handle_signals(App *app) {
    if (signal_taken(SIGNAL_CONTINUE)) {
        take_terminal_again(app);
    }
    app_update(app, clock_millis());
    if (signal_taken(SIGNAL_LEAVE) || hung_up()) {
        app_quit(app);
    }
    if (signal_taken(SIGNAL_SUSPEND) && app->top != NULL) {
        suspend(app);
    }
    if (signal_taken(SIGNAL_RESIZE)) {
        repaint(app);
    }
}

static void show(App *app, Canvas *canvas) {
    if (app->ping.wanted) {
        app->ping.wanted = false;
        display_ask_status();
    }
    app_draw(app, canvas);
    display_paint(canvas);
    display_mouse(app_look(app, LOOK_MOUSE));
    if (app->bell) {
        app->bell = false;
        display_bell();
    }
}

static void loop(App *app) {
    Canvas canvas = {0};
    Millis blocked_since = NEVER;
    bool drained = true;
    for (Millis next = app_update(app, clock_millis()); app->top != NULL;
         next = app_update(app, clock_millis())) {
        /* Frames are skipped while output is backed up, so the loop never blocks on them. */
        bool writable = (poll_now(STDOUT_FILENO, POLLOUT) & POLLOUT) != 0;
        blocked_since = writable ? NEVER : earliest(blocked_since, app->now);
        if (writable) {
            show(app, &canvas);
        } else if (app->now - blocked_since > BLOCKED_MAX) {
            app_interrupt(app);
        }
        signals_wait(drained ? next : 0, !writable);
        handle_signals(app);
        drained = handle_input(app);
    }
    canvas_free(&canvas);
}

bool terminal_run(App *app, Error *error) {
    signals_catch();
    app->size = terminal_size();
    bool opened = display_open(app->size, error);
    if (opened) {
        keyboard_open();
        app->colours = display_colours();
        app->input_at = clock_millis();
        app_apply_look(app);
        loop(app);
        signals_hurry();
        await_answer(&app->ping);
        keyboard_close();
        display_close();
    }
    signals_release();
    return opened;
}
